"""The pixel measures. Unlabelled pixels count in none of them."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ..contract.legend import DEAD, NO_DATA, NO_TREE, NOT_A_SPECIES, TREE, Legend
from ..project.truth import NOT_OUTLINED

TOLERANCE = 3  # pixels, for boundaries and for what spills round a small crown
HALO = TOLERANCE + 1
DISK = (np.hypot(*np.mgrid[-TOLERANCE:HALO, -TOLERANCE:HALO]) <= TOLERANCE).astype(np.uint8)
WHOLE = (slice(None), slice(None))

Classes = NDArray[np.uint8]


def ratio(part: Any, whole: Any) -> float | None:
    return float(part / whole) if whole else None


def connected_crowns(ids: Classes) -> NDArray[np.int32]:
    """Where there are no outlines, each connected patch of one class passes for a crown."""
    numbers = np.where(ids == NO_TREE, np.int32(0), np.int32(NOT_OUTLINED))
    for id_ in set(np.unique(ids).tolist()) - {NO_TREE, NO_DATA}:
        _, parts = cv2.connectedComponents((ids == id_).view(np.uint8), connectivity=4)
        np.copyto(numbers, parts + max(0, numbers.max()), where=parts > 0)
    return numbers


def _boundary(classes: Classes, known: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Known pixels whose known neighbour to the right or below has another class."""
    found = np.zeros_like(known)
    found[:, :-1] = (classes[:, :-1] != classes[:, 1:]) & known[:, 1:]
    found[:-1] |= (classes[:-1] != classes[1:]) & known[1:]
    return found & known


def _near(mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return np.asarray(cv2.dilate(mask.view(np.uint8), DISK) > 0)


class PixelScore:
    """A score that is added up piece by piece.

    Classes match by code, and `codes[i]` has the number i + 1 here.
    "A tree, species not given" is never scored as a species. A reference that names no species
    at all is scored on "tree" and "dead".
    """

    def __init__(self, reference: Sequence[str], predicted: Sequence[str]) -> None:
        self._by_species = bool(set(reference) - NOT_A_SPECIES - {DEAD})
        self._knows_dead = DEAD in reference
        spellings = {
            self._scored_as(code).casefold(): self._scored_as(code)
            for code in (*predicted, *reference)
        }
        self.codes = sorted(spellings.values(), key=lambda code: (code == TREE, code.casefold()))
        self.confusion = np.zeros((len(self.codes) + 1,) * 2, np.int64)  # reference, predicted
        self._boundaries = np.zeros((2, 2), np.int64)  # found and all, of reference and predicted
        self._crowns: dict[Hashable, NDArray[np.int64]] = defaultdict(lambda: np.zeros(3, np.int64))

    def _scored_as(self, code: str) -> str:
        named = self._by_species or (code == DEAD and self._knows_dead)
        return code if named and code not in NOT_A_SPECIES else TREE

    def number_of(self, code: str) -> int:
        return 1 + [*map(str.casefold, self.codes)].index(self._scored_as(code).casefold())

    def is_species(self, number: int) -> bool:
        return number != NO_TREE and not (self._by_species and self.codes[number - 1] == TREE)

    def numbering(self, legend: Legend) -> Classes:
        """A table from a legend's ids to the numbers here."""
        table = np.full(256, NO_DATA, np.uint8)
        table[NO_TREE] = NO_TREE
        for entry in legend:
            table[entry.id] = self.number_of(entry.code)
        return table

    def add(
        self,
        reference: Classes,
        predicted: Classes,
        crowns: NDArray[np.int32],
        core: tuple[slice, slice] = WHOLE,
        piece: Hashable = None,
    ) -> None:
        """Only `core` is counted; give HALO pixels round it. Crowns are numbered within `piece`."""
        known, count = (reference != NO_DATA) & (predicted != NO_DATA), len(self.confusion)
        in_core = np.zeros_like(known)
        in_core[core] = known[core]
        pairs = reference[in_core].astype(np.intp) * count + predicted[in_core]
        self.confusion += np.bincount(pairs, minlength=count**2).reshape(count, count)
        if self._by_species and TREE in self.codes:
            known &= reference != self.number_of(TREE)
            in_core &= known
        lines = [_boundary(classes, known) for classes in (reference, predicted)]
        for counts, own, other in zip(self._boundaries, lines, lines[::-1], strict=True):
            counts += (own & in_core & _near(other)).sum(), (own & in_core).sum()  # noqa: PLW2901
        crowns = np.where(known, crowns.clip(0), 0)
        for number, box in enumerate(ndimage.find_objects(crowns), start=1):
            if box:
                area = tuple(slice(max(0, s.start - TOLERANCE), s.stop + TOLERANCE) for s in box)
                crown, counted = crowns[area] == number, in_core[area]
                species = reference[area][crown][0]
                mapped = (predicted[area] == species) & counted
                spilt = mapped & _near(crown) & (reference[area] != species)
                self._crowns[piece, number] += (
                    (crown & counted).sum(),
                    (crown & mapped).sum(),
                    spilt.sum(),
                )

    def _scored(self) -> NDArray[np.int64]:
        rows = [
            number == NO_TREE or self.is_species(number) for number in range(len(self.confusion))
        ]
        return np.asarray(self.confusion * np.array(rows)[:, None])

    def by_class(self) -> list[dict[str, Any]]:
        """Give the scores of each species that the reference or the map shows."""
        matrix, rows = self._scored(), []
        for number, code in enumerate(self.codes, start=1):
            right = matrix[number, number]
            true = matrix[number].sum()
            mapped = matrix[:, number].sum()
            if self.is_species(number) and true + mapped:
                rows.append(
                    {
                        "species": code,
                        "iou": ratio(right, true + mapped - right),
                        "f1": ratio(2 * right, true + mapped),
                        "precision": ratio(right, mapped),
                        "recall": ratio(right, true),
                        "reference_pixels": int(true),
                        "predicted_pixels": int(mapped),
                    }
                )
        return rows

    def measures(self) -> dict[str, float | None]:
        """None stands for a measure that the labels do not allow."""
        classes, matrix = self.by_class(), self._scored()
        (recalled, true), (precise, mapped) = self._boundaries
        recall, precision = recalled / max(true, 1), precise / max(mapped, 1)
        crowns = np.array(sorted(map(tuple, self._crowns.values()))).reshape(-1, 3)
        crowns = crowns[crowns[:, 0] > 0]
        size, right, spilt = crowns[: -(-len(crowns) // 4)].T
        canopy = self.confusion[1:, 1:].sum()
        return {
            "miou": ratio(sum(row["iou"] for row in classes), len(classes)),
            "macro_f1": ratio(sum(row["f1"] for row in classes), len(classes)),
            "accuracy": ratio(matrix.trace(), matrix.sum()),
            "boundary_f1": (ratio(2 * recall * precision, recall + precision) or 0.0)
            if true
            else None,
            "small_crown_iou": ratio((right / (size + spilt)).sum(), len(size)),
            "canopy_iou": ratio(canopy, self.confusion.sum() - self.confusion[0, 0]),
        }
