"""From field notes to deliverables."""

from dataclasses import replace

from ..details import DETAILS
from ..language import translatable
from .declaration import Job, Kind, Parameter
from .shared import HEIGHTS, SEED

LEAST_GAP_M2 = 25.0

_CROWNS = Parameter(
    "input",
    Kind.POLYGONS,
    translatable("Crowns"),
    translatable("A map's crowns, or any polygons."),
    required=True,
)
_SPECIES_MAP = Parameter(
    "input",
    Kind.MAP,
    translatable("Species map"),
    translatable("A map's species raster or its crowns. Every edit so far counts."),
    required=True,
)
_STANDS = Parameter(
    "stands",
    Kind.POLYGONS,
    translatable("Stands"),
    translatable("The stands' boundaries. Without them, the whole map is one stand."),
)
_STAND_FIELD = Parameter(
    "field",
    Kind.FIELD,
    translatable("Stand name field"),
    translatable("Polygons with one name are one stand. By default each polygon is its own."),
)
_STEMS_CRS = Parameter(
    "crs",
    Kind.TEXT,
    translatable("Coordinate system of the stems"),
    translatable(
        "A code such as EPSG:32617. By default it is that of the crowns, or WGS 84 if the table "
        "holds degrees."
    ),
    advanced=True,
)
_STATUSES = Parameter(
    "statuses",
    Kind.TEXT,
    translatable("Meaning of the statuses"),
    translatable("What the stem table's status codes mean, such as: 1=alive; 2=dead; 3=gone."),
    advanced=True,
)
_SPECIES_COLUMN = Parameter(
    "field",
    Kind.TEXT,
    translatable("Species column"),
    translatable("The heading of the stem table's species column, if MonoCrown does not find it."),
    advanced=True,
)
_SAMPLE = Parameter(
    "sample",
    Kind.POINTS,
    translatable("Sample"),
    translatable("The labelled points."),
    required=True,
)
_DETAILS = tuple(
    Parameter(
        name,
        Kind.TEXT,
        label,
        translatable("It is printed in the report, and saved with the map. Type - to remove it."),
        advanced=True,
    )
    for name, label in DETAILS.items()
)
_FIGURES = (  # What decides a stand table, besides the stands.
    Parameter(
        "stems",
        Kind.TABLE,
        translatable("Field stems"),
        translatable(
            "To get stems, basal area and volume: every stem of the field plots, with its species "
            "and dbh."
        ),
    ),
    Parameter(
        "plots",
        Kind.LABELS,
        translatable("Field plots"),
        translatable(
            "Five or more polygons, or points with a radius, where every stem was measured."
        ),
    ),
    Parameter(
        "plot_radius",
        Kind.NUMBER,
        translatable("Plot radius (m)"),
        translatable("For plots that are points and have no field named radius."),
        advanced=True,
        limits=(1, 200),
    ),
    Parameter(
        "coefficients",
        Kind.TABLE,
        translatable("Equations for volume, biomass and carbon"),
        translatable(
            "A table with species, figure, a, b and c, for a * dbh^b * height^c in cm and m. "
            "It gives cubic metres or kg for each stem."
        ),
        advanced=True,
    ),
    replace(_SPECIES_COLUMN, name="species_column"),
    replace(_STEMS_CRS, name="stems_crs"),
    _STATUSES,
    *HEIGHTS,
    Parameter(
        "least_gap",
        Kind.NUMBER,
        translatable("Smallest gap (square metres)"),
        translatable("Smaller openings in the canopy do not count as gaps."),
        default=LEAST_GAP_M2,
        advanced=True,
        limits=(5, 100_000),
    ),
)


def _folder(help: str) -> Parameter:
    return Parameter(
        "output", Kind.OUTPUT_FOLDER, translatable("Report folder"), help, required=True
    )


STEMS = Job(
    "stems",
    translatable("Match field stems"),
    translatable(
        "Matches stems from the field to crowns, after finding each plot's shift. Clear matches "
        "become labels, and doubtful ones come first in the review."
    ),
    "jobs.stems:match_stems",
    (
        _CROWNS,
        Parameter(
            "stems",
            Kind.TABLE,
            translatable("Field stems"),
            translatable(
                "A CSV, xlsx or point file with x, y and species, and if known plot, height and "
                "dbh."
            ),
            required=True,
        ),
        _SPECIES_COLUMN,
        _STEMS_CRS,
        _STATUSES,
        Parameter(
            "tolerance",
            Kind.NUMBER,
            translatable("Tolerance (m)"),
            translatable("How far a stem may be from its crown's centre, after the shift."),
            default=4.0,
            advanced=True,
            limits=(0.5, 10),
        ),
        Parameter(
            "output",
            Kind.OUTPUT_LAYER,
            translatable("Labelled crowns"),
            translatable("A copy of the crowns. A table of the stems is written beside it."),
            required=True,
        ),
    ),
)

