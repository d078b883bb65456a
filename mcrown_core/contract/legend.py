"""The classes of a map: ids for rasters, codes for everything else."""

from __future__ import annotations

import colorsys
from collections.abc import Iterable
from dataclasses import dataclass, replace

from .codes import code_key
from .messages import Message
from .reporting import RefusalError

NO_TREE = 0
NO_DATA = 255
MAX_CLASSES = 254
ENOUGH_EXAMPLES = 10  # labelled crowns, below which a species is hardly learnt

ALIVE, DEAD = "alive", "dead"  # conditions. In rasters and tables the dead are a class too.
NO_TREE_CODE = "no tree"  # in a sample
TREE = "tree"
UNKNOWN = "unknown"
CANOPY = "canopy"  # that lies outside every crown
NOT_A_SPECIES = frozenset({TREE, UNKNOWN, CANOPY})  # "a tree, species not given"


@dataclass(frozen=True)
class LegendClass:
    id: int
    code: str
    name: str
    colour: str  # #rrggbb
    cover: bool = False  # an area, such as bamboo or tea, and not crowns
    aliases: tuple[str, ...] = ()  # codes that it had, or took over in a merge

    @classmethod
    def of_code(cls, code: str) -> LegendClass:
        """Known only by its code. `extended` gives it an id and a colour."""
        return cls(0, code, code, "")

    @property
    def rgb(self) -> tuple[int, ...]:
        return tuple(bytes.fromhex(self.colour[1:]))


Legend = tuple[LegendClass, ...]  # without "no tree", which is always id 0

CANOPY_CLASS = LegendClass(0, CANOPY, "Canopy outside crowns", "#8fae8b", cover=True)
DEAD_CLASS = LegendClass(0, DEAD, "Dead tree", "#ff3d9a")
FIRST_CONDITIONS = (LegendClass(1, ALIVE, "Alive", "#00ccff"), replace(DEAD_CLASS, id=2))


# Each stays apart from foliage, from the dead and from those before it, also under simulated
# protanopia, deuteranopia and tritanopia. tests/engine/test_messages.py checks that.
PALETTE = (
    *("#00ccff", "#eeaa00", "#aa00ff", "#ffffcc", "#5599ff", "#cc0066"),
    *("#bb99bb", "#ccffff", "#994499", "#eebbcc", "#008877"),
)


def distinct_colour(index: int) -> str:
    """A colour of the palette, and after those a bright one of any hue but green."""
    if index < len(PALETTE):
        return PALETTE[index]
    hue = (0.52 + 0.62 * (index * 0.381966 % 1)) % 1  # from cyan through red to yellow
    channels = colorsys.hls_to_rgb(hue, (0.55, 0.72, 0.45)[index % 3], 0.9)
    return "#" + bytes(round(255 * channel) for channel in channels).hex()


def class_of(legend: Legend, code: str | None) -> LegendClass | None:
    """The class with this code or alias. Any spelling with the same `code_key` counts."""
    wanted = code_key(code or "")
    matches = [e for e in legend if wanted in map(code_key, (e.code, *e.aliases))]
    return min(matches, key=lambda entry: entry.code != code, default=None)


def class_named(legend: Legend, text: str) -> LegendClass | None:
    """By its code, an alias or its name."""
    by_name = (entry for entry in legend if code_key(entry.name) == code_key(text))
    return class_of(legend, text) or next(by_name, None)


def current_code(legend: Legend, code: str) -> str:
    """As the legend spells it today, or unchanged if the legend lacks it."""
    entry = class_of(legend, code)
    return entry.code if entry else code


def extended(legend: Legend, others: Iterable[LegendClass], last_id: int = 0) -> Legend:
    """Add the classes whose code is new, with unused colours, and ids above `last_id`."""
    classes = legend
    for other in others:
        if class_of(classes, other.code):
            continue
        new_id = max([last_id, *(known.id for known in classes)]) + 1
        if new_id > MAX_CLASSES:
            raise RefusalError(Message.TOO_MANY_CLASSES, limit=MAX_CLASSES)
        taken = {"", *(known.colour for known in classes)}
        choices = (other.colour, *map(distinct_colour, range(len(taken) + MAX_CLASSES)))
        colour = next(choice for choice in choices if choice not in taken)
        aliases = tuple(alias for alias in other.aliases if not class_of(classes, alias))
        classes += (replace(other, id=new_id, colour=colour, aliases=aliases),)
    return classes
