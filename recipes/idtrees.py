"""The IDTReeS tiles, and their crown boxes with species identified in the field."""

from pathlib import Path

import geopandas
import pandas as pd
import rasterio
import shapely
from sklearn.model_selection import GroupKFold

CREDIT = "IDTReeS, Graves and Marconi 2020, doi:10.5281/zenodo.3934932; CC BY 4.0"
SITES = ("MLBS", "OSBS")


def tiles(data: Path, site: str) -> list[Path]:
    return sorted((data / "idtrees" / "rgb").glob(f"{site}_*.tif"))


def read_crowns(data: Path, site: str) -> geopandas.GeoDataFrame:
    """The species is in `taxonID`. Some boxes lie outside the tiles."""
    folder = data / "idtrees"
    stems = pd.read_csv(folder / "field" / "train_data.csv").drop_duplicates("indvdID")
    return geopandas.read_file(folder / "crowns" / f"train_{site}.shp").merge(stems, on="indvdID")


def nine_classes(data: Path) -> geopandas.GeoDataFrame:
    """Give the crowns on the tiles, with `site`, `tile`, `block`, `fold` and `species`.

    The species are the eight commonest and "other". Neighbouring tiles share a block and a fold.
    """
    places = pd.read_csv(data / "idtrees" / "blocks.csv")
    footprints = []
    for name in places["tile"]:
        with rasterio.open(data / "idtrees" / "rgb" / name) as raster:
            footprints.append(shapely.box(*raster.bounds))
    crowns = pd.concat([read_crowns(data, site) for site in SITES], ignore_index=True)
    crown, tile = shapely.STRtree(footprints).query(crowns.centroid.to_numpy(), "within")
    crowns = crowns.iloc[crown][["taxonID", "geometry"]].reset_index(drop=True)
    crowns = crowns.join(places.iloc[tile].reset_index(drop=True))
    common = crowns["taxonID"].isin(crowns["taxonID"].value_counts().index[:8])
    crowns = crowns.assign(species=crowns["taxonID"].where(common, "other"), fold=0)
    for fold, (_, rows) in enumerate(GroupKFold(4).split(crowns, groups=crowns["block"]), start=1):
        crowns.loc[rows, "fold"] = fold
    return crowns.assign(site=crowns["tile"].str[:4])
