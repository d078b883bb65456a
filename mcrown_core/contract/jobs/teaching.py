"""Teaching species, and classifying crowns."""

from dataclasses import replace

from ..language import translatable
from .declaration import Job, Kind, Parameter
from .shared import BAND_CHOICE, FIELD, HEIGHTS, MODEL, ORTHOPHOTOS, RUNNING

TEACH = Job(
    "teach",
    translatable("Teach species"),
    translatable(
        "Learns your species from labelled crowns or points, and writes a small model for "
        "mapping and classifying. In a MonoCrown crown layer only reviewed crowns count."
    ),
    "jobs.teach:teach",
    (
        ORTHOPHOTOS,
        Parameter(
            "labels",
            Kind.LABELS,
            translatable("Labelled crowns"),
            translatable("Polygons or points with a species."),
            required=True,
        ),
        replace(FIELD, required=False),
        Parameter(
            "condition_field",
            Kind.FIELD,
            translatable("Condition field"),
            translatable("A field with each tree's state of health, to be learnt too, or alone."),
        ),
        Parameter(
            "outlines",
            Kind.FLAG,
            translatable("Learn outlines too"),
            translatable(
                "Fit the size and shape of the crowns to your polygons. The species field may then be "
                "left empty."
            ),
            default=False,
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
        BAND_CHOICE,
        *RUNNING,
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
    "jobs.classify:classify",
    (
        ORTHOPHOTOS,
        Parameter(
            "crowns",
            Kind.POLYGONS,
            translatable("Crowns"),
            translatable("The polygons to classify."),
            required=True,
        ),
        MODEL,
        *HEIGHTS,
        BAND_CHOICE,
        *RUNNING,
        Parameter(
            "output",
            Kind.OUTPUT_LAYER,
            translatable("Classified crowns"),
            translatable("The file to write (.gpkg, .geojson or .fgb)."),
            required=True,
        ),
    ),
)
