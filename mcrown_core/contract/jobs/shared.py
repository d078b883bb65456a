"""Parameters that several jobs take."""

from ..language import translatable
from .declaration import Kind, Parameter

BANDS = "|bands="  # after an orthophoto's path, it names the red, green and blue bands
SHOWN = "shown:"  # before those numbers, if they are only the bands that QGIS shows
SOURCE_NOTE = "monocrown-source.json"  # in a folder of tiles that the plugin fetches as needed
BUNDLED_MODELS = {
    "starter": translatable("Starter: trees and dead trees, no species"),
    "florida-example": translatable("Florida example: for the demo image only"),
}


ORTHOPHOTO = Parameter(
    "input",
    Kind.RASTER,
    translatable("Orthophoto"),
    translatable("A georeferenced colour image of any size, or a folder of its tiles."),
    required=True,
)
ORTHOPHOTOS = Parameter(
    "input",
    Kind.RASTERS,
    translatable("Orthophotos"),
    translatable("The colour images that show the crowns."),
    required=True,
)
MODEL = Parameter(
    "model",
    Kind.MODEL,
    translatable("Model"),
    translatable("A model file, or a bundled model: starter or florida-example."),
    default="starter",
)
REGION = Parameter(
    "region",
    Kind.POLYGONS,
    translatable("Region"),
    translatable(
        "Polygons to map, in any coordinate system. Without them the whole image is mapped."
    ),
)
# QGIS may have the project open, so the engine leaves the finished run for QGIS to publish.
HAND_OVER = Parameter("hand_over", Kind.FLAG, "", "", default=False, internal=True)
RUNNING = (
    Parameter(
        "image_gsd",
        Kind.NUMBER,
        translatable("Pixel size on the ground (m)"),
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
        translatable("Number format"),
        translatable("auto takes the fastest that the device supports."),
        default="auto",
        advanced=True,
        choices=("auto", "bf16", "fp16", "fp32"),
    ),
)

HEIGHT = Parameter(
    "height",
    Kind.RASTER,
    translatable("Measured heights"),
    translatable(
        "A canopy height model, or a surface model. Without a terrain model, a surface model gives "
        "heights only near open ground."
    ),
    advanced=True,
)
TERRAIN = Parameter(
    "terrain",
    Kind.RASTER,
    translatable("Terrain model"),
    translatable("Ground elevations, to subtract from a surface model."),
    advanced=True,
)
HEIGHTS = (
    HEIGHT,
    TERRAIN,
    Parameter(
        "height_unit",
        Kind.TEXT,
        translatable("Unit of the heights"),
        translatable("By default the one that the rasters declare, or else metres."),
        advanced=True,
        choices=("m", "ft", "cm", "mm"),
    ),
    Parameter(
        "height_kind",
        Kind.TEXT,
        translatable("Kind of heights"),
        translatable(
            "canopy for heights above the ground, surface for elevations. By default the open "
            "ground in the raster decides."
        ),
        advanced=True,
        choices=("canopy", "surface"),
    ),
)
FIELD = Parameter(
    "field",
    Kind.FIELD,
    translatable("Species field"),
    translatable("The field that holds the species code."),
    required=True,
)
BAND_CHOICE = Parameter(
    "bands",
    Kind.TEXT,
    translatable("Bands"),
    translatable(
        "The numbers of the red, green and blue bands, such as 3,2,1. By default the file or its "
        "symbology says which they are."
    ),
    advanced=True,
)
SEED = Parameter(
    "seed",
    Kind.INTEGER,
    translatable("Random seed"),
    translatable("The same number gives the same random choices again."),
    default=0,
    advanced=True,
    limits=(0, 10**9),
)
