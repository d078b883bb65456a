"""`mcrown teach`."""

from pathlib import Path
from typing import Any

import numpy as np
import torch

from ..contract.legend import DEAD, MAX_CLASSES, Legend, LegendClass, distinct_colour, extended
from ..contract.messages import Message, RefusalError, Reporter
from ..contract.project import is_project, read_state
from ..geo.vectors import field_named, file_of, read_layer
from ..network.model import BASE_PREFIX, Model, bundled_with_hash, head_zoom, start_model
from ..network.model_file import TaughtCard, is_safetensors, write_model
from .head_fit import PLACE_M, LinearHead, fit_head, scores_by_place
from .labels import species_codes
from .pooling import trunk_features
from .survey import Survey, refuse_overwriting

FINEST_GSD_M = 0.05
ENOUGH_EXAMPLES = 10


def _legend(codes: list[str], base: Legend, labels: Path) -> Legend:
    """The taught species, named as their project names them, and the base's `dead` if not taught."""
    known = {
        entry.code: entry
        for entry in (*base, *(read_state(labels).legend if is_project(labels) else ()))
    }
    taught = (
        known.get(code, LegendClass(0, code, code, distinct_colour(i)))
        for i, code in enumerate(codes)
    )
    return extended((), [*taught, *(entry for entry in base if entry.code == DEAD)])


def _save(path: Path, base: Model, head: LinearHead, **card: Any) -> None:
    tensors = {"weight": torch.from_numpy(head.weight), "bias": torch.from_numpy(head.bias)}
    if not bundled_with_hash(base.base.hash):
        tensors |= {BASE_PREFIX + name: tensor for name, tensor in base.base.tensors.items()}
        card["base"] = base.card
    taught = TaughtCard(
        gsd_m=base.gsd_m, base_hash=base.base.hash, credits=base.card.credits, **card
    )
    write_model(path, taught, tensors)


def teach(
    reporter: Reporter,
    *,
    input: list[str],
    labels: str,
    field: str,
    output: str,
    model: str,
    gsd: float | None,
    image_gsd: float | None,
    device: str,
    precision: str,
) -> dict[str, Any]:
    path = Path(output).resolve()
    refuse_overwriting(path, labels, model, *input)
    if path.is_file() and path.stat().st_size and not is_safetensors(path):
        raise RefusalError(Message.OUTPUT_NOT_MODEL, path=path)
    table = read_layer(labels)
    codes = species_codes(table, field_named(table, field, labels)).dropna()
    if codes.nunique() > MAX_CLASSES:
        raise RefusalError(Message.TOO_MANY_CLASSES, limit=MAX_CLASSES)
    if codes.nunique() < 2:
        raise RefusalError(Message.TOO_FEW_SPECIES, field=field, count=codes.nunique())
    survey = Survey(input, image_gsd, table.loc[codes.index], labels, path)
    base = start_model(model, device, precision, reporter)
    zoom = head_zoom(base.gsd_m, gsd or max(survey.gsd_m, FINEST_GSD_M))
    means = survey.means(trunk_features(base, zoom), reporter, (0, 0.95))

    rows = sorted(means)
    if len(rows) < len(codes):
        reporter.warn(Message.NOT_IMAGED, count=len(codes) - len(rows), total=len(codes))
    species, targets, counts = np.unique(
        codes.iloc[rows].to_numpy(str), return_inverse=True, return_counts=True
    )
    if len(species) < 2:
        raise RefusalError(Message.TOO_FEW_SPECIES, field=field, count=len(species))
    features = np.stack([means[row] for row in rows])
    scores = scores_by_place(features, targets, survey.positions_m[rows])
    head = fit_head(features, targets)
    reporter.progress(Message.READING_CROWNS, 1)
    _save(
        path,
        base,
        head,
        description=f"Species taught from {len(rows)} crowns of {file_of(labels).name}.",
        legend=_legend(species.tolist(), base.card.legend, file_of(labels)),
        head_gsd_m=base.gsd_m / zoom,
        scores={**scores, "method": f"four folds of {PLACE_M} m squares"} if scores else {},
    )

    reporter.note(Message.TAUGHT, species=len(species), crowns=len(rows), path=path)
    if scores:
        reporter.note(Message.TAUGHT_SCORE, **scores)
    else:
        reporter.note(Message.NO_SCORE)
    if (rare := species[counts < ENOUGH_EXAMPLES]).size:
        reporter.warn(Message.RARE_SPECIES, species=", ".join(rare), limit=ENOUGH_EXAMPLES)
    examples = dict(zip(species.tolist(), counts.tolist(), strict=True))
    return {"output": str(path), "examples": examples, "gsd_m": base.gsd_m / zoom, "scores": scores}
