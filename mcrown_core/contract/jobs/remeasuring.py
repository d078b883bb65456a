"""Following a map's trees to a later flight."""

from dataclasses import replace

from ..language import translatable
from .declaration import Job, Kind, Parameter
from .mapping import CROWN_SIZE, MAP
from .shared import MODEL, ORTHOPHOTO, REGION

REMEASURE = Job(
    "remeasure",
    translatable("Follow trees to a new flight"),
    translatable(
        "Makes a map of a later flight from the map of an earlier one, which does not change. Each "
        "tree that is still there keeps its number and its labels. The layer of changes says which "
        "trees died, are gone or are new."
    ),
    "jobs.remeasure:remeasure",
    (
        Parameter(
            "input",
            Kind.MAP,
            translatable("Earlier map"),
            translatable("The crowns of the earlier flight, or their folder."),
            required=True,
        ),
        replace(ORTHOPHOTO, name="image", label=translatable("New orthophoto")),
        Parameter(
            "old_image",
            Kind.RASTER,
            translatable("Earlier orthophoto"),
            translatable("It is needed only if it has moved since it was mapped."),
            advanced=True,
        ),
        replace(REGION, advanced=True),
        replace(
            MODEL,
            help=translatable("By default the earlier map's model, with all that it has learnt."),
            default=None,
            advanced=True,
        ),
        replace(CROWN_SIZE, advanced=True),
        *(parameter for parameter in MAP.parameters if parameter.advanced),
        Parameter(
            "output",
            Kind.OUTPUT_FOLDER,
            translatable("Output folder"),
            translatable("Receives the new flight's map and changes.gpkg."),
            required=True,
        ),
    ),
)
