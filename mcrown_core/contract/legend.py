"""The classes of a map: ids for rasters, codes for everything else."""

from __future__ import annotations

import colorsys
from collections.abc import Iterable
from dataclasses import dataclass, replace

from .messages import Message, RefusalError

NO_TREE = 0
NO_DATA = 255
MAX_CLASSES = 254

DEAD = "dead"
NOT_A_SPECIES = frozenset({"tree", "unknown"})  # "a tree, species not given"


@dataclass(frozen=True)
class LegendClass:
    id: int
    code: str
    name: str
    colour: str  # #rrggbb

    @property
    def rgb(self) -> tuple[int, ...]:
        return tuple(bytes.fromhex(self.colour[1:]))


Legend = tuple[LegendClass, ...]  # without "no tree", which is always id 0


def distinct_colour(index: int) -> str:
    """A bright colour, a golden angle round the hue circle from the one before."""
    lightness = (0.55, 0.7, 0.42)[index // 8 % 3]
    channels = colorsys.hls_to_rgb((0.07 + index * 0.381966) % 1, lightness, 0.9)
    return "#" + bytes(round(255 * channel) for channel in channels).hex()


def extended(legend: Legend, others: Iterable[LegendClass]) -> Legend:
    """Add the classes whose code is new, under unused ids and colours."""
    classes = list(legend)
    for other in others:
        if any(known.code == other.code for known in classes):
            continue
        new_id = max((known.id for known in classes), default=0) + 1
        if new_id > MAX_CLASSES:
            raise RefusalError(Message.TOO_MANY_CLASSES, limit=MAX_CLASSES)
        taken = {known.colour for known in classes}
        choices = (other.colour, *map(distinct_colour, range(len(taken) + 1)))
        colour = next(choice for choice in choices if choice not in taken)
        classes.append(replace(other, id=new_id, colour=colour))
    return tuple(classes)
