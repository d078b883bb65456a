"""What a project has learnt since its last map, so that regions, later runs and the click agree."""

import json
from itertools import count
from pathlib import Path
from typing import Any

from ..contract.jobs import CROWN_SCALES
from ..contract.merge import MODELS, OUTLINES
from ..contract.steps import DONE, LEARN, MAP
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


def latest_model(project: Project, *actions: str) -> str:
    """Give the model of the last of these steps whose file is still there, or else the map's."""
    files = (project.folder.path / step["model"] for step in steps_since_map(project, *actions))
    return str(next(filter(Path.exists, files), None) or project.model())


def species_mistakes(project: Project) -> dict[int, str]:
    """Give, by crown id, the wrong species that the last Learn gave to labels that it held out."""
    for step in steps_since_map(project, LEARN):
        if step["examples"]:
            return {int(k): code for k, code in step.get("mistakes", {}).get("species", {}).items()}
    return {}


def new_model_name(project: Project, stem: str) -> str:
    """Each round of learning keeps its model in the map's folder, for an undo to bring back."""
    names = (f"{MODELS}/{stem}-{number}.safetensors" for number in count(1))
    return next(name for name in names if not (project.folder.path / name).exists())


def kept_settings(project: Project) -> dict[str, Any]:
    """Give the crown settings of the last Learn outlines, or else of the last map, and their network."""
    record = project.record
    scale = {"scale": CROWN_SCALES.get(record.get("crown_size", ""), 1.0)}  # all that version 1 has
    mapped = {
        "base_hash": record.get("base_hash", record.get("model_hash")),
        "settings": record.get("crown_settings", scale),
    }
    return next(iter(steps_since_map(project, OUTLINES)), mapped)
