"""One training run on one split, which can be stopped anywhere and taken up again."""

import math
import shutil
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import torch
from torch import Tensor

from ..contract.legend import extended
from ..contract.messages import Message
from ..contract.reporting import CancelledError, RefusalError, Reporter
from ..crowns.settings import GENERAL_CROWNS
from ..datasets.examples import Example, Examples
from ..files.staging import written_whole
from ..model.guided import GuidedMCrown
from ..model.model import Model
from ..model.model_file import ModelFile, NetworkCard, TaughtCard, read_model, write_model
from .dataset import PseudoLabels, TrainingDataset
from .evaluation import scores_on
from .recipe import VALIDATIONS, Recipe
from .splits import Split
from .taught_model import write_taught
from .tile_species import fit_to_tiles
from .trainer import Trainer

SAVE_SECONDS = 60
CURVE_POINTS = 200
COARSE_SHARE = 0.2


@dataclass
class Log:
    loss: dict[int, float] = field(default_factory=dict)  # by step
    miou: dict[int, float] = field(default_factory=dict)
    best_step: int = 0
    best_metric: float = -1
    scores: dict[str, Any] | None = None  # once the run is over


def _metric(scores: dict[str, Any]) -> float:
    return float(scores.get("miou", scores.get("accuracy", 0)))