STANDS = Job(
    "stands",
    translatable("Make the stand table"),
    translatable(
        "Sums the visible crowns and the gaps by stand and species, as CSV, xlsx, layers and a "
        "report. With field plots it adds stems, basal area and volume, each with its error."
    ),
    "jobs.stands:summarise_stands",
    (
        _CROWNS,
        _STANDS,
        _STAND_FIELD,
        *_FIGURES,
        *_DETAILS,
        _folder(translatable("Receives stands.csv, stands.xlsx, stands.gpkg and report.html.")),
    ),
)

SAMPLE = Job(
    "sample",
    translatable("Draw an accuracy sample"),
    translatable(
        'Draws random points in each class of the map, "no tree" included, to be labelled blind '
        "in the review panel."
    ),
    "jobs.sample:draw_sample",
    (
        _SPECIES_MAP,
        Parameter(
            "margin",
            Kind.NUMBER,
            translatable("Wanted precision (± percent)"),
            translatable(
                "How closely the overall accuracy is to be known, with 95 percent confidence. "
                "Halving this takes four times the points."
            ),
            default=5.0,
            limits=(0.5, 30),
        ),
        Parameter(
            "size",
            Kind.INTEGER,
            translatable("Number of points"),
            translatable("Draw this many points, whatever the precision."),
            advanced=True,
            limits=(2, 100_000),
        ),
        Parameter(
            "minimum",
            Kind.INTEGER,
            translatable("Fewest points in a class"),
            translatable(
                "Each class gets at least this many, so that a rare one gets an accuracy too."
            ),
            default=30,
            advanced=True,
            limits=(2, 10_000),
        ),
        SEED,
        Parameter(
            "output",
            Kind.OUTPUT_LAYER,
            translatable("Sample"),
            translatable("The file to write (.gpkg)."),
            required=True,
        ),
    ),
)

ASSESS = Job(
    "assess",
    translatable("Assess the accuracy"),
    translatable(
        "Compares the map with a labelled sample. The report gives the error matrix, the "
        "accuracies and the corrected areas, each with its 95 percent interval."
    ),
    "jobs.assess:assess",
    (
        _SPECIES_MAP,
        _SAMPLE,
        Parameter(
            "field",
            Kind.FIELD,
            translatable("Reference field"),
            translatable("The field that holds each point's true class."),
            default="reference",
        ),
        replace(_STANDS, help=translatable("To add the stand table to the report.")),
        replace(_STAND_FIELD, name="stand_field", advanced=True),
        Parameter(
            "trained_on",
            Kind.LABELS,
            translatable("Other training labels"),
            translatable(
                "Labels that the model learnt from, besides the map's own reviewed crowns."
            ),
            advanced=True,
        ),
        *_DETAILS,
        _folder(translatable("Receives report.html, areas.csv and the error matrix.")),
    ),
)

DELIVER = Job(
    "deliver",
    translatable("Deliver"),
    translatable(
        "Puts the crowns, tree tops, stands, gaps, rasters, tables and report into one folder or "
        "zip file for a client, as the map is now."
    ),
    "jobs.deliver:deliver",
    (
        _CROWNS,
        _STANDS,
        _STAND_FIELD,
        *_FIGURES,
        replace(_SAMPLE, required=False, help=translatable("To add the accuracy to the report.")),
        *_DETAILS,
        Parameter(
            "format",
            Kind.TEXT,
            translatable("Format of the layers"),
            translatable("gpkg for GeoPackage, shp for shapefiles, or kmz for Google Earth."),
            default="gpkg",
            choices=("gpkg", "shp", "kmz"),
        ),
        Parameter(
            "crs",
            Kind.TEXT,
            translatable("The client's coordinate system"),
            translatable("Such as EPSG:25832. By default the map's. A KMZ is always in WGS 84."),
        ),
        Parameter(
            "zip",
            Kind.FLAG,
            translatable("As one zip file"),
            translatable("The zip file is named after the delivery folder."),
            default=False,
        ),
        Parameter(
            "history",
            Kind.FLAG,
            translatable("With history and reviewers' names"),
            translatable("It also keeps the fields that say what the model first predicted."),
            default=False,
        ),
        Parameter(
            "output",
            Kind.OUTPUT_FOLDER,
            translatable("Delivery folder"),
            translatable("A folder, or a name that ends in .zip."),
            required=True,
        ),
    ),
)
