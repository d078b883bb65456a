"""Trees from a point cloud."""

from ..language import translatable
from .declaration import Job, Kind, Parameter

CLOUD_ENDINGS = (".las", ".laz")

CLOUD = Job(
    "cloud",
    translatable("Trees from a laser scan"),
    translatable(
        "Finds the stems in a terrestrial or mobile scan of a plot, measures their diameter and "
        "height, and gives each point to its tree. The crowns are drawn as seen from above."
    ),
    "jobs.cloud:cloud",
    (
        Parameter(
            "input",
            Kind.CLOUD,
            translatable("Point cloud"),
            translatable("A LAS or LAZ file that shows the stems."),
            required=True,
        ),
        Parameter(
            "min_height",
            Kind.NUMBER,
            translatable("Minimum tree height (m)"),
            translatable("What your inventory calls a tree. Lower ones are not reported."),
            default=3.0,
            limits=(0, 100),
        ),
        Parameter(
            "min_quality",
            Kind.NUMBER,
            translatable("Minimum quality of short stems"),
            translatable(
                "From 0 to 1, for trees under 10 m. Raise it if shrubs come out as trees."
            ),
            default=0.15,
            advanced=True,
            limits=(0, 1),
        ),
        Parameter(
            "crs",
            Kind.TEXT,
            translatable("Coordinate system"),
            translatable("Such as EPSG:32617, if the file does not name it."),
            advanced=True,
        ),
        Parameter(
            "unit",
            Kind.TEXT,
            translatable("Unit"),
            translatable("The unit of the coordinates, if the cloud has no coordinate system."),
            default="m",
            advanced=True,
            choices=("m", "ft", "us-ft"),
        ),
        Parameter(
            "voxel",
            Kind.NUMBER,
            translatable("Voxel size (m)"),
            translatable("Larger is faster, and separates dense crowns less well."),
            default=0.03,
            advanced=True,
            limits=(0.01, 0.1),
        ),
        Parameter(
            "output",
            Kind.OUTPUT_FOLDER,
            translatable("Output folder"),
            translatable("Receives trees.laz, stems.gpkg and crowns.gpkg."),
            required=True,
        ),
    ),
)