class TrainingRun:
    def __init__(
        self, folder: Path, recipe: Recipe, examples: Examples, split: Split, start: Model
    ) -> None:
        seen = set(start.card.trained_tiles) if recipe.warm_start else set()
        if split.test and not (
            unseen := [example for example in split.test if example.key not in seen]
        ):
            raise RefusalError(Message.START_SAW_TEST, start=start.name)
        split = replace(split, test=unseen) if split.test else split
        self._recipe, self._examples, self.split, self._start = recipe, examples, split, start
        pseudo_labels = (
            PseudoLabels(folder / "pseudo-labels", start.legend) if recipe.fine_tunes else None
        )
        # The tiles show the crowns at their true size, whatever scale the start had learnt.
        crowns = GENERAL_CROWNS if recipe.name == "general" else replace(start.card.crowns, scale=1)
        if recipe.name in ("light", "paper"):
            crowns = replace(crowns, large_width_m=0)
        self.dataset = TrainingDataset(
            examples,
            split.train,
            pseudo_labels,
            recipe.relief_layer,
            recipe.patch,
            recipe.batch,
            COARSE_SHARE if crowns.large_width_m and recipe.prior.kind != "measured" else 0,
        )
        self._checkpoint, self._log_file, self.best = (
            folder / split.name / name for name in ("checkpoint", "log.json", "best.safetensors")
        )
        self.result = self.best.with_name("result.safetensors")
        stored = self._log_file.exists()
        self.log = msgspec.json.decode(self._log_file.read_bytes(), type=Log) if stored else Log()
        self.card = NetworkCard(
            description=f"Trained on {len(split.train)} tiles with the recipe {recipe.name}.",
            gsd_m=examples.gsd_m,
            credits=start.card.credits
            if recipe.warm_start or recipe.prior.kind == "canopy"
            else (),
            legend=self.dataset.legend,
            whole_legend=() if recipe.name == "general" else extended((), examples.legend),
            architecture=recipe.architecture,
            prior=recipe.prior,
            crowns=crowns,
            trained_tiles=tuple(sorted(seen | {example.key for example in split.train})),
        )

    def _trainer(self, network: GuidedMCrown) -> tuple[Trainer, Any]:
        """Give a trainer for the network, and the generator of its steps."""
        device = self._start.device
        trainer = Trainer(network, self._recipe.schedule, device)
        weights = self.dataset.class_weights().to(device.torch_device)
        draw = self.dataset.draw_varied if self._recipe.name == "general" else self.dataset.draw
        return trainer, trainer.steps(draw, partial(self._recipe.loss, network, weights))

    def seconds(self) -> float:
        """Estimate what the rest of the run will take, by timing a step."""
        recipe, split = self._recipe, self.split
        _, steps = self._trainer(recipe.network(self.card.legend, self._start))
        with closing(steps):
            for _ in range(min(2, recipe.schedule.steps)):  # the first chooses kernels
                started = time.perf_counter()
                float(next(steps))
        step_seconds = time.perf_counter() - started
        rounds = max(VALIDATIONS, recipe.schedule.steps // recipe.schedule.checkpoint_every)
        answered = rounds * split.validation + 2 * split.test + recipe.fine_tunes * split.train
        patches = sum(math.prod(example.box.shape) for example in answered) / recipe.patch**2
        left = recipe.schedule.steps - max(self.log.loss, default=0)
        return step_seconds * (left + patches / recipe.batch / 2)

    def _write_log(self) -> None:
        with written_whole(self._log_file) as partial_file:
            partial_file.write_bytes(msgspec.json.encode(self.log))

    def _scores(
        self, model: Model, items: list[Example], on_tile: Callable[[], None]
    ) -> dict[str, Any]:
        return scores_on(model, self._examples, items, on_tile)

    def _validate(
        self,
        network: GuidedMCrown,
        step: int,
        reporter: Reporter,
        check_cancelled: Callable[[], None],
    ) -> None:
        """Keep the weights if they are the best so far. Without validation tiles the last are."""
        metric, steps = 0.0, self._recipe.schedule.steps
        if self.split.validation:
            live = Model(
                ModelFile(self.best, self.card, {}, ""), self._start.device, network.eval()
            )
            scores = self._scores(live, self.split.validation, check_cancelled)
            metric = self.log.miou[step] = _metric(scores)
            reporter.plot(step=step, steps=steps, miou=metric)
        if metric >= self.log.best_metric:
            write_model(self.best, self.card, network.trained_tensors())
            self.log.best_step, self.log.best_metric = step, metric
        self._write_log()

    def _train(self, reporter: Reporter, progress: Callable[[Message, float], None]) -> None:
        network, schedule = (
            self._recipe.network(self.card.legend, self._start),
            self._recipe.schedule,
        )
        trainer, steps = self._trainer(network)

        def check_cancelled() -> None:
            progress(Message.TRAINING, trainer.step / schedule.steps)

        def save() -> None:
            self._write_log()
            trainer.save(self._checkpoint)

        if self._checkpoint.exists():
            trainer.restore(self._checkpoint)
            reporter.note(Message.RESUMED, step=trainer.step)
            for name, curve in (("loss", self.log.loss), ("miou", self.log.miou)):
                for step in (step for step in curve if step <= trainer.step):
                    reporter.plot(step=step, steps=schedule.steps, **{name: curve[step]})
            if trainer.at_checkpoint and trainer.step not in self.log.miou:
                self._validate(network, trainer.step, reporter, check_cancelled)
        losses: list[Tensor] = []
        saved = time.monotonic()
        with closing(steps):
            for loss in steps:
                losses.append(loss)
                if trainer.at_checkpoint or len(losses) * CURVE_POINTS >= schedule.steps:
                    mean = float(torch.stack(losses).mean())
                    if not math.isfinite(mean):
                        raise RefusalError(Message.DIVERGED, step=trainer.step)
                    self.log.loss[trainer.step], losses = round(mean, 4), []
                    reporter.plot(step=trainer.step, steps=schedule.steps, loss=mean)
                try:
                    if trainer.at_checkpoint:
                        self._validate(network, trainer.step, reporter, check_cancelled)
                    check_cancelled()
                except CancelledError:
                    save()
                    raise
                if trainer.at_checkpoint or time.monotonic() > saved + SAVE_SECONDS:
                    save()
                    saved = time.monotonic()

    def _add_species_head(self, on_tile: Callable[[], None]) -> None:
        """Write `result`: the best network, with a head if the labels name two species or more."""
        split, device = self.split, self._start.device
        describer = Model(read_model(self.best), device).for_teaching(0, self.card.gsd_m)

        def with_head(items: list[Example]) -> bool:
            if fit := fit_to_tiles(describer, self._examples, items, on_tile):
                legend, fits = self.card.whole_legend, {"species": fit}
                write_taught(self.result, describer, fits, legend, describer.file, True)
            return bool(fit)

        # With thousands of labels the paper's own classifier may do better, and then it stays.
        own_is_better = False
        if self._recipe.name == "paper" and split.validation and with_head(split.train):
            scores = self._scores(Model(read_model(self.result), device), split.validation, on_tile)
            own_is_better = _metric(scores) < self.log.best_metric
        not_scored = [example for example in split.validation if example not in split.test]
        if own_is_better or not with_head(split.train + not_scored):
            shutil.copyfile(self.best, self.result)

    def run(self, reporter: Reporter, progress: Callable[[Message, float], None]) -> dict[str, Any]:
        """Leave the model in `result`, and give its held-out scores beside those of the start."""
        if self.log.scores is None:
            self.dataset.add_pseudo_labels(self._start, partial(progress, Message.STUDYING, 0))
            self._train(reporter, progress)
            self._add_species_head(partial(progress, Message.READING_CROWNS, 1))
            scores: dict[str, Any] = {}
            if test := self.split.test:
                scoring = partial(progress, Message.SCORING, 1)
                scores = self._scores(
                    Model(read_model(self.result), self._start.device), test, scoring
                )
                scores |= {"method": self.split.method, "step": self.log.best_step}
                if self._examples.can_run(self._start.card.prior):
                    before = self._scores(self._start, test, scoring)
                    # Learn does not record its crowns, which are usually these very ones.
                    seen = set(self._start.card.trained_tiles) & {example.key for example in test}
                    card = read_model(self._start.base.path).card
                    fair = not seen and (not isinstance(card, TaughtCard) or card.on_trained_tiles)
                    scores["start"] = {"model": self._start.name, "held_out": fair, **before}
            self.log = replace(self.log, scores=scores)
            self._write_log()
        return self.log.scores or {}
