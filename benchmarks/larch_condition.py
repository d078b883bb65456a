"""The larch's three states of health: python -m benchmarks.larch_condition DATA

`teach --condition-field` learns from tiles of three sites, and `classify` names the boxes of the fourth.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import geopandas
import pandas as pd
import rasterio
import shapely
from sklearn.metrics import f1_score

from mcrown_core import run
from recipes.canopies import read_rgb
from recipes.starter_data import LARCH_GSD_M, SIDES

CRS = "EPSG:3006"
APART_M = 100  # the tiles have no georeference, so each gets ground of its own


def write_tiles(data: Path, boxes: pd.DataFrame, folder: Path) -> tuple[list[Path], Path]:
    """Give the tiles as GeoTIFFs, and their boxes as one layer."""
    folder.mkdir()
    layers = []
    for number, (name, own) in enumerate(boxes.groupby("image")):
        place = rasterio.Affine(LARCH_GSD_M, 0, 500_000 + APART_M * number, 0, -LARCH_GSD_M, 6.4e6)
        bands = read_rgb(data / "larch" / "images" / str(name)).transpose(2, 0, 1)
        with rasterio.open(
            folder / f"{number}.tif", "w", "GTiff", *bands.shape[::-1], CRS, place, "uint8"
        ) as file:
            file.write(bands)
        left, top, right, bottom = own[SIDES].to_numpy().T
        shapes = shapely.box(*place @ (left, bottom), *place @ (right, top))
        layers.append(geopandas.GeoDataFrame(own[["health"]], geometry=shapes, crs=CRS))
    pd.concat(layers).to_file(folder / "boxes.gpkg", index=False)
    return sorted(folder.glob("*.tif")), folder / "boxes.gpkg"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take only every nth tile")
    options = parser.parse_args()
    boxes = pd.read_csv(options.data / "larch" / "boxes.csv").query("label != 'other'")
    boxes["health"] = boxes["label"].str.removeprefix("larch ")
    boxes = boxes[boxes["image"].isin(boxes["image"].unique()[:: options.every])]
    with TemporaryDirectory() as scratch:
        model, named = Path(scratch, "larch.safetensors"), Path(scratch, "named.gpkg")
        images, labels = write_tiles(
            options.data, boxes.query("split == 'train'"), Path(scratch, "a")
        )
        taught = run("teach", input=images, labels=labels, condition_field="health", output=model)
        images, crowns = write_tiles(
            options.data, boxes.query("split == 'val'"), Path(scratch, "b")
        )
        run("classify", input=images, crowns=crowns, model=model, output=named)
        table = geopandas.read_file(named)
    true, given = table["health"], table["condition"]
    print(f"teach: {taught['condition']}\n{pd.crosstab(true, given)}")
    print(
        f"The other site, {len(table)} boxes: accuracy {(true == given).mean():.3f}, "
        f"macro-F1 {f1_score(true, given, labels=true.unique(), average='macro'):.3f}, "
        f"always the commonest {true.value_counts(normalize=True).max():.3f}"
    )


if __name__ == "__main__":
    main()
