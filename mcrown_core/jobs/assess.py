"""`mcrown assess`."""

from pathlib import Path
from typing import Any

import numpy as np
import shapely

from ..contract.messages import Message
from ..contract.outputs import Outputs
from ..contract.project import PREDICTED
from ..contract.reporting import RefusalError, Reporter
from ..files.tables import write_frame
from ..geo.grid import Geometries
from ..geo.vectors import geometries_on, read_layer
from ..inventory.assessment import assess_sample
from ..inventory.report import ACCURACY_TITLE, write_report
from ..project.labels import as_crowns, review_status
from ..project.sources import MapSource, SpeciesRaster
from ..reports.pages import REPORT
from .stands import tabulate

FILES = ("areas.csv", "error-matrix.csv", "error-matrix-shares.csv")


def _in_labelled_crowns(points: Geometries, current: SpeciesRaster, trained_on: str | None) -> int:
    """The map's own reviewed crowns are what Learn and export train on."""
    labelled: list[shapely.Geometry] = []
    if current.project:
        reviewed = current.project.crowns(where=f"status != '{PREDICTED}'", columns=["status"])
        labelled += list(reviewed.geometry)
    if trained_on:
        table = read_layer(trained_on)
        shapes = geometries_on(current.grid, table, trained_on)[review_status(table) != PREDICTED]
        labelled += list(as_crowns(shapes, current.grid.centre_unit_m.mean()))
    return len(np.unique(shapely.STRtree(labelled).query(points, "intersects")[0]))


def assess(
    reporter: Reporter,
    *,
    input: str,
    sample: str,
    field: str,
    stands: str | None,
    stand_field: str | None,
    trained_on: str | None,
    output: str,
) -> dict[str, Any]:
    folder = Path(output).resolve()
    outputs = Outputs(folder, "assess")
    outputs.refuse_losses(REPORT, *FILES)
    source = MapSource(input)
    with SpeciesRaster(source) as current:
        if stands and not source.project:
            raise RefusalError(Message.STANDS_NEED_CROWNS, path=input)
        census = current.census(lambda done: reporter.progress(Message.SCORING, 0.7 * done))
        result = assess_sample(current, census, sample, field)
        table = tabulate(source, stands, stand_field, reporter) if stands else None
        overview = table.overview if table else current.overview()
    trained = _in_labelled_crowns(result.points.geometry.to_numpy(), current, trained_on)
    reporter.progress(Message.WRITING, 0.9)
    with outputs.staged() as stage:
        areas, counts, shares = map(stage.joinpath, FILES)
        write_frame(areas, result.areas.round(5))
        for path, matrix in ((counts, result.counts), (shares, result.shares.round(6))):
            write_frame(
                path, matrix.rename_axis(index="map \\ reference", columns=None).reset_index()
            )
        known = bool(source.project or trained_on)
        write_report(
            stage / REPORT,
            ACCURACY_TITLE,
            source,
            overview,
            table,
            result,
            current.legend,
            trained if known else None,
        )
    overall = {name: f"{100 * value:.1f}" for name, value in result.overall._asdict().items()}
    reporter.note(Message.ASSESSED, **overall, points=len(result.points))
    if trained:
        reporter.note(Message.TRAINED_POINTS, count=trained)
    reporter.note(Message.REPORTED, path=folder / REPORT)
    for message, values in result.caveats:
        reporter.warn(message, **values)
    return {
        "output": str(folder),
        "overall_accuracy": result.overall.value,
        "overall_ci95": float(result.overall.ci95),
        "points": len(result.points),
        "points_in_trained_crowns": trained,
    }
