"""The desk of a review: what it shows, and what each key and button does."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.core import QgsProject
from qgis.gui import QgisInterface, QgsMapTool
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QFileDialog, QGridLayout, QVBoxLayout, QWidget

from ...mcrown_core.contract.legend import UNKNOWN
from ...mcrown_core.contract.merge import SPECIES
from ..engine.client import Engine
from ..layers import layers_of
from ..review import history, labels
from ..review.assistant import Assistant
from ..review.follower import Follower
from ..review.geometry import outline_of
from ..review.gestures import Gestures
from ..review.keys import Keys
from ..review.session import Session
from ..translation import tr
from .commands import Command, command_button
from .learn_report import LearnReport
from .legend_editor import LegendEditor
from .photo_key import PhotoKey
from .queue_bar import QueueBar
from .species_keys import SpeciesKeys
from .status import Activity, Notice

COLUMNS = 4


class ReviewPanel(QWidget):
    finished = pyqtSignal()
    export_wanted = pyqtSignal()

    def __init__(self, iface: QgisInterface, engine: Engine, session: Session) -> None:
        super().__init__()
        self.session, self._iface, self._canvas = session, iface, iface.mapCanvas()
        self.assistant = Assistant(session, engine)
        self.gestures = Gestures(self._canvas, session, self.assistant)
        self._follower = Follower(self._canvas, session.layer)
        self._keys = Keys(self, self._action_for)
        self._hidden: list[str] = []
        self.queue_bar = QueueBar(self._canvas, session, self.assistant)
        self.photo_key, self.species = PhotoKey(session), SpeciesKeys()
        self.legend_editor = LegendEditor(self, session, self.assistant)
        self.report = LearnReport(self, session, self.assistant)
        self.activity, self.notice = Activity(), Notice()
        self._commands = self._list_commands()
        self.buttons = {
            name: command_button(command, self._canvas) for name, command in self._commands.items()
        }
        self._lay_out()

        self.species.set_legend(session.legend)
        self.species.chosen.connect(self._label)
        self.species.typing_ended.connect(self._canvas.setFocus)
        session.legend_changed.connect(lambda: self.species.set_legend(session.legend))
        session.moved.connect(self._follow)
        session.said.connect(self.notice.say)
        session.layer.selectionChanged.connect(self._announce_selection)
        self.assistant.started.connect(self.activity.follow)

    def _list_commands(self) -> dict[str, Command]:
        session, use = self.session, self.gestures.use
        return {
            "accept": Command(
                tr("Accept"),
                tr("The species shown is right"),
                partial(self._label, None),
                ("A", "Enter"),
            ),
            "reject": Command(
                tr("No tree"),
                tr("Reject: this is not a tree"),
                partial(session.decide, "reject", labels.reject),
                ("X", "Del"),
            ),
            "unknown": Command(
                tr("Unknown"),
                tr("A tree whose species you cannot tell"),
                partial(self._label, UNKNOWN),
                ("U",),
            ),
            "dead": Command(
                tr("Dead"),
                tr("Mark the tree dead, or alive again. It keeps its species"),
                partial(session.decide, "condition", labels.toggle_dead, advance=False),
                ("H",),
            ),
            "bad": Command(
                tr("Bad"),
                tr("The outline is wrong. It is left out of learning until you redraw it"),
                partial(session.decide, "bad outline", labels.mark_bad_outline),
                ("B",),
            ),
            "back": Command(tr("Back"), tr("The crown before"), session.back, ("Left",)),
            "skip": Command(
                tr("Skip"), tr("The next crown, without deciding"), session.skip, ("Right", "Space")
            ),
            "undo": Command(
                tr("Undo"),
                tr("Take back the last step, even one from another day"),
                session.undo,
                ("Ctrl+Z",),
            ),
            "redo": Command(tr("Redo"), tr("Make an undone step again"), session.redo, ("Ctrl+Y",)),
            "split": Command(
                tr("Split"), tr("Cut a crown with a line"), partial(use, "split"), ("S",)
            ),
            "merge": Command(
                tr("Merge"),
                tr("Join the selection, or this crown and one you click"),
                partial(use, "merge"),
                ("M",),
            ),
            "redraw": Command(
                tr("Redraw"), tr("Draw this crown's outline anew"), partial(use, "redraw"), ("R",)
            ),
            "draw": Command(
                tr("Draw"), tr("Draw a new crown or area"), partial(use, "draw"), ("D",)
            ),
            "missed": Command(
                tr("Add tree"),
                tr("Click a missed tree to have it outlined"),
                partial(use, "missed"),
                ("T",),
            ),
            "similar": Command(
                tr("Similar"),
                tr("Select the unreviewed crowns that look like this one"),
                self.assistant.select_similar,
                ("F",),
            ),
            "complete": Command(
                tr("Complete"),
                tr("Mark an area as completely labelled"),
                partial(use, "complete"),
                ("C",),
            ),
            "learn": Command(
                tr("Learn"),
                tr("Teach from the reviewed crowns and predict the others again"),
                self.assistant.learn,
                ("L",),
            ),
            "legend": Command(
                tr("Legend…"), tr("Add, import, rename and merge species"), self.legend_editor.show
            ),
            "report": Command(
                tr("Accuracy…"), tr("How well the map has learnt, and its model"), self.report.show
            ),
            "colleague": Command(
                tr("Import…"),
                tr("Take in a colleague's reviewed crowns"),
                self._import,
            ),
            "export": Command(
                tr("Export…"),
                tr("Cut the reviewed crowns into tiles, to train a model on"),
                lambda: self.export_wanted.emit(),
            ),
            "finish": Command(
                tr("Finish"),
                tr("End the review. Everything is saved already"),
                lambda: self.finished.emit(),
            ),
        }

    def _lay_out(self) -> None:
        grid = QGridLayout()
        grid.setSpacing(2)
        for index, button in enumerate(self.buttons.values()):
            row, column = divmod(index, COLUMNS)
            last = index == len(self.buttons) - 1
            grid.addWidget(button, row, column, 1, COLUMNS - column if last else 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.setSpacing(4)
        layout.addWidget(self.queue_bar)
        layout.addWidget(self.photo_key)
        layout.addWidget(self.species, 1)
        layout.addWidget(self.activity)
        layout.addWidget(self.notice)
        layout.addLayout(grid)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _action_for(self, key: str) -> Callable[[], object] | None:
        """No key is ours while the desk is out of sight, or while QGIS's own tools are editing."""
        tool, active = self._canvas.mapTool(), self._iface.activeLayer()
        if self.visibleRegion().isEmpty() or (tool and tool.flags() & QgsMapTool.Flag.EditTool):
            return None
        if active is not None and active.isModified() and key in ("Ctrl+Z", "Ctrl+Y", "Del"):
            return None
        if key == "Esc":
            return self.gestures.cancel
        if self.gestures.drawing and key in ("Space", "Left", "Right", "Enter", "Del"):
            return None  # these pan the map, and must not move on in the middle of a drawing
        if key == "/":
            return self.species.search.setFocus
        if code := self.species.code_for(key):
            return partial(self._label, code)
        return next(
            (command.action for command in self._commands.values() if key in command.keys), None
        )

    def _label(self, code: str | None) -> None:
        ground = self.session.ground
        self.session.decide("label", lambda step, ids: labels.label(step, ground, ids, code))

    def _import(self) -> None:
        kinds = tr("Reviewed crowns") + " (*.gpkg *.geojson *.fgb *.shp)"
        title = tr("A colleague's reviewed crowns")
        if path := QFileDialog.getOpenFileName(self, title, str(self.session.folder), kinds)[0]:
            self.assistant.take_in(path)

    def _follow(self, move: bool) -> None:
        self._follower.show(self.session.crown and outline_of(self.session.crown), move)

    def _announce_selection(self) -> None:
        count = self.session.layer.selectedFeatureCount()
        text = tr(
            "{count} crowns are selected, and the next key labels them all. Ctrl+click changes "
            "the selection, Esc clears it."
        )
        self.notice.say(text.format(count=count) if count else "")

    def _tick(self, ids: list[str], on: bool) -> None:
        for node in filter(None, map(QgsProject.instance().layerTreeRoot().findLayer, ids)):
            node.setItemVisibilityChecked(on)

    def begin(self, news: str) -> None:
        # The raster's tint would hide the colours that tell species apart.
        shown = self._canvas.layers()
        self._hidden = [
            layer.id() for layer in layers_of(self.session.folder / SPECIES) if layer in shown
        ]
        self._tick(self._hidden, False)
        self._iface.setActiveLayer(self.session.layer)
        self.session.layer.removeSelection()
        for widget in (self._canvas, self):
            widget.installEventFilter(self._keys)
        self._canvas.setFocus()
        if not news and self.species.code_for("2") is None:
            news = tr("Add your species under Legend. The digit keys then assign them.")
        self.notice.say(news)

        def line_up() -> None:
            with self.session.store.reading() as tables:
                learnt = bool(history.rounds(tables))
            self.queue_bar.use_default_order(learnt)

        self.session.guarded(line_up)

    def end(self, repaint: bool) -> None:
        self._canvas.removeEventFilter(self._keys)
        self.session.layer.selectionChanged.disconnect(self._announce_selection)
        self._tick(self._hidden, True)
        self.photo_key.stop()
        self.gestures.close()
        self._follower.remove()
        self.assistant.close(repaint)
        self.session.close()
