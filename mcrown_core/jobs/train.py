"""`mcrown train`."""

import hashlib
import shutil
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ..contract.legend import NOT_A_SPECIES, class_of
from ..contract.messages import Message
from ..contract.outputs import Outputs
from ..contract.reporting import RefusalError, Reporter, is_out_of_memory
from ..datasets.examples import Examples, exported_examples
from ..datasets.plain_folder import plain_examples
from ..datasets.regrouping import regrouped
from ..datasets.tileset import TileSet
from ..files.staging import locked
from ..model.model import start_model
from ..model.model_file import read_model, write_model
from ..training.recipe import Recipe
from ..training.run import TrainingRun
from ..training.splits import splits_of

LEAST_LOSS = 0.005  # in a score, below which the figures that the user sees are the same


def _examples(
    folder: Path, gsd_m: float | None, classes: str | None, reporter: Reporter
) -> Examples:
    if not folder.is_dir():
        raise RefusalError(
            Message.NO_TILES if folder.exists() else Message.FILE_MISSING, path=folder
        )
    tiles = TileSet.read(folder)
    examples = (
        exported_examples(folder, tiles) if tiles else plain_examples(folder, gsd_m, reporter)
    )
    return regrouped(examples, Path(classes), reporter) if classes else examples


def _over_folds(folds: list[dict[str, Any]]) -> dict[str, Any]:
    """Each measure's mean and sample standard deviation."""
    summary: dict[str, Any] = {"folds": folds}
    for name in dict.fromkeys(k for fold in folds for k, v in fold.items() if isinstance(v, float)):
        if len(values := [fold[name] for fold in folds if name in fold]) > 1:
            mean, deviation = np.round([np.mean(values), np.std(values, ddof=1)], 4).tolist()
            summary[name] = {"mean": mean, "deviation": deviation}
    return summary


def _is_worse(scores: dict[str, Any]) -> bool:
    """Compare with the start. Species count only if the start has not learnt the held-out labels."""
    start = scores.get("start", {})
    measures = ["crown_f1", *["species_accuracy"] * start.get("held_out", False)]
    return any(scores.get(name, 0) < start.get(name, 0) - LEAST_LOSS for name in measures)


def _announce(scores: dict[str, Any], tiles: int, reporter: Reporter) -> None:
    start = scores.get("start", {})

    def compared(name: str, form: str) -> dict[str, str]:
        before = format(start[name], form) if name in start else "-"
        return {
            "after": format(scores[name], form),
            "before": before,
            "start": start.get("model", "-"),
        }

    if "miou" in scores:
        pair = compared("miou", ".3f")
        reporter.note(
            Message.HELD_OUT,
            tiles=tiles,
            miou=pair["after"],
            start=pair["start"],
            start_miou=pair["before"],
        )
    if "crown_f1" in scores:
        reporter.note(Message.TRAINED_CROWNS, **compared("crown_f1", ".0%"))
    if "species_accuracy" in scores:
        reporter.note(Message.TRAINED_SPECIES, **compared("species_accuracy", ".0%"))
    if _is_worse(scores):
        reporter.warn(Message.NO_BETTER, start=start["model"])
    if miou := (folds := scores.get("cross_validation", {})).get("miou"):
        figures = {name: f"{value:.3f}" for name, value in miou.items()}
        reporter.note(Message.CROSS_VALIDATED, folds=len(folds["folds"]), **figures)
    if not scores:
        reporter.note(Message.NOT_HELD_OUT)


def _run(runs: list[TrainingRun], path: Path, reporter: Reporter) -> dict[str, Any]:
    def progress(number: int, stage: Message, done: float) -> None:
        reporter.progress(stage, (number + done) / len(runs))

    results = [
        training_run.run(reporter, partial(progress, n)) for n, training_run in enumerate(runs)
    ]
    scores = dict(results[0])
    if len(runs) > 1:
        scores["cross_validation"] = _over_folds([result for result in results if result])
    with Outputs.of_file(path).staged() as stage:
        result = read_model(runs[0].result)
        write_model(stage / path.name, replace(result.card, scores=scores), result.tensors)
    return scores


def train(
    reporter: Reporter,
    *,
    input: str,
    output: str,
    model: str,
    classes: str | None,
    fold: int,
    cross_validate: bool,
    estimate: bool,
    image_gsd: float | None,
    device: str,
    precision: str,
    **choices: Any,
) -> dict[str, Any]:
    path = Path(output).resolve()
    Outputs.of_file(path).refuse_losses(path.name, inputs=[model])
    examples = _examples(Path(input).resolve(), image_gsd, classes, reporter)
    splits = splits_of(examples, fold, cross_validate)
    start = start_model(model, device, precision, reporter)
    recipe = Recipe.chosen(examples, start, **choices)
    if recipe.fine_tunes and not examples.can_run(start.card.prior):
        raise RefusalError(Message.TILES_NEED_HEIGHTS, path=examples.folder)

    # A checkpoint belongs to one job. Those of other jobs stay until this model is written.
    work = path.with_name(path.name + ".training")
    job = (recipe, examples, start.hash, [example.version for example in examples.items])
    folder = work / hashlib.sha256(repr(job).encode()).hexdigest()[:16]
    runs = [TrainingRun(folder, recipe, examples, split, start) for split in splits]
    first = runs[0]
    codes = {entry.code for entry in examples.classes_in(examples.items)} - NOT_A_SPECIES
    unlearnt = sorted(code for code in codes if not class_of(first.card.legend, code))
    if unlearnt:
        reporter.warn(Message.ONLY_HELD_OUT, species=", ".join(unlearnt))
    try:
        seconds = first.seconds() * len(runs)
        minutes = max(1, round(seconds / 60))
        reporter.note(
            Message.TRAINING_TIME,
            steps=recipe.schedule.steps * len(runs),
            tiles=len(first.split.train),
            time=f"{minutes // 60}:{minutes % 60:02}",
            device=start.device.name,
        )
        if estimate:
            return {"output": str(path), "seconds": seconds}
        work.mkdir(parents=True, exist_ok=True)
        with locked(work, path):
            scores = _run(runs, path, reporter)
    except RuntimeError as error:
        if not is_out_of_memory(error):
            raise
        raise RefusalError(Message.TRAINING_MEMORY, device=start.device.name) from error
    with suppress(OSError):
        shutil.rmtree(work)
    reporter.note(Message.TRAINED, path=path)
    _announce(scores, len(first.split.test), reporter)
    return {
        "output": str(path),
        "scores": scores,
        "classes": [entry.code for entry in first.card.legend],
        "recommended": "start" in scores and not _is_worse(scores),
    }
