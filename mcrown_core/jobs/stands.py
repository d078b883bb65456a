"""`mcrown stands`."""

from pathlib import Path
from typing import Any

from ..contract.details import DETAILS, updated_details
from ..contract.messages import Message
from ..contract.outputs import Outputs
from ..contract.reporting import Reporter
from ..contract.styles import gaps_style, stands_style, write_style
from ..geo.vectors import write_layer
from ..inventory.mapped_crowns import MappedCrowns
from ..inventory.report import Survey, write_report
from ..inventory.stands import PLOT_TABLES, TABLES, StandRequest, announce, tabulate, write_tables
from ..project.sources import MapSource
from ..reports.pages import REPORT

LAYERS = ("stands.gpkg", "gaps.gpkg")


def summarise_stands(
    reporter: Reporter, *, input: str, output: str, **values: Any
) -> dict[str, Any]:
    """`values` are the report's details and the fields of a `StandRequest`."""
    typed = {name: values.pop(name) for name in DETAILS}
    folder, source, request = Path(output).resolve(), MapSource(input), StandRequest(**values)
    outputs = Outputs(folder, "stands")
    optional = [name for name in PLOT_TABLES if request.plots or folder / name in outputs.written()]
    outputs.refuse_losses(
        REPORT, *TABLES, *LAYERS, *optional, inputs=[source.layer, *request.files]
    )
    crowns = MappedCrowns(source, reporter)
    stands = tabulate(crowns, request, reporter)
    details = updated_details(source.project.path if source.project else None, typed)
    reporter.progress(Message.WRITING, 0.8)
    with outputs.staged(dropped=() if stands.calibrated else optional) as stage:
        write_tables(stands, stage)
        layers = (stands.layer, stands_style(stands.main_classes)), (stands.gaps, gaps_style())
        for path, (table, style) in zip(map(stage.joinpath, LAYERS), layers, strict=True):
            write_layer(table, path, path.stem, geometry_type="MultiPolygon", promote_to_multi=True)
            write_style(style, path.with_suffix(".qml"))
        survey = Survey(source, details, stands.picture, stands.legend, crowns, stands)
        write_report(stage / REPORT, survey, reporter)
    summary = announce(stands, reporter)
    reporter.note(Message.REPORTED, path=folder / REPORT)
    return {"output": str(folder), **summary}
