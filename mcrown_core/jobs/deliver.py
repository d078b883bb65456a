"""`mcrown deliver`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from ..contract.details import DETAILS, updated_details
from ..contract.messages import Message
from ..contract.outputs import Outputs, scratch_in
from ..contract.reporting import Reporter
from ..inventory import delivery
from ..inventory.assessment import ACCURACY_TABLES, assess_sample
from ..inventory.mapped_crowns import MappedCrowns
from ..inventory.report import Survey, write_report
from ..inventory.stands import PLOT_TABLES, TABLES, StandRequest, announce, tabulate, write_tables
from ..project.sources import MapSource, SpeciesRaster
from ..reports.pages import REPORT

OTHER_FILES = (REPORT, *TABLES, *PLOT_TABLES, *ACCURACY_TABLES, *delivery.OTHER_FILES)


@contextmanager
def _as_zip(outputs: Outputs, name: str) -> Iterator[Path]:
    with outputs.staged() as stage, scratch_in(outputs.folder) as folder:
        yield folder
        with ZipFile(stage / name, "w", ZIP_DEFLATED, compresslevel=3) as archive:
            for file in sorted(folder.iterdir()):
                archive.write(file, file.name)


def deliver(
    reporter: Reporter,
    *,
    input: str,
    sample: str | None,
    format: str,
    crs: str | None,
    history: bool,
    zip: bool,
    output: str,
    **values: Any,
) -> dict[str, Any]:
    """Everything is computed anew, so the delivery shows the map as it is now."""
    typed = {name: values.pop(name) for name in DETAILS}
    path, source, request = Path(output).resolve(), MapSource(input), StandRequest(**values)
    inputs, project = [source.layer, sample, *request.files], source.project
    if zip := zip or path.suffix.lower() == ".zip":
        path = path if path.suffix.lower() == ".zip" else path.with_name(f"{path.name}.zip")
        outputs, names = Outputs.of_file(path), [path.name]
    else:
        # Files of an earlier delivery go too, or its history and its stale layers would be sent.
        outputs = Outputs(path, "deliver")
        layers = (name + ending for name in delivery.LAYERS for ending in delivery.ENDINGS[format])
        names = [*OTHER_FILES, *layers, *(file.name for file in outputs.written())]
    outputs.refuse_losses(*names, inputs=inputs)
    crowns = MappedCrowns(source, reporter, every_field=True)
    target = delivery.client_crs(crs, format, crowns.grid)
    delivery.refuse_too_many(crowns, format)
    accuracy = None
    if sample:
        with SpeciesRaster(source) as raster:
            accuracy = assess_sample(raster, sample, "reference", None, reporter)
    stands = tabulate(crowns, request, reporter)
    details = updated_details(project.path if project else None, typed)
    reporter.progress(Message.WRITING, 0.8)
    with _as_zip(outputs, path.name) if zip else outputs.staged(dropped=names) as stage:
        write_tables(stands, stage)
        delivery.write_layers(delivery.layers_of(crowns, stands, history), stage, format, target)
        delivery.write_legend(stands.legend, stage)
        survey = Survey(source, details, stands.picture, stands.legend, crowns, stands, accuracy)
        write_report(stage / REPORT, survey, reporter)
        if accuracy:
            accuracy.write_tables(stage)
        if project and project.raster:
            delivery.write_rasters(source, project, stage, target, reporter)
        if project and history:
            delivery.write_history(project, stage)
        files = sorted(file.name for file in stage.iterdir())
    summary = announce(stands, reporter) | (accuracy.announce(reporter) if accuracy else {})
    reporter.note(Message.DELIVERED_WITH_NAMES if history else Message.DELIVERED, path=path)
    return {"output": str(path), "files": files, **summary}
