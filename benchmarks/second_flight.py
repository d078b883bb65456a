"""How well `remeasure` follows trees, and how long it takes beside a map.

python -m benchmarks.second_flight DATA [--model FILE] [--only real|composed|time]
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import geopandas
import numpy as np
import pandas as pd
import rasterio
import shapely
from affine import Affine
from scipy import ndimage

from mcrown_core import run
from mcrown_core.change.patterns import colours
from mcrown_core.geo.grid import transformed
from mcrown_core.geo.rasterize import rasterize, rings_of
from mcrown_core.project.table import crowns_in

from .composed_changes import Image, flown_again, greyed, painted_out, read_rgb
from .timing import MCROWN, measured

GSD_M, NEON_GSD_M = 0.1, 40 / 416
# These chose the settings. All other images are used for scores only.
TUNING_PAIRS = ("ABBY_015", "BART_010", "BART_066", "DELA_047", "NIWO_010")
TUNING_SCENES = tuple(f"deadtrees_{number:02}" for number in (6, 7, 11, 13, 17, 20, 21))
CHANGED_SHARE = 0.07  # of the living trees, for each of died, gone and new
LEAST_GREEN = 0.05  # the green band is about 5 % brighter than the other two
CALLED = ["died", "gone", "new"]


def place_of(gsd_m: float) -> Affine:
    return Affine(gsd_m, 0, 500_000, 0, -gsd_m, 5_000_000)


def write(path: Path, rgb: Image, gsd_m: float = GSD_M) -> Path:
    profile = {"crs": "EPSG:32633", "transform": place_of(gsd_m), "tiled": True, "compress": "lzw"}
    with rasterio.open(path, "w", "GTiff", *rgb.shape[1::-1], 3, dtype="uint8", **profile) as file:
        file.write(rgb.transpose(2, 0, 1))
    return path


def changes_of(old: Path, new: Path, model: str) -> geopandas.GeoDataFrame:
    if not run("map", input=old, model=model, output=old.with_suffix(""))["crowns"]:
        print(f"{old.stem} has no crown to follow, and is left out.")
        return geopandas.GeoDataFrame()
    run("remeasure", input=old.with_suffix(""), image=new, output=new.with_suffix(""))
    return geopandas.read_file(new.with_suffix("") / "changes.gpkg")


def real_pairs(data: Path) -> dict[str, list[Path]]:
    images = pd.Series(sorted((data / "neon_sites" / "images").iterdir()))
    plots = images.groupby([image.stem[:-5] for image in images])
    return {plot: list(years) for plot, years in plots if len(years) == 2}


def real_changes(plot: str, years: list[Path], work: Path, model: str) -> pd.DataFrame:
    old, new = (write(work / f"{year.stem}.tif", read_rgb(year), NEON_GSD_M) for year in years)
    return changes_of(old, new, model).assign(scene=plot, tuning=plot in TUNING_PAIRS)


def scenes(data: Path) -> Iterator[tuple[str, Image]]:
    """Drone imagery at 10 cm. That of deadtrees.earth is taken to be at 5 cm."""
    for name in TUNING_SCENES:
        rgb = read_rgb(data / "drone_unlabelled" / f"{name}.jpg")
        halved = cv2.resize(rgb, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        yield name, halved.astype(np.uint8)
    for path in sorted((data / "score_only" / "lysva" / "ortho").glob("*.tif")):
        yield path.stem, read_rgb(path)


def composed_changes(name: str, rgb: Image, data: Path, work: Path, model: str) -> pd.DataFrame:
    """Each row gets the `truth`. A composed change that no row lies on gets a row of its own."""
    random, to_pixels = np.random.default_rng(list(name.encode())), ~place_of(GSD_M)
    run("map", input=write(work / f"{name}.tif", rgb), model=model, output=work / name)
    crowns = crowns_in(work / name / "crowns.gpkg")
    shapes = transformed(crowns.geometry.to_numpy(), to_pixels)
    numbers = rasterize(rings_of(shapes, Affine.identity()), rgb.shape[:2])
    inner = shapely.within(shapes, shapely.box(0, 0, *rgb.shape[1::-1]).buffer(-4 / GSD_M))
    # To grey a tree that is grey or brown already would be no change.
    green = ndimage.mean(colours(rgb)[..., 1], numbers, 1 + np.arange(len(crowns))) > LEAST_GREEN
    living = 1 + np.flatnonzero(inner & green & (crowns["condition"] == "alive"))
    died, gone, new = random.choice(living, (3, round(CHANGED_SHARE * len(living))), replace=False)
    before = painted_out(rgb, numbers, new, GSD_M, data)
    after = painted_out(greyed(rgb, numbers, died, GSD_M), numbers, gone, GSD_M, data)
    after, sources = flown_again(after, GSD_M, random)
    table = changes_of(
        write(work / f"{name}-before.tif", before), write(work / f"{name}-after.tif", after), model
    )

    truths = np.full(len(crowns) + 1, "same")
    truths[died], truths[gone], truths[new] = CALLED
    middles = transformed(table.representative_point().to_numpy(), to_pixels)
    x, y = shapely.get_coordinates(middles).astype(int).clip(0, np.subtract(rgb.shape[1::-1], 1)).T
    table["tree"] = cv2.remap(
        numbers.astype(np.float32), sources[..., 0], sources[..., 1], cv2.INTER_NEAREST
    )[y, x]
    unmet = pd.DataFrame({"tree": np.setdiff1d([died, gone, new], table["tree"]), "change": "none"})
    table = pd.concat([table, unmet])
    truth = truths[table["tree"].astype(int)]
    return table.assign(truth=truth, scene=name, tuning=name in TUNING_SCENES)


def _groups(table: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    yield from table.groupby("scene")
    yield from (("tuning", table[table["tuning"]]), ("held out", table[~table["tuning"]]))
    yield "all", table


def report_real(table: pd.DataFrame) -> None:
    """Shares are of all rows, with the trees that one flight does not show."""
    rows = {}
    for name, own in _groups(table):
        shares = 100 * own["change"].value_counts(normalize=True)
        same = own[own["change"] == "same"]
        ratios = np.abs(np.log(same["area_after_m2"] / same["area_before_m2"]))
        rows[name] = {
            "trees": len(own),
            **shares,
            "changed": shares.reindex(CALLED).sum(),
            "old trees same": 100 * (own["change"][own["area_before_m2"] > 0] == "same").mean(),
            "area factor (95 %)": np.exp(ratios.quantile(0.95)),
        }
    print(pd.DataFrame(rows).T.fillna(0).round(2).to_string())


def report_composed(table: pd.DataFrame) -> None:
    """A change is found only if it is called by its own name."""
    rows = {}
    for name, own in _groups(table):
        changed, others = own[own["truth"] != "same"], own[own["truth"] == "same"]
        keys = [changed[column] for column in ("truth", "scene", "tree")]
        found = 100 * (changed["change"] == changed["truth"]).groupby(keys).any()
        rows[name] = {
            "died or gone": len(lost := found.drop("new", errors="ignore")),
            "found": lost.mean(),
            **found.groupby("truth").mean(),
            "others": len(others),
            "called changed": 100 * others["change"].isin(CALLED).mean(),
            "uncertain": 100 * (others["change"] == "uncertain").mean(),
        }
    print(pd.DataFrame(rows).T.round(1).to_string())


def _timed(*arguments: object) -> dict[str, float]:
    outcome = measured(*MCROWN, *arguments)
    return {"seconds": round(outcome.seconds, 1), "GB": round(outcome.peak_gb, 2)}


def report_time(data: Path, work: Path, model: str, sides: list[int]) -> None:
    """A mosaic of randomly turned pieces of the drone scenes, shifted by 3 m for the second flight."""
    pieces = [rgb[100:600, 100:600] for _, rgb in scenes(data) if min(rgb.shape[:2]) >= 600]
    random = np.random.default_rng(0)
    for side in sides:
        rows = (
            np.hstack(
                [np.rot90(pieces[i // 4], i) for i in random.integers(4 * len(pieces), size=side)]
            )
            for _ in range(side)
        )
        rgb = np.vstack(list(rows))
        old, new = (
            write(work / f"old{side}.tif", rgb[30:]),
            write(work / f"new{side}.tif", rgb[:-30]),
        )
        mapping = _timed("map", old, "--model", model, "-o", old.with_suffix(""))
        again = _timed("remeasure", old.with_suffix(""), "--image", new, "-o", new.with_suffix(""))
        ratio = round(again["seconds"] / mapping["seconds"], 2)
        print(json.dumps({"ha": side**2 / 4, "map": mapping, "remeasure": again, "ratio": ratio}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder: see docs/models.md")
    parser.add_argument("--model", default="starter")
    parser.add_argument("--only", choices=("real", "composed", "time"))
    parser.add_argument("--sides", type=int, nargs="+", default=[8, 16], help="timed, in 50 m")
    given = parser.parse_args()
    data, model = given.data, given.model
    with TemporaryDirectory() as folder:
        work = Path(folder)
        if given.only in (None, "real"):
            report_real(
                pd.concat(real_changes(*pair, work, model) for pair in real_pairs(data).items())
            )
        if given.only in (None, "composed"):
            report_composed(
                pd.concat(composed_changes(*scene, data, work, model) for scene in scenes(data))
            )
        if given.only in (None, "time"):
            report_time(data, work, model, given.sides)


if __name__ == "__main__":
    main()
