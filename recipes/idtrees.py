"""The IDTReeS tiles, and their crown boxes with species identified in the field."""

from pathlib import Path

import geopandas
import pandas as pd

CREDIT = "IDTReeS, Graves and Marconi 2020, doi:10.5281/zenodo.3934932; CC BY 4.0"
SITES = ("MLBS", "OSBS")


def tiles(data: Path, site: str) -> list[Path]:
    return sorted((data / "idtrees" / "rgb").glob(f"{site}_*.tif"))


def read_crowns(data: Path, site: str) -> geopandas.GeoDataFrame:
    """The species is in `taxonID`. Some boxes lie outside the tiles."""
    folder = data / "idtrees"
    stems = pd.read_csv(folder / "field" / "train_data.csv").drop_duplicates("indvdID")
    return geopandas.read_file(folder / "crowns" / f"train_{site}.shp").merge(stems, on="indvdID")
