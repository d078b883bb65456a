"""Check that an orthophoto is the one that a project was mapped on."""

from pathlib import Path
from typing import Any

from ..contract.reporting import Reporter
from ..geo.bands import ANY_BANDS
from ..project.folder import orthophoto_of


def identify(reporter: Reporter, *, input: str, project: str) -> dict[str, Any]:
    with orthophoto_of(Path(project), input, ANY_BANDS) as orthophoto:
        return {"path": orthophoto.identity.path}
