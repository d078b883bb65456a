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
from ..model.model import Model, model_path, start_model
from ..project.labels import refuse_sample, species_codes
from ..project.truth import placed, read_labels
from ..training.outline_fit import OutlineFit, fit_outlines, sites_of
from ..training.species_fit import SpeciesFit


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


def _teach_species(
    model: Model,
    images: list[str],
    image_gsd: float | None,
    labels: str,
    field: str,
    gsd: float | None,
    path: Path,
    reporter: Reporter,
) -> dict[str, Any]:
    table = read_trees(labels, counted=False)
    refuse_sample(table, labels)
    named = read_state(file_of(labels)).legend if is_project(file_of(labels)) else ()
    codes = species_codes(table, field_named(table, field, labels), named).dropna()
    if codes.nunique() > MAX_CLASSES:
        raise RefusalError(Message.TOO_MANY_CLASSES, limit=MAX_CLASSES)
    if codes.nunique() < 2:
        raise RefusalError(Message.TOO_FEW_SPECIES, count=codes.nunique())
    dataset = CrownDataset(images, image_gsd, table.loc[codes.index], labels, path)
    base = model.for_teaching(dataset.gsd_m, gsd)
    means = dataset.features(base, reporter, share=0.95)

    rows = sorted(means)
    if len(rows) < len(codes):
        reporter.warn(Message.NOT_IMAGED, count=len(codes) - len(rows), total=len(codes))
    species_fit = SpeciesFit.fit(
        codes.iloc[rows].tolist(), np.stack([means[row] for row in rows]), dataset.positions_m[rows]
    )
    reporter.progress(Message.READING_CROWNS, 1)
    with Outputs.of_file(path).staged() as stage:
        species_fit.save(stage / path.name, base, named)

    reporter.note(Message.TAUGHT, species=len(species_fit.examples), crowns=len(rows), path=path)
    if scores := species_fit.scores:
        confusion = (
            pd.DataFrame(scores["confusion"], list(species_fit.examples)).T.fillna(0).astype(int)
        )
        reporter.note(
            Message.TAUGHT_SCORE,
            accuracy=f"{scores['accuracy']:.0%}",
            macro_f1=scores["macro_f1"],
            commonest=f"{scores['commonest_accuracy']:.0%}",
            confusion=confusion.to_string(),
        )
    else:
        reporter.note(Message.NO_SCORE)
    if rare := [code for code, count in species_fit.examples.items() if count < ENOUGH_EXAMPLES]:
        reporter.warn(Message.RARE_SPECIES, species=", ".join(rare), limit=ENOUGH_EXAMPLES)
    return {
        "examples": species_fit.examples,
        "gsd_m": base.gsd_m / base.zoom,
        "scores": scores,
    }


def teach(
    reporter: Reporter,
    *,
    input: list[str],
    labels: str,
    field: str | None,
    outlines: bool,
    output: str,
    model: str,
    gsd: float | None,
    image_gsd: float | None,
    device: str,
    precision: str,
) -> dict[str, Any]:
    path = Path(output).resolve()
    if not (field or outlines):
        raise RefusalError(Message.VALUE_MISSING, name="field")
    Outputs.of_file(path).refuse_losses(path.name, inputs=[labels, model, *input])
    loaded = start_model(model, device, precision, reporter)
    summary: dict[str, Any] = {"output": str(path)}
    if outlines:
        fit = _fit_outlines(loaded, input, image_gsd, labels, reporter)
        loaded = loaded.with_crowns(fit.settings or loaded.card.crowns)
        summary |= {"outlines": fit.scores, "scale": loaded.card.crowns.scale}
    if field:
        return summary | _teach_species(
            loaded, input, image_gsd, labels, field, gsd, path, reporter
        )
    with Outputs.of_file(path).staged() as stage:
        fit.save(model_path(model), stage / path.name)
    reporter.note(Message.TRAINED, path=path)
    return summary
