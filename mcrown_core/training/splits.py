"""Which examples train, which choose the checkpoint, and which are scored."""

from dataclasses import dataclass

import numpy as np

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..datasets.examples import TEST, TRAIN, VALIDATION, Example, Examples

VALIDATION_EVERY = 8  # one training block in so many is set aside
MAX_VALIDATION = 200  # tiles


@dataclass(frozen=True)
class Split:
    name: str
    train: list[Example]
    validation: list[Example]
    test: list[Example]

    @property
    def method(self) -> str:
        chosen = (
            "these same tiles"
            if set(map(id, self.validation)) & set(map(id, self.test))
            else "other tiles"
        )
        return f"{self.name}: {len(self.test)} tiles, not trained on. The checkpoint was chosen on {chosen}."


def _set_aside(examples: Examples, train: list[Example]) -> list[Example]:
    """Choose whole spatial blocks for validation, and never one that has a third or more of some species."""
    blocks = np.array([example.block for example in train])
    counts, names = examples.pixel_counts(train)[:, 1:], np.unique(blocks)
    taken, chosen = np.zeros(counts.shape[1]), list[int]()
    for block in np.random.default_rng(0).permutation(names):
        own = counts[blocks == block].sum(0)
        affordable = (3 * (taken + own) <= counts.sum(0)).all()
        if len(chosen) < len(names) // VALIDATION_EVERY and own.any() and affordable:
            taken += own
            chosen.append(block)
    return [example for example in train if example.block in chosen]


def _split(
    name: str,
    examples: Examples,
    train: list[Example],
    validation: list[Example],
    test: list[Example],
) -> Split:
    if not validation and train:
        validation = _set_aside(examples, train)
        aside = {example.block for example in validation}
        train = [example for example in train if example.block not in aside]
    validation, test = validation or test, test or validation
    return Split(name, train, validation[:: -(-len(validation) // MAX_VALIDATION) or 1], test)


def splits_of(examples: Examples, fold: int, cross_validate: bool) -> list[Split]:
    """Give the splits to train on. The first gives the model, and the others only add their scores."""
    items, folds = examples.items, sorted({example.fold for example in examples.items})
    given = any(example.split in (VALIDATION, TEST) for example in items)
    if given and cross_validate:
        raise RefusalError(Message.SPLIT_GIVEN, path=examples.folder)
    if given and fold:
        parts = (
            [e for e in items if (e.split or TRAIN) == part] for part in (TRAIN, VALIDATION, TEST)
        )
        return [_split("The folder's own split", examples, *parts)]
    held_out = [fold, *(other for other in folds if cross_validate and other != fold)]
    if len(folds) == 1 and held_out == [1] and not cross_validate:
        held_out = [0]
    splits = []
    for number in held_out:
        if number and (number not in folds or len(folds) == 1):
            raise RefusalError(Message.NO_SUCH_FOLD, path=examples.folder, fold=number)
        train, test = ([e for e in items if (e.fold == number) == side] for side in (False, True))
        whole = Split("All tiles", items, [], [])
        splits.append(_split(f"Fold {number}", examples, train, [], test) if number else whole)
    return splits
