"""How a job and its parameters are declared, and how values are checked against that."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from enum import Enum, auto
from numbers import Real
from typing import Any

from ..language import translated
from ..messages import Message
from ..reporting import RefusalError

# A message names a setting by its label, and a job by its title, in its language's quotation marks.
QUOTED = re.compile("[“„«]([^“”„«»]+)[”“»]")


class Kind(Enum):
    RASTER = auto()
    RASTERS = auto()
    POLYGONS = auto()
    POINTS = auto()
    LABELS = auto()  # polygons or points
    FIELD = auto()  # of the layer that the parameter before it gives
    MAP = auto()  # a map's folder, a class raster, a polygon layer or a labelled cloud
    CLOUD = auto()
    FOLDER = auto()
    TABLE = auto()
    MODEL = auto()
    FLAG = auto()
    NUMBER = auto()
    INTEGER = auto()
    CHOICES = auto()  # any number of them
    TEXT = auto()
    OUTPUT_FOLDER = auto()
    OUTPUT_MODEL = auto()
    OUTPUT_LAYER = auto()


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Kind
    label: str
    help: str
    default: Any = None
    required: bool = False
    advanced: bool = False
    internal: bool = False  # set by the plugin, never shown
    limits: tuple[float, float] | None = None
    choices: tuple[str, ...] = ()

    def checked(self, value: Any) -> Any:
        """The value as a job takes it: paths as text, and defaults filled in."""
        if value is None or value in ("", [], ()):
            if self.required:
                raise RefusalError(Message.VALUE_MISSING, name=self.name)
            return self.default
        if self.kind is Kind.RASTERS:
            several = not isinstance(value, (str, os.PathLike))
            return [os.fspath(path) for path in (value if several else [value])]
        if self.limits:
            return self._number(value, *self.limits)
        if self.kind is Kind.CHOICES:
            listed = value if isinstance(value, str) else ",".join(value)
            return tuple(sorted({self._choice(word.strip()) for word in listed.split(",")}))
        if self.choices:
            return self._choice(value)
        return bool(value) if self.kind is Kind.FLAG else str(value)

    def _number(self, value: Any, minimum: float, maximum: float) -> float:
        whole = self.kind is Kind.INTEGER
        within = isinstance(value, Real) and minimum <= float(value) <= maximum
        if not within or (whole and value % 1):
            message = Message.VALUE_WHOLE if whole else Message.VALUE_RANGE
            raise RefusalError(
                message, name=self.name, value=value, minimum=minimum, maximum=maximum
            )
        return int(value) if whole else float(value)

    def _choice(self, value: str) -> str:
        if value not in self.choices:
            choices = ", ".join(self.choices)
            raise RefusalError(Message.VALUE_CHOICE, name=self.name, value=value, choices=choices)
        return value


@dataclass(frozen=True)
class Job:
    name: str
    title: str
    help: str
    function: str  # module:function inside the engine, imported when the job runs
    parameters: tuple[Parameter, ...]
    internal: bool = False

    @property
    def in_toolbox(self) -> bool:
        return not self.internal and any(
            parameter.name == "output" for parameter in self.parameters
        )

    def labelled(self, label: str) -> Parameter | None:
        """The parameter that has this label in the user's language."""
        return next((each for each in self.parameters if translated(each.label) == label), None)

    def checked(self, values: dict[str, Any]) -> dict[str, Any]:
        names = [parameter.name for parameter in self.parameters]
        for name in values.keys() - names:
            known = ", ".join(p.name for p in self.parameters if not p.internal)
            raise RefusalError(Message.VALUE_UNKNOWN, job=self.name, name=name, known=known)
        return {p.name: p.checked(values.get(p.name)) for p in self.parameters}


def for_panels(name: str, function: str, *parameters: Parameter, **needed: Kind) -> Job:
    """A job that only the plugin's panels run, so it needs no texts."""
    anywhere = (-1e12, 1e12)
    own = (
        Parameter(
            key, kind, "", "", required=True, limits=anywhere if kind is Kind.NUMBER else None
        )
        for key, kind in needed.items()
    )
    return Job(name, "", "", function, (*parameters, *own), internal=True)
