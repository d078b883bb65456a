"""The jobs behind the panels, which no other interface offers."""

from .declaration import Kind, Parameter, for_panels
from .shared import HAND_OVER, ORTHOPHOTO, RUNNING

_ON_PROJECT = (ORTHOPHOTO, *RUNNING[1:], Parameter("project", Kind.TEXT, "", "", required=True))
_REVIEWER = Parameter("reviewer", Kind.TEXT, "", "")

ADOPT = for_panels(
    "adopt",
    "jobs.adopt:adopt",
    ORTHOPHOTO,
    RUNNING[0],
    Parameter("field", Kind.TEXT, "", ""),
    crowns=Kind.POLYGONS,
    output=Kind.OUTPUT_FOLDER,
)
IDENTIFY = for_panels("identify", "jobs.identify:identify", ORTHOPHOTO, project=Kind.TEXT)
JOIN_TILES = for_panels(
    "mosaic", "jobs.mosaic:write_mosaic", input=Kind.FOLDER, output=Kind.OUTPUT_FOLDER
)
LEARN = for_panels("learn", "jobs.learn:learn", *_ON_PROJECT, _REVIEWER)
LEARN_OUTLINES = for_panels(
    "learn_outlines",
    "jobs.learn_outlines:learn_outlines",
    *_ON_PROJECT,
    _REVIEWER,
    Parameter("view", Kind.TEXT, "", ""),
    Parameter("rest", Kind.FLAG, "", "", False),
)
IMPORT = for_panels(
    "import",
    "jobs.take_in:import_review",
    _REVIEWER,
    Parameter("stems_only", Kind.FLAG, "", "", False),
    project=Kind.TEXT,
    crowns=Kind.TEXT,
)
GROUP = for_panels(
    "group",
    "jobs.gallery:group",
    *_ON_PROJECT,
    view=Kind.TEXT,
    trait=Kind.TEXT,
    crown_id=Kind.NUMBER,
)
VARIED = for_panels("varied", "jobs.lookalikes:varied", *_ON_PROJECT)
OUTLINE = for_panels(
    "outline",
    "jobs.outline:outline_at",
    *_ON_PROJECT,
    Parameter("clicks", Kind.TEXT, "", "", "[]"),
    Parameter("steps", Kind.INTEGER, "", "", 0, limits=(-20, 20)),
    x=Kind.NUMBER,
    y=Kind.NUMBER,
)
PREPARE = for_panels("prepare", "jobs.outline:prepare_view", *_ON_PROJECT, bounds=Kind.TEXT)
REPAINT = for_panels("repaint", "jobs.repaint:repaint", HAND_OVER, output=Kind.OUTPUT_FOLDER)
SPECIES_LIST = for_panels("species_list", "jobs.species_list:species_list", table=Kind.TEXT)
