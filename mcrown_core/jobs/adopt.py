"""Copy a polygon layer that the user already has into a new project."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame

from ..contract.legend import LegendClass, extended
from ..contract.merge import PROJECT, OutputFolder, publish
from ..contract.messages import Message
from ..contract.project import CONFIRMED, CROWN_FIELDS, CROWNS, DRAWN, PREDICTED
from ..contract.reporting import RefusalError, Reporter
from ..contract.styles import crowns_style, write_style
from ..geo.bands import ANY_BANDS
from ..geo.orthophoto import Orthophoto
from ..geo.trees import read_trees
from ..geo.vectors import field_named, geometries_on, making_room, write_layer
from ..project.folder import claimed
from ..project.labels import has_review_fields, refuse_sample, tidy_codes, with_conditions
from ..project.table import (
    COLUMN_TYPES,
    CONDITION_FIELDS,
    SPECIES_FIELDS,
    complete_project,
    measured,
)
from ..project.truth import overlapping_pairs

SIGNATURE = ("reviewer", "reviewed_at")


def _carried(table: GeoDataFrame) -> list[str]:
    """The fields that MonoCrown itself wrote: all of a map's, or the few that `classify` or `stems` adds."""
    if not has_review_fields(table):
        return []
    names = {*SPECIES_FIELDS, *CONDITION_FIELDS, "status", *SIGNATURE * ("stem_match" in table)}
    if set(CROWN_FIELDS) - set(CONDITION_FIELDS) <= set(table.columns):
        names = set(CROWN_FIELDS) - {"crown_id"}
    return [name for name in table.columns if name in names]


def _review_fields(table: GeoDataFrame, field: str | None) -> pd.DataFrame:
    """A species in the user's own layer is theirs. One that a model predicted stays a prediction."""
    rows = pd.DataFrame(table[_carried(table)]).reindex(columns=list(CROWN_FIELDS))
    rows = rows.astype(COLUMN_TYPES).fillna({"status": PREDICTED, "outline": DRAWN})
    if field and not (field == "species" and has_review_fields(table)):
        codes = tidy_codes(table[field])
        rows["species"] = rows["species"].mask(codes.notna(), codes)
        rows["status"] = rows["status"].mask(codes.notna(), CONFIRMED)
    for name in table.columns[table.columns.str.casefold() == "condition"]:
        rows["condition"] = table[name]
    return with_conditions(rows).assign(crown_id=np.arange(1, len(rows) + 1))


def adopt(
    reporter: Reporter,
    *,
    input: str,
    crowns: str,
    field: str | None,
    output: str,
    image_gsd: float | None,
) -> dict[str, Any]:
    folder = OutputFolder(Path(output))
    if folder.project.exists():
        raise RefusalError(Message.PROJECT_EXISTS, path=folder.path)
    table = read_trees(crowns, counted=False)
    refuse_sample(table, crowns)
    with Orthophoto(input, image_gsd, ANY_BANDS) as orthophoto:
        grid, image = orthophoto.grid, orthophoto.identity
    valid = geometries_on(grid, table, crowns)
    if shapely.get_dimensions(table.geometry.to_numpy()).max(initial=0) < 2:
        raise RefusalError(Message.VECTOR_NO_POLYGONS, path=crowns)
    if not shapely.intersects(valid, grid.outline(grid.box)).any():
        raise RefusalError(Message.NONE_IMAGED, path=crowns)
    rows = _review_fields(table, field and field_named(table, field, crowns))
    codes = sorted(rows["species"].dropna().unique())
    legend = extended((), (LegendClass.of_code(code) for code in codes))
    rows = measured(GeoDataFrame(rows, geometry=valid), grid, legend).drop(columns="geometry")
    theirs = making_room(
        table.drop(columns=_carried(table)), [*CROWN_FIELDS, "fid", "geom"], reporter
    )
    shapes = theirs.geometry.force_2d()
    shapes = shapes.to_crs(grid.crs) if grid.crs else shapes.set_crs(None, allow_override=True)
    copy = GeoDataFrame(
        pd.concat([rows, theirs.drop(columns=theirs.geometry.name)], axis=1), geometry=shapes
    )
    with claimed(folder):
        folder.clear_stage()
        write_layer(
            copy,
            folder.ready / PROJECT,
            CROWNS,
            geometry_type="MultiPolygon",
            promote_to_multi=True,
        )
        complete_project(folder.ready / PROJECT, grid, image, legend)
        write_style(crowns_style(legend), (folder.ready / PROJECT).with_suffix(".qml"))
        publish(folder)
    overlaps = overlapping_pairs(valid).shape[1]
    reporter.note(Message.ADOPTED, crowns=len(copy), path=folder.project, overlaps=overlaps)
    return {"output": output, "overlaps": overlaps}
