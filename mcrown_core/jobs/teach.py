"""`mcrown teach`."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..contract.legend import ENOUGH_EXAMPLES, MAX_CLASSES
from ..contract.messages import Message
from ..contract.outputs import Outputs
from ..contract.project import is_project, read_state
from ..contract.reporting import RefusalError, Reporter
from ..geo.heights import HeightFiles
from ..geo.orthophoto import Orthophoto
from ..geo.trees import read_trees
from ..geo.vectors import field_named, file_of
from ..inference.crown_dataset import CrownDataset
from ..model.model import Model, start_model
from ..model.model_file import on_network, write_model
from ..project.labels import condition_codes, refuse_sample, species_codes
from ..project.truth import placed, read_labels
from ..training.outline_fit import OutlineFit, fit_outlines
from ..training.outline_sites import sites_of
from ..training.species_fit import SpeciesFit, too_few_classes
from ..training.taught_model import kept_gsd_m, summary_of, write_taught


def _fit_outlines(
    model: Model, images: list[str], image_gsd: float | None, labels: str, reporter: Reporter
) -> OutlineFit:
    layers = read_labels(labels, None, None)
    with ExitStack() as stack:
        sites = []
        for source in images:
            orthophoto = stack.enter_context(Orthophoto(source, image_gsd))
            sites += sites_of(orthophoto, placed(layers, orthophoto.grid), layers[0].legend)
        progress = partial(reporter.progress, Message.FITTING_OUTLINES)
        fit = fit_outlines(model, sites, HeightFiles(), progress)
    fit.announce(reporter)
    return fit


def _report(fit: SpeciesFit, reporter: Reporter) -> None:
    if scores := fit.scores:
        confusion = pd.DataFrame(scores["confusion"], list(fit.examples)).T.fillna(0).astype(int)
        reporter.note(
            Message.TAUGHT_SCORE,
            accuracy=f"{scores['accuracy']:.0%}",
            macro_f1=scores["macro_f1"],
            commonest=f"{scores['commonest_accuracy']:.0%}",
            confusion=confusion.to_string(),
        )
    else:
        reporter.note(Message.NO_SCORE)
    if rare := [code for code, count in fit.examples.items() if count < ENOUGH_EXAMPLES]:
        reporter.warn(Message.RARE_SPECIES, species=", ".join(rare), limit=ENOUGH_EXAMPLES)


def _refuse_unless_teachable(codes: pd.DataFrame) -> None:
    """Each column holds the labels of one trait."""
    for trait, count in codes.nunique().items():
        if count > MAX_CLASSES:
            raise RefusalError(Message.TOO_MANY_CLASSES, limit=MAX_CLASSES)
        if count < 2:
            raise too_few_classes(str(trait), count)


def _teach_heads(
    model: Model,
    images: list[str],
    image_gsd: float | None,
    labels: str,
    field: str | None,
    condition_field: str | None,
    gsd: float | None,
    path: Path,
    reporter: Reporter,
) -> dict[str, Any]:
    table = read_trees(labels, counted=False)
    refuse_sample(table, labels)
    named = read_state(file_of(labels)).legend if is_project(file_of(labels)) else ()
    codes = pd.DataFrame(index=table.index)
    if field:
        codes["species"] = species_codes(table, field_named(table, field, labels), named)
    if condition_field:
        codes["condition"] = condition_codes(table, field_named(table, condition_field, labels))
    _refuse_unless_teachable(codes := codes.dropna(how="all"))
    dataset = CrownDataset(images, image_gsd, table.loc[codes.index], labels, path)
    base = model.for_teaching(dataset.gsd_m, kept_gsd_m(model.file, codes.columns) or gsd)
    means = dataset.features(base, reporter, share=0.95)

    rows = sorted(means)
    if len(rows) < len(codes):
        reporter.warn(Message.NOT_IMAGED, count=len(codes) - len(rows), total=len(codes))
    _refuse_unless_teachable(codes := codes.iloc[rows])
    features, places_m = np.stack([means[row] for row in rows]), dataset.positions_m[rows]
    fits = {
        trait: SpeciesFit.fit(codes[trait][given].tolist(), features[given], places_m[given], trait)
        for trait, given in codes.notna().items()
    }
    reporter.progress(Message.READING_CROWNS, 1)
    with Outputs.of_file(path).staged() as stage:
        write_taught(stage / path.name, base, fits, named, model.file)

    for trait, fit in fits.items():
        message = Message.TAUGHT if trait == "species" else Message.TAUGHT_CONDITIONS
        reporter.note(
            message, species=len(fit.examples), crowns=sum(fit.examples.values()), path=path
        )
        _report(fit, reporter)
    return {"gsd_m": base.gsd_m / base.zoom, **summary_of(fits)}


def teach(
    reporter: Reporter,
    *,
    input: list[str],
    labels: str,
    field: str | None,
    condition_field: str | None,
    outlines: bool,
    output: str,
    model: str,
    gsd: float | None,
    image_gsd: float | None,
    device: str,
    precision: str,
) -> dict[str, Any]:
    path = Path(output).resolve()
    if not (field or condition_field or outlines):
        raise RefusalError(Message.VALUE_MISSING, name="field")
    Outputs.of_file(path).refuse_losses(path.name, inputs=[labels, model, *input])
    loaded = start_model(model, device, precision, reporter)
    summary: dict[str, Any] = {"output": str(path)}
    if outlines:
        fit = _fit_outlines(loaded, input, image_gsd, labels, reporter)
        if fit.network:
            loaded = Model(on_network(loaded.file, fit.network), loaded.device)
        summary |= {"outlines": fit.scores, "scale": loaded.card.crowns.scale}
    if field or condition_field:
        return summary | _teach_heads(
            loaded, input, image_gsd, labels, field, condition_field, gsd, path, reporter
        )
    with Outputs.of_file(path).staged() as stage:
        write_model(stage / path.name, loaded.file.card, loaded.file.tensors)
    reporter.note(Message.TRAINED, path=path)
    return summary
