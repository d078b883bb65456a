"""The earlier flight's project."""

from pathlib import Path

from ..contract.change_layer import CHANGES, NOT_IMAGED, attach_changes, stored_crown
from ..contract.jobs import BUNDLED_MODELS
from ..contract.merge import OUTLINES
from ..contract.messages import Message
from ..contract.project import CROWNS, connected
from ..contract.reporting import RefusalError
from ..contract.steps import LEARN, Step
from ..project.learning import steps_since_map
from ..project.project import WEIGHTS, Project


class EarlierProject(Project):
    """It is read from a copy, so not even an upgrade or a measurement changes the original.

    The copy also holds the trees that its own flight missed, because the new flight may show them.
    """

    def __init__(self, path: Path, copy: Path) -> None:
        self._copy = copy
        super().__init__(path)

    def _refresh(self) -> None:
        self.readable = self._copy
        self._copy.unlink(missing_ok=True)
        with connected(self.path) as database:
            database.execute("VACUUM INTO ?", (str(self._copy),))
        super()._refresh()
        with connected(self._copy) as database:
            step = Step(database, "")
            if attach_changes(database, self.path):
                database.execute("BEGIN")
                for row in step.rows(CHANGES, "change = ?", NOT_IMAGED, columns="id"):
                    if crown := stored_crown(step, row["id"]):
                        step.put(CROWNS, crown)
                database.execute("COMMIT")
            if not step.count(CROWNS, "area_m2 > 0"):
                raise RefusalError(Message.NOTHING_TO_FOLLOW, path=self.path)

    def image(self) -> str:
        """Where its orthophoto is, which may have moved with the folder."""
        recorded = self.state.image.path
        if not (path := next(filter(Path.exists, self.places_of(recorded)), None)):
            raise RefusalError(Message.OLD_IMAGE_MISSING, name=recorded)
        return str(path)

    def latest_model(self) -> str:
        """That of the last Learn or Learn outlines, unless the folder has been mapped again since."""
        if not (rounds := steps_since_map(self, LEARN, OUTLINES)):
            path = Path(self.model())
            return (
                path.stem if path.parent == WEIGHTS and path.stem in BUNDLED_MODELS else str(path)
            )
        name = rounds[0]["model"]
        if not (self.folder.path / name).exists():
            raise self._missing(name)
        return str(self.folder.path / name)
