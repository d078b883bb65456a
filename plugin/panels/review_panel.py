"""The panel of a review: what it shows, and what each key and button does."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.core import QgsMapLayer, QgsProject
from qgis.gui import QgisInterface, QgsMapTool
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QFileDialog, QHBoxLayout, QTabBar, QVBoxLayout, QWidget

from ...mcrown_core.contract.legend import DEAD, UNKNOWN
from ...mcrown_core.contract.merge import SPECIES
from ...mcrown_core.contract.traits import SPECIES_TRAIT, TRAITS
from ..engine.client import Engine
from ..layers import layers_of
from ..review import history, labels
from ..review.assistant import Assistant
from ..review.follower import Follower
from ..review.geometry import outline_of
from ..review.gestures import Gestures
from ..review.keys import Keys
from ..review.labels import Answer, Verdict
from ..review.pictures import Pictures
from ..review.session import Session
from ..translation import tr
from .commands import Command, command_button
from .gallery_dock import GalleryDock
from .learn_report import LearnReport
from .legend_editor import LegendEditor
from .model_picker import remember_model
from .photo_key import PhotoKey
from .queue_bar import QueueBar
from .review_buttons import button_groups
from .species_keys import SpeciesKeys
from .status import Activity, Notice

SIZE_KEYS = {"+": 1, "=": 1, "-": -1}  # = is on the key of + without Shift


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
        self._covered: list[QgsMapLayer] | None = None  # the map's layers, while they are hidden
        self._pictures = Pictures(session.orthophoto, session.layer.crs())
        self.gallery = GalleryDock(iface.mainWindow(), session, self.assistant, self._pictures)
        self.photo_key, self.species = PhotoKey(session, self._pictures), SpeciesKeys()
        self.traits = QTabBar()
        self.legend_editor = LegendEditor(self, session, self.assistant)
        self.report = LearnReport(self, session, self.assistant)
        self.activity, self.notice = Activity(), Notice()
        self._commands = self._list_commands()
        self.buttons = {
            name: command_button(command, self._canvas) for name, command in self._commands.items()
        }
        self._lay_out()

        self.species.set_legend(session.classes)
        self.species.chosen.connect(self._label)
        self.species.typing_ended.connect(self._canvas.setFocus)
        self.traits.currentChanged.connect(self._turn)
        self._keys.released.connect(self._uncover)
        self._canvas.mapToolSet.connect(self._show_tool)
        self.gallery.left.connect(self._canvas.setFocus)  # or the keys would go to some other dock
        self.gestures.clicked.connect(lambda: self.gallery.take_keys(False))
        for taught in (self.assistant.learnt, self.assistant.outlined):
            taught.connect(lambda: session.guarded(self._offer_model))
        session.legend_changed.connect(lambda: self.species.set_legend(session.classes))
        session.moved.connect(self._follow)
        session.said.connect(self.notice.say)
        session.layer.selectionChanged.connect(self._announce_selection)
        self.assistant.started.connect(self.activity.follow)

    def _list_commands(self) -> dict[str, Command]:
        session = self.session
        tools = {
            "missed": (tr("Click"), tr("Click a tree to have it outlined"), "T", "click"),
            "merge": (
                tr("Merge"),
                tr("Join the crowns that you drag across, or the selection"),
                "M",
                "mActionMergeFeatures.svg",
            ),
            "split": (tr("Split"), tr("Cut a crown with a line"), "S", "mActionSplitFeatures.svg"),
            "draw": (
                tr("Draw"),
                tr("Draw round a tree or an area"),
                "D",
                "mActionCapturePolygon.svg",
            ),
            "redraw": (
                tr("Redraw"),
                tr("Draw this crown's outline anew"),
                "R",
                "mActionReshape.svg",
            ),
            "complete": (
                tr("Complete"),
                tr("Mark an area as completely labelled"),
                "C",
                "mActionSelectRectangle.svg",
            ),
        }
        return {
            name: Command(title, text, partial(self._use, name), (key,), icon)
            for name, (title, text, key, icon) in tools.items()
        } | {
            "accept": Command(
                tr("Accept"), tr("What is shown is right"), self._accept, ("A", "Enter"), "accept"
            ),
            "reject": Command(
                tr("No tree"),
                tr("Reject: this is not a tree"),
                partial(self._label, Verdict.NO_TREE),
                ("X", "Del"),
                "reject",
            ),
            "unknown": Command(
                tr("Unknown"),
                tr("A tree whose species you cannot tell"),
                partial(self._label, UNKNOWN),
                ("U",),
                "unknown",
            ),
            "dead": Command(
                tr("Dead"),
                tr("Mark the tree dead, or alive again. It keeps its species"),
                self._toggle_dead,
                ("H",),
                "dead",
            ),
            "bad": Command(
                tr("Bad"),
                tr("The outline is wrong. It is left out of learning until you redraw it"),
                partial(self._label, Verdict.BAD_OUTLINE),
                ("B",),
                "mIconWarning.svg",
            ),
            "back": Command(
                tr("Back"), tr("The crown before"), session.back, ("Left",), "mActionArrowLeft.svg"
            ),
            "skip": Command(
                tr("Skip"),
                tr("The next crown, without deciding"),
                session.skip,
                ("Right", "Space"),
                "mActionArrowRight.svg",
            ),
            "undo": Command(
                tr("Undo"),
                tr("Take back the last step, even one from another day"),
                session.undo,
                ("Ctrl+Z",),
                "mActionUndo.svg",
            ),
            "redo": Command(
                tr("Redo"),
                tr("Make an undone step again"),
                session.redo,
                ("Ctrl+Y",),
                "mActionRedo.svg",
            ),
            "hide": Command(
                tr("Hide"),
                tr("Hold to see the imagery alone"),
                self._cover,
                ("V",),
                "mActionHideAllLayers.svg",
            ),
            "gallery": Command(
                tr("Gallery"),
                tr("Judge a page of crowns at a time"),
                self.gallery.toggle,
                ("G",),
                "gallery",
            ),
            "similar": Command(
                tr("Similar"),
                tr("Show the crowns that look like this one in the gallery"),
                self.gallery.show_similar,
                ("F",),
                "mActionZoomToSelected.svg",
            ),
            "learn": Command(
                tr("Learn"),
                tr("Teach from the reviewed crowns and predict the others again"),
                self.assistant.learn,
                ("L",),
                "teach",
            ),
            "outlines": Command(
                tr("Learn outlines"),
                tr("Fit the outlines to your reviewed crowns, and outline the untouched ones anew"),
                self._learn_outlines,
                icon="train",
            ),
            "legend": Command(
                tr("Legend…"),
                tr("Add, import, rename, order and merge classes"),
                self.legend_editor.show,
                icon="mActionAddLegend.svg",
            ),
            "report": Command(
                tr("Accuracy…"),
                tr("How well the map has learnt, and its model"),
                self.report.show,
                icon="score",
            ),
            "colleague": Command(
                tr("Import…"),
                tr("Take in a colleague's reviewed crowns"),
                self._import,
                icon="mActionSharingImport.svg",
            ),
            "export": Command(
                tr("Export…"),
                tr("Cut the reviewed crowns into tiles, to train a model on"),
                lambda: self.export_wanted.emit(),
                icon="export",
            ),
            "finish": Command(
                tr("Finish"),
                tr("End the review. Everything is saved already"),
                lambda: self.finished.emit(),
            ),
        }

    def _lay_out(self) -> None:
        for title in (tr("Species"), tr("Condition")):
            self.traits.setTabToolTip(self.traits.addTab(title), tr("What the keys label (K)"))
        self.traits.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.traits.setUsesScrollButtons(False)
        for name in self.gestures.tools:
            self.buttons[name].setCheckable(True)
        hide = self.buttons["hide"]  # it acts for as long as it is held
        hide.clicked.disconnect()
        hide.pressed.connect(self._cover)
        hide.released.connect(self._uncover)
        heading = QHBoxLayout()
        heading.addWidget(self.traits, 2)
        heading.addWidget(self.buttons["legend"], 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.setSpacing(3)
        layout.addWidget(self.queue_bar)
        layout.addWidget(self.photo_key)
        layout.addLayout(heading)
        layout.addWidget(self.species, 1)
        layout.addWidget(self.activity)
        layout.addWidget(self.notice)
        layout.addLayout(button_groups(self.buttons))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _action_for(self, key: str) -> Callable[[], object] | None:
        """No key is ours while the panel is out of sight, or while QGIS's own tools are editing."""
        tool, active, sketch = (
            self._canvas.mapTool(),
            self._iface.activeLayer(),
            self.gestures.sketch,
        )
        if self.visibleRegion().isEmpty() or (tool and tool.flags() & QgsMapTool.Flag.EditTool):
            return None
        if active is not None and active.isModified() and key in ("Ctrl+Z", "Ctrl+Y", "Del"):
            return None
        if self.gallery.has_keys and (action := self.gallery.action_for(key)):
            return action
        if sketch and (
            key == "Space" or (sketch.under_way and key in ("Left", "Right", "Enter", "Del"))
        ):
            return None  # these pan the map, and must not move on in the middle of a drawing
        actions: dict[str, Callable[[], object]] = {
            "Esc": self.gestures.cancel,
            "/": self.species.search.setFocus,
            "K": lambda: self.traits.setCurrentIndex(1 - self.traits.currentIndex()),
            **{
                each: command.action for command in self._commands.values() for each in command.keys
            },
        }
        if self.gestures.tool == "missed" and key in SIZE_KEYS:
            return partial(self.gestures.outliner.resize, SIZE_KEYS[key])
        code = self.species.code_for(key)
        return partial(self._label, code) if code else actions.get(key)

    def _label(self, answer: Answer) -> None:
        """After a new tree is labelled, the map stays there for the next one."""
        session = self.session
        if answer == UNKNOWN and session.trait != SPECIES_TRAIT:
            return
        if self.gallery.has_keys:
            self.gallery.name(answer)
        else:
            action = answer.value if isinstance(answer, Verdict) else "label"
            save = partial(labels.save, ground=session.ground, answer=answer, trait=session.trait)
            session.decide(action, save, advance=self.gestures.tool not in ("draw", "missed"))

    def _accept(self) -> None:
        if self.gallery.has_keys:
            self.gallery.confirm()
        else:
            self._label(None)

    def _toggle_dead(self) -> None:
        if self.gallery.has_keys:
            self.gallery.name(DEAD)
        else:
            self.session.decide("condition", labels.toggle_dead, advance=False)

    def _learn_outlines(self) -> None:
        view = self._canvas.mapSettings().outputExtentToLayerExtent(
            self.session.layer, self._canvas.extent()
        )
        self.assistant.learn_outlines(view.asWktPolygon())

    def _offer_model(self) -> None:
        with self.session.store.reading() as tables:
            if model := history.latest_model(tables):
                remember_model(str(self.session.folder / model))

    def _turn(self, index: int) -> None:
        self.session.turn_to(list(TRAITS.values())[index])
        self.buttons["unknown"].setEnabled(self.session.trait == SPECIES_TRAIT)

    def _use(self, tool: str) -> None:
        self.gallery.take_keys(False)
        self.gestures.use(tool)
        self._show_tool()

    def _show_tool(self) -> None:
        for name in self.gestures.tools:
            self.buttons[name].setChecked(name == self.gestures.tool)

    def _cover(self) -> None:
        """Show the imagery alone. The layer tree is left as it is, so the project does not change."""
        if self._covered is None:
            self._covered = self._canvas.layers()
            self._canvas.setLayers([self.session.orthophoto])
            self._show_marks(False)

    def _uncover(self) -> None:
        if self._covered is not None:
            self._canvas.setLayers([layer for layer in self._covered if not sip.isdeleted(layer)])
            self._covered = None
            self._show_marks(True)

    def _show_marks(self, shown: bool) -> None:
        self._follower.set_visible(shown)
        self.gallery.grid.outlined = shown
        self.gallery.grid.viewport().update()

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
        self._iface.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, self.gallery)
        self.gallery.hide()
        for widget in (self._canvas, self, self.gallery.grid):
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
        self._uncover()
        self._canvas.removeEventFilter(self._keys)
        self._canvas.mapToolSet.disconnect(self._show_tool)
        self.session.layer.selectionChanged.disconnect(self._announce_selection)
        self._tick(self._hidden, True)
        self._iface.removeDockWidget(self.gallery)
        self.gallery.deleteLater()
        self._pictures.stop()
        self.gestures.close()
        self._follower.remove()
        self.assistant.close(repaint)
        self.session.close()
