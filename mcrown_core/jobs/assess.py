"""`mcrown assess`."""

from pathlib import Path
from typing import Any

from ..contract.details import updated_details
from ..contract.messages import Message
from ..contract.outputs import Outputs
from ..contract.reporting import RefusalError, Reporter
from ..inventory.assessment import ACCURACY_TABLES, assess_sample
from ..inventory.mapped_crowns import MappedCrowns
from ..inventory.report import Survey, write_report
from ..inventory.stands import StandRequest, tabulate
from ..project.sources import MapSource, SpeciesRaster
from ..reports.pages import REPORT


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
    **typed: str | None,
) -> dict[str, Any]:
    """`typed` are the report's details."""
    folder, source = Path(output).resolve(), MapSource(input)
    outputs = Outputs(folder, "assess")
    outputs.refuse_losses(REPORT, *ACCURACY_TABLES)
    with SpeciesRaster(source) as raster:
        if stands and not source.project:
            raise RefusalError(Message.STANDS_NEED_CROWNS, path=input)
        result = assess_sample(raster, sample, field, trained_on, reporter)
        crowns = MappedCrowns(source, reporter) if stands else None
        table = tabulate(crowns, StandRequest(stands, stand_field), reporter) if crowns else None
        overview = table.picture if table else raster.overview()
    details = updated_details(source.project.path if source.project else None, typed)
    reporter.progress(Message.WRITING, 0.9)
    with outputs.staged() as stage:
        result.write_tables(stage)
        survey = Survey(source, details, overview, raster.legend, crowns, table, result)
        write_report(stage / REPORT, survey, reporter)
    summary = result.announce(reporter)
    reporter.note(Message.REPORTED, path=folder / REPORT)
    return {"output": str(folder), **summary}
