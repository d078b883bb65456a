"""What a project keeps of how its crowns are outlined, so that regions, later runs and the click agree."""

import json
from typing import Any

from ..contract.jobs import CROWN_SCALES
from ..contract.merge import OUTLINES
from ..contract.steps import DONE, MAP
from .project import Project


def steps_since_map(project: Project, *actions: str) -> list[dict[str, Any]]:
    """Give the details of these steps that stand since the last map, the latest first."""
    rows = project.query(
        """SELECT details FROM history WHERE action IN (SELECT value FROM json_each(?)) AND state = ?
        AND id > (SELECT coalesce(max(id), 0) FROM history WHERE action = ?) ORDER BY id DESC""",
        json.dumps(actions),
        DONE,
        MAP,
    )
    return [json.loads(details) for (details,) in rows]


def kept_settings(project: Project) -> dict[str, Any]:
    """Give the crown settings of the last Learn outlines, or else of the last map, and their network."""
    record = project.record
    scale = {"scale": CROWN_SCALES.get(record.get("crown_size", ""), 1.0)}  # all that version 1 has
    mapped = {
        "base_hash": record.get("base_hash", record.get("model_hash")),
        "settings": record.get("crown_settings", scale),
    }
    return next(iter(steps_since_map(project, OUTLINES)), mapped)
