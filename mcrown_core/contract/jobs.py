"""Each job, declared once. The command line, the Python API and Processing are built from this."""

from __future__ import annotations

import os
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from .messages import Message, RefusalError, translatable

BUNDLED_MODELS = {
    "starter": translatable("Starter: trees and dead trees, no species"),
    "florida-example": translatable("Florida example: for the demo image only"),
}


class Kind(Enum):
    RASTER = auto()
    RASTERS = auto()
    POLYGONS = auto()
    LABELS = auto()  # polygons or points
    FIELD = auto()  # of the job's LABELS layer
    MODEL = auto()
    FLAG = auto()
    NUMBER = auto()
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
            minimum, maximum = self.limits
            if not (isinstance(value, (int, float)) and minimum <= value <= maximum):
                raise RefusalError(
                    Message.VALUE_RANGE,
                    name=self.name,
                    value=value,
                    minimum=minimum,
                    maximum=maximum,
                )
            return value
        if self.choices and value not in self.choices:
            choices = ", ".join(self.choices)
            raise RefusalError(Message.VALUE_CHOICE, name=self.name, value=value, choices=choices)
        return bool(value) if self.kind is Kind.FLAG else str(value)


@dataclass(frozen=True)
class Job:
    name: str
    title: str
    help: str
    function: str  # module:function inside the engine, imported when the job runs
    parameters: tuple[Parameter, ...]
    internal: bool = False

    def checked(self, values: dict[str, Any]) -> dict[str, Any]:
        names = [parameter.name for parameter in self.parameters]
        for name in values.keys() - names:
            known = ", ".join(p.name for p in self.parameters if not p.internal)
            raise RefusalError(Message.VALUE_UNKNOWN, job=self.name, name=name, known=known)
        return {p.name: p.checked(values.get(p.name)) for p in self.parameters}


_ORTHOPHOTO = Parameter(
    "input",
    Kind.RASTER,
    translatable("Orthophoto"),
    translatable("A georeferenced colour image, of any size."),
    required=True,
)
_ORTHOPHOTOS = Parameter(
    "input",
    Kind.RASTERS,
    translatable("Orthophotos"),
    translatable("The colour images that show the crowns."),
    required=True,
)
_MODEL = Parameter(
    "model",
    Kind.MODEL,
    translatable("Model"),
    translatable("A model file, or a bundled model: starter or florida-example."),
    default="starter",
)
_REGION = Parameter(
    "region",
    Kind.POLYGONS,
    translatable("Region"),
    translatable(
        "Polygons to map, in any coordinate system. Without them the whole image is mapped."
    ),
)
# QGIS may have the project open, so the engine leaves the finished run for QGIS to publish.
_HAND_OVER = Parameter("hand_over", Kind.FLAG, "", "", default=False, internal=True)
_RUNNING = (
    Parameter(
        "image_gsd",
        Kind.NUMBER,
        translatable("Image's ground resolution (m)"),
        translatable("The width of a pixel, for an image that has no coordinate system."),
        advanced=True,
        limits=(0.001, 10),
    ),
    Parameter(
        "device",
        Kind.TEXT,
        translatable("Device"),
        translatable("auto, cpu, cuda, cuda:1 or mps. auto takes a GPU if one works."),
        default="auto",
        advanced=True,
    ),
    Parameter(
        "precision",
        Kind.TEXT,
        translatable("Precision"),
        translatable("auto takes the fastest that the device supports."),
        default="auto",
        advanced=True,
        choices=("auto", "bf16", "fp16", "fp32"),
    ),
)

MAP = Job(
    "map",
    translatable("Map crowns"),
    translatable(
        "Maps an orthophoto: a species raster, its confidence, and one polygon for each visible "
        "crown. Mapping again into the same folder replaces the predictions inside the region, "
        "and keeps every crown that a person has worked on."
    ),
    "mapping.job:map_orthophoto",
    (
        _ORTHOPHOTO,
        _REGION,
        _MODEL,
        Parameter(
            "height",
            Kind.RASTER,
            translatable("Measured heights"),
            translatable(
                "A canopy height model, or a surface model, in metres. It fills height_m."
            ),
            advanced=True,
        ),
        Parameter(
            "terrain",
            Kind.RASTER,
            translatable("Terrain model"),
            translatable("Ground elevations, to subtract from a surface model."),
            advanced=True,
        ),
        Parameter(
            "save_depth",
            Kind.FLAG,
            translatable("Save the depth prior"),
            translatable("Also write depth.tif. It is relative, and is not tree height."),
            default=False,
            advanced=True,
        ),
        *_RUNNING,
        _HAND_OVER,
        Parameter(
            "output",
            Kind.OUTPUT_FOLDER,
            translatable("Output folder"),
            translatable("Receives species.tif, confidence.tif, crowns.gpkg and run.json."),
            required=True,
        ),
    ),
)

