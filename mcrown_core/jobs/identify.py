"""Check that an orthophoto is the one that a project was mapped on."""

from pathlib import Path
from typing import Any

from ..contract.messages import Message
from ..contract.project import read_state
from ..contract.reporting import RefusalError, Reporter
from ..geo.orthophoto import Orthophoto


def identify(reporter: Reporter, *, input: str, project: str) -> dict[str, Any]:
    image = read_state(Path(project)).image
    with Orthophoto(input, image.gsd_m) as orthophoto:
        if orthophoto.fingerprint != image.fingerprint:
            raise RefusalError(Message.PROJECT_OTHER_IMAGE, path=input, name=Path(image.path).name)
        return {"path": orthophoto.identity.path}
