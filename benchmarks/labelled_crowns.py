"""Crowns with species from the field. Each table has `species`, `image`, `site` and `fold`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import geopandas
import pandas as pd
from geopandas import GeoDataFrame

from mcrown_core import run
from recipes import idtrees as idtrees_files

LYSVA_SPECIES = 6  # the commonest; the others have a handful of crowns


def idtrees(data: Path) -> GeoDataFrame:
    """Airborne boxes in the eight commonest species and "other", in four folds of places."""
    crowns = idtrees_files.nine_classes(data)
    return crowns.assign(image=[str(data / "idtrees" / "rgb" / tile) for tile in crowns["tile"]])


def lysva(data: Path) -> GeoDataFrame:
    """The starter's crowns on drone imagery, where `stems` finds a clear match. Each plot is a fold."""
    folder, plots = data / "score_only" / "lysva", []
    stems = pd.read_csv(folder / "stems.csv")
    for plot, own in stems.groupby("plot"):
        if not (image := folder / "ortho" / f"plot_{plot:02}.tif").exists():
            continue
        with TemporaryDirectory() as scratch:
            table, labelled = Path(scratch, "stems.csv"), Path(scratch, "labelled.gpkg")
            own.to_csv(table, index=False)
            run("map", input=image, output=Path(scratch, "map"))
            run("stems", input=Path(scratch, "map", "crowns.gpkg"), stems=table, output=labelled)
            crowns = geopandas.read_file(labelled, layer="crowns")
        plots.append(crowns[crowns["stem_match"] == "clear"].assign(image=str(image), fold=plot))
    crowns = pd.concat(plots)[["species", "image", "fold", "geometry"]].assign(site="Lysva")
    common = crowns["species"].value_counts().index[:LYSVA_SPECIES]
    return crowns[crowns["species"].isin(common)].reset_index(drop=True)


SETS = {"idtrees": idtrees, "lysva": lysva}