TEACH = Job(
    "teach",
    translatable("Teach species"),
    translatable(
        "Learns your species from labelled crowns or points, and writes a small model for "
        "mapping and classifying. In a MonoCrown crown layer only reviewed crowns count."
    ),
    "learning.teach:teach",
    (
        _ORTHOPHOTOS,
        Parameter(
            "labels",
            Kind.LABELS,
            translatable("Labelled crowns"),
            translatable("Polygons or points with a species."),
            required=True,
        ),
        Parameter(
            "field",
            Kind.FIELD,
            translatable("Species field"),
            translatable("The field that holds the species code."),
            required=True,
        ),
        Parameter(
            "model",
            Kind.MODEL,
            translatable("Base model"),
            translatable("The model that will find the crowns: starter, or a model file."),
            default="starter",
            advanced=True,
        ),
        Parameter(
            "gsd",
            Kind.NUMBER,
            translatable("Ground resolution to teach at (m)"),
            translatable("By default the imagery's, but no finer than 0.05."),
            advanced=True,
            limits=(0.02, 0.5),
        ),
        *_RUNNING,
        Parameter(
            "output",
            Kind.OUTPUT_MODEL,
            translatable("Taught model"),
            translatable("The model file to write (.safetensors)."),
            required=True,
        ),
    ),
)

CLASSIFY = Job(
    "classify",
    translatable("Classify crowns"),
    translatable(
        "Writes a copy of your polygons, with their attributes, and adds a species and a "
        "confidence to each. A species that a person has confirmed or corrected stays."
    ),
    "learning.classify:classify",
    (
        _ORTHOPHOTOS,
        Parameter(
            "crowns",
            Kind.POLYGONS,
            translatable("Crowns"),
            translatable("The polygons to classify."),
            required=True,
        ),
        _MODEL,
        *_RUNNING,
        Parameter(
            "output",
            Kind.OUTPUT_LAYER,
            translatable("Classified crowns"),
            translatable("The file to write (.gpkg, .geojson or .fgb)."),
            required=True,
        ),
    ),
)


def _for_panels(name: str, function: str, *parameters: Parameter, **needed: Kind) -> Job:
    """A job that only the plugin's panels run, so it needs no texts."""
    anywhere = (-1e12, 1e12)
    own = (
        Parameter(
            key, kind, "", "", required=True, limits=anywhere if kind is Kind.NUMBER else None
        )
        for key, kind in needed.items()
    )
    return Job(name, "", "", function, (*parameters, *own), internal=True)


_ON_PROJECT = (_ORTHOPHOTO, *_RUNNING[1:], Parameter("project", Kind.TEXT, "", "", required=True))

ESTIMATE = _for_panels(
    "estimate", "mapping.estimate:estimate", _ORTHOPHOTO, _REGION, _MODEL, *_RUNNING
)
ADOPT = _for_panels(
    "adopt",
    "reviewing.adopt:adopt",
    _ORTHOPHOTO,
    _RUNNING[0],
    Parameter("field", Kind.TEXT, "", ""),
    crowns=Kind.POLYGONS,
    output=Kind.OUTPUT_FOLDER,
)
LEARN = _for_panels("learn", "reviewing.learn:learn", *_ON_PROJECT)
SIMILAR = _for_panels("similar", "reviewing.lookalikes:similar", *_ON_PROJECT, crown_id=Kind.NUMBER)
VARIED = _for_panels("varied", "reviewing.lookalikes:varied", *_ON_PROJECT)
OUTLINE = _for_panels(
    "outline", "reviewing.missed_tree:outline_at", *_ON_PROJECT, x=Kind.NUMBER, y=Kind.NUMBER
)
REPAINT = _for_panels("repaint", "reviewing.repaint:repaint", _HAND_OVER, output=Kind.OUTPUT_FOLDER)
SPECIES_LIST = _for_panels("species_list", "reviewing.species_list:species_list", table=Kind.TEXT)

JOBS = {
    job.name: job
    for job in (
        MAP,
        TEACH,
        CLASSIFY,
        ESTIMATE,
        ADOPT,
        LEARN,
        SIMILAR,
        VARIED,
        OUTLINE,
        REPAINT,
        SPECIES_LIST,
    )
}
