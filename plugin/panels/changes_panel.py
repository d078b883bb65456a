"""The panel in which a person settles what became of each tree between two flights."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import QgsPointXY, QgsRasterLayer
from qgis.gui import QgisInterface
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QProgressBar, QVBoxLayout, QWidget

from ...mcrown_core.contract import change_layer
from ...mcrown_core.contract.change_layer import DIED, GONE, LOOKS, NEW, REASONS, SAME, UNCERTAIN
from ...mcrown_core.contract.legend import class_of
from ...mcrown_core.contract.merge import MOSAIC
from ...mcrown_core.contract.project import ProjectImage, read_state
from ...mcrown_core.contract.steps import Row, Step
from ..engine.client import Engine
from ..layers import layers_of, show_file
from ..loaded_maps import orthophoto_of
from ..review.assistant import Assistant
from ..review.change_queue import ChangeQueue, Wanted
from ..review.follower import Follower
from ..review.geometry import outline_of
from ..review.keys import Keys
from ..review.session import Session
from ..translation import tr
from .both_dates import BothDates
from .commands import (
    Command,
    action_for,
    button_grid,
    command_button,
    finish_command,
    queue_commands,
)
from .status import Notice


def _earlier_image(flights: dict[str, Any]) -> QgsRasterLayer | None:
    """The layer in the QGIS project if there is one, as that shows the bands that the user chose."""
    path = Path(flights["old_image"])
    if loaded := orthophoto_of(ProjectImage(str(path), "", None, 1)):
        return loaded
    file = Path(flights["old_map"]).with_name(MOSAIC) if path.is_dir() else path
    return QgsRasterLayer(str(file), path.stem) if file.is_file() else None


def _size_text(area_m2: float | None, height_m: float | None) -> str:
    sizes = ((area_m2, "{:.1f} m²"), (height_m, "{:.1f} m"))
    return ", ".join(form.format(size) for size, form in sizes if size is not None) or "-"


class ChangesPanel(QWidget):
    finished = pyqtSignal()

    def __init__(
        self, iface: QgisInterface, engine: Engine, session: Session, flights: dict[str, Any]
    ) -> None:
        super().__init__()
        self.session, self.queue, self._flights = session, ChangeQueue(session), flights
        self._iface, self._canvas = iface, iface.mapCanvas()
        self._assistant = Assistant(session, engine)  # it repaints the species raster at the end
        self._follower = Follower(self._canvas, session.layer)
        self._keys = Keys(self, self._action_for)
        units = read_state(session.store.path).image.unit_m / flights["old_unit_m"]
        self.dates, self._before = BothDates(iface, session.layer, units), None
        self.wanted, self.done = QComboBox(), QProgressBar()
        self.wanted.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keys stay with the review
        self.wanted.addItem(tr("All changes"), Wanted.CHANGED)
        for change in (DIED, GONE, NEW, UNCERTAIN, SAME):
            self.wanted.addItem(tr(LOOKS[change][0]), Wanted[change.upper()])
        self.question, self.notice = Notice(), Notice()
        self._commands = self._list_commands()
        self.buttons = {
            name: command_button(command, self._canvas) for name, command in self._commands.items()
        }
        layout = QVBoxLayout(self)
        for widget in (self.wanted, self.done):
            layout.addWidget(widget)
        layout.addLayout(button_grid(self.buttons))
        for widget in (self.question, self.notice):
            layout.addWidget(widget)
        layout.addStretch()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        self.wanted.activated.connect(lambda: self.queue.line_up(self.wanted.currentData()))
        self.queue.moved.connect(self._show)
        session.said.connect(self.notice.say)
        session.edited.connect(self._repaint)

    def _list_commands(self) -> dict[str, Command]:
        queue = self.queue

        def verdict(change: str, help: str, key: str) -> Command:
            return Command(tr(LOOKS[change][0]), help, partial(self._settle, change), (key,))

        return {
            "accept": Command(
                tr("Accept"),
                tr("The change shown is right"),
                partial(self._settle, None),
                ("A", "Enter"),
            ),
            SAME: verdict(SAME, tr("The tree stands as it did"), "S"),
            DIED: verdict(DIED, tr("It was alive, and now stands dead"), "D"),
            GONE: verdict(GONE, tr("It was felled or has fallen. Its crown leaves the map"), "G"),
            NEW: verdict(NEW, tr("It was not there before"), "N"),
            UNCERTAIN: verdict(UNCERTAIN, tr("The images do not tell"), "U"),
            "reject": Command(
                tr("No tree"),
                tr("It is a tree at neither date"),
                partial(queue.decide, change_layer.dismiss),
                ("X", "Del"),
            ),
            **queue_commands(
                partial(queue.move, -1),
                queue.skip,
                partial(queue.replay, True),
                partial(queue.replay, False),
            ),
            "finish": finish_command(self.finished.emit),
        }

    def _settle(self, change: str | None) -> None:
        def verdict(step: Step, ids: list[int]) -> None:
            change_layer.settle(step, ids, change)

        self.queue.decide(verdict)

    def _action_for(self, key: str) -> Callable[[], object] | None:
        """No key is ours while the panel is out of sight, or while QGIS's own tools are editing."""
        active = self._iface.activeLayer()
        if self.visibleRegion().isEmpty() or (active is not None and active.isEditable()):
            return None
        return action_for(self._commands, key)

    def _repaint(self) -> None:
        for layer in layers_of(self.queue.file):
            layer.triggerRepaint()

    def _describe(self, row: Row) -> str:
        entry = class_of(self.session.legend, row["species"])
        name = tr(LOOKS[row["change"]][0]) if row["change"] in LOOKS else row["change"]
        lines = [
            tr("Crown {id}: {species}").format(id=row["id"], species=entry.name if entry else "?"),
            tr("{reviewer} says: {change}").format(reviewer=row["reviewer"], change=name)
            if row["reviewer"]
            else tr("Proposed: {change}").format(change=name),
            tr(REASONS[row["reason"]]) if row["reason"] in REASONS else "",
            tr("Before: {name}").format(
                name=_size_text(row["area_before_m2"], row["height_before_m"])
            ),
            tr("After: {name}").format(
                name=_size_text(row["area_after_m2"], row["height_after_m"])
            ),
        ]
        return "\n".join(filter(None, lines))

    def _show(self) -> None:
        queue, row = self.queue, self.queue.current
        self.done.setRange(0, max(1, queue.total))
        self.done.setValue(queue.settled)
        self.done.setFormat(
            tr("{done} of {total} settled").format(done=queue.settled, total=queue.total)
        )
        if row:
            self.question.say(self._describe(row))
        elif queue.settled < queue.total:
            self.question.say(tr("Some changes were skipped. Press Skip to go through them."))
        else:
            self.question.say(tr("No change is left to settle."))
        if self._before is None or sip.isdeleted(self._before):
            self._before = _earlier_image(self._flights)
            self.dates.set_images(self._before, self.session.orthophoto)
        if self._before is None:
            text = tr("Add the earlier orthophoto, {name}, to the project to see it here.")
            self.notice.say(text.format(name=self._flights["old_image"]), problem=True)
        outline = outline_of(row) if row else None
        self._follower.show(outline, move=True)
        self.dates.show_tree(outline, row and QgsPointXY(row["x_before"], row["y_before"]))

    def begin(self, news: str) -> None:
        if not layers_of(self.queue.file):
            show_file(self.queue.file, tr("Changes"))
        self._iface.setActiveLayer(layers_of(self.queue.file)[0])
        for widget in (self._canvas, self, *self.dates.views):
            widget.installEventFilter(self._keys)
        self._canvas.setFocus()
        self.notice.say(news)
        self.queue.line_up(Wanted.CHANGED)

    def end(self, repaint: bool) -> None:
        self._canvas.removeEventFilter(self._keys)
        self._follower.remove()
        self.dates.shut_down()
        for layer in layers_of(self.queue.file):
            layer.reload()
        self._assistant.close(repaint)
        self.session.close()
