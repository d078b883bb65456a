"""`mcrown stems`."""

from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely

from ..contract.legend import DEAD, TREE, LegendClass, extended
from ..contract.messages import Message
from ..contract.project import CLEAR, DOUBTFUL, REJECTED
from ..contract.reporting import RefusalError, Reporter
from ..files.tables import write_frame
from ..geo.grid import ground_of
from ..geo.vectors import file_of, geometries_on
from ..inventory.stem_labels import (
    NO_CROWN,
    NO_PLACE,
    OVERTOPPED,
    TRUSTED_SHIFT_M,
    in_legend,
    is_far_shifted,
    labelled_by,
    likely_typos,
    match_plots,
    with_review_fields,
)
from ..inventory.stem_matching import MAX_SHIFT
from ..inventory.stem_table import NO_COLUMN, read_stems
from ..project.labels import tidy_codes
from ..project.layer_file import layer_outputs, write_crown_layer
from ..project.sources import MapSource


def match_stems(
    reporter: Reporter,
    *,
    input: str,
    stems: str,
    field: str | None,
    crs: str | None,
    statuses: str | None,
    tolerance: float,
    output: str,
) -> dict[str, Any]:
    path, source = Path(output).resolve(), MapSource(input)
    listing = path.with_name(f"{path.stem}-stems.csv")
    outputs = layer_outputs(path)
    outputs.refuse_losses(path.name, listing.name, inputs=[source.layer, stems])
    table = with_review_fields(source.crowns(), reporter)
    read = read_stems(stems, table.crs, reporter, field=field, crs=crs, statuses=statuses)
    grid, trees = ground_of(table, source.unit_m), read.table
    if trees.geometry.isna().all():
        raise RefusalError(Message.STEMS_COLUMN, path=stems, names="x, y; longitude, latitude")
    trees.loc[trees["condition"].isin([DEAD]), "species"] = trees["species"].fillna(TREE)
    if (unnamed := int(trees["species"].isna().sum())) and read.columns["species"] != NO_COLUMN:
        reporter.warn(Message.STEMS_UNNAMED, count=unnamed, total=len(trees))
    known = source.legend or extended(
        (), map(LegendClass.of_code, tidy_codes(table["species"]).dropna().unique())
    )
    trees["species"], unknown = in_legend(trees["species"], known)
    legend = extended(known, map(LegendClass.of_code, trees["species"].dropna().unique()))
    trees = trees.set_geometry(geometries_on(grid, trees, stems))

    crowns = table.set_geometry(geometries_on(grid, table, source.layer))
    cover = crowns["species"].isin([entry.code for entry in known if entry.cover])
    crowns = crowns[
        (shapely.area(crowns.geometry.to_numpy()) > 0) & (crowns["status"] != REJECTED) & ~cover
    ]
    placed = trees[
        trees.intersects(grid.outline(grid.box.grown(ceil(2 * MAX_SHIFT / grid.pixel_m.min()))))
    ]
    trees["outcome"] = np.where(trees.geometry.isna(), NO_PLACE, NO_CROWN)
    if (
        placed.empty
        or (result := match_plots(placed, crowns, grid, tolerance, reporter))["crown"].max() < 0
    ):
        raise RefusalError(Message.STEMS_ELSEWHERE, path=stems)
    result = (
        pd.DataFrame(trees[["id", "species", "condition"]])
        .join(result)
        .fillna({"outcome": trees["outcome"], "crown": -1})
    )
    result["crown"] = result["crown"].astype(int)
    if typos := likely_typos(trees["species"], unknown, known):
        result.loc[result["species"].isin(typos) & (result["outcome"] == CLEAR), "outcome"] = (
            DOUBTFUL
        )
        pairs = ", ".join(f"{typed} ({meant})" for typed, meant in typos.items())
        reporter.warn(Message.SPECIES_MISSPELT, codes=pairs)
    table = labelled_by(table, result, file_of(stems).name)

    reporter.progress(Message.WRITING, 1)
    numbers = table["crown_id"] if "crown_id" in table else pd.Series(table.index + 1)
    rows = result.assign(crown=result["crown"].map(numbers).astype("Int64"))
    with outputs.staged() as stage:
        write_crown_layer(table, stage / path.name, legend)
        write_frame(stage / listing.name, rows)
    counts = {
        name.replace(" ", "_"): int((result["outcome"] == name).sum())
        for name in (CLEAR, DOUBTFUL, OVERTOPPED, NO_CROWN, NO_PLACE)
    }
    reporter.note(Message.STEMS_MATCHED, **counts, path=listing)
    if unknown:
        reporter.warn(Message.UNKNOWN_CODES, codes=", ".join(unknown))
    shifts = result.dropna(subset="plot").groupby("plot")[["shift_east_m", "shift_north_m"]].first()
    if len(far := shifts.index[is_far_shifted(shifts)]):
        reporter.warn(Message.SHIFT_AT_LIMIT, plots=", ".join(far), limit=round(TRUSTED_SHIFT_M))
    return {
        "output": str(path),
        **counts,
        "columns": read.columns,
        "unknown_codes": unknown,
        "shifts_m": shifts.T.to_dict("list"),
    }
