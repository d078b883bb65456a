"""Each job, declared once. The command line, the Python API and Processing are built from this."""

from .declaration import QUOTED, Job, Kind, Parameter
from .inventory import ASSESS, DELIVER, SAMPLE, STANDS, STEMS
from .mapping import CROWN_SCALES, DOCTOR, ESTIMATE, MAP
from .remeasuring import REMEASURE
from .reviewing import (
    ADOPT,
    GROUP,
    IDENTIFY,
    IMPORT,
    JOIN_TILES,
    LEARN,
    LEARN_OUTLINES,
    OUTLINE,
    PREPARE,
    REPAINT,
    SPECIES_LIST,
    VARIED,
)
from .scanning import CLOUD, CLOUD_ENDINGS
from .shared import BANDS, BUNDLED_MODELS, SHOWN, SOURCE_NOTE
from .teaching import CLASSIFY, TEACH
from .training import EXPORT, SCORE, TRAIN

__all__ = [
    "BANDS",
    "BUNDLED_MODELS",
    "CLOUD_ENDINGS",
    "CROWN_SCALES",
    "JOBS",
    "QUOTED",
    "SHOWN",
    "SOURCE_NOTE",
    "Job",
    "Kind",
    "Parameter",
]

JOBS = {
    job.name: job
    for job in (
        *(MAP, REMEASURE, ESTIMATE, TEACH, CLASSIFY, EXPORT, TRAIN, SCORE),
        *(STEMS, STANDS, SAMPLE, ASSESS, DELIVER, CLOUD, DOCTOR),
        *(ADOPT, IDENTIFY, IMPORT, LEARN, LEARN_OUTLINES, GROUP, VARIED),
        *(OUTLINE, PREPARE, REPAINT, SPECIES_LIST, JOIN_TILES),
    )
}
