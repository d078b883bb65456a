"""The panel of a review: what it shows, and what each key and button does."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.core import QgsMapLayer, QgsProject
from qgis.gui import QgisInterface, QgsMapTool
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QFileDialog, QHBoxLayout, QTabBar, QVBoxLayout, QWidget

from ...mcrown_core.contract.legend import DEAD, NOT_A_SPECIES, UNKNOWN, LegendClass, current_code
from ...mcrown_core.contract.merge import SPECIES
from ...mcrown_core.contract.traits import SPECIES_TRAIT, TRAITS
from ..engine.client import Engine
from ..layers import layers_of
from ..review import history, labels, legends
from ..review.assistant import Assistant
from ..review.follower import Follower
from ..review.geometry import outline_of
from ..review.gestures import Gestures
from ..review.keys import Keys
from ..review.labels import Answer, Verdict
from ..review.pictures import Pictures
from ..review.session import Session
from ..translation import tr
from .commands import action_for, command_button
from .gallery_dock import GalleryDock
from .learn_report import LearnReport
from .legend_editor import LegendEditor
from .model_picker import remember_model
from .photo_key import PhotoKey
from .queue_bar import QueueBar
from .review_commands import button_groups, review_commands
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
        self.photo_key, self.species = PhotoKey(session, self._pictures), SpeciesKeys(can_add=True)
        self.traits = QTabBar()
        self.legend_editor = LegendEditor(self, session, self.assistant)
        self.report = LearnReport(self, session, self.assistant)
        self.activity, self.notice, self.advice = Activity(), Notice(), Notice()
        self._has_learnt = False
        self._commands = review_commands(self)
        self.buttons = {
            name: command_button(command, self._canvas) for name, command in self._commands.items()
        }
        self._lay_out()

        self.species.set_legend(session.classes)
        self.species.chosen.connect(self.label)
        self.species.added.connect(self._add_and_label)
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
        session.said.connect(self._say)
        session.legend_changed.connect(self._advise)
        self.assistant.learnt.connect(self._note_learning)
        session.layer.selectionChanged.connect(self._announce_selection)
        self.assistant.started.connect(self.activity.follow)

    def _lay_out(self) -> None:
        for title in (tr("Species"), tr("Condition")):
            self.traits.setTabToolTip(self.traits.addTab(title), tr("What the keys label (K)"))
        self.traits.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.traits.setUsesScrollButtons(False)
        for name in self.gestures.tools:
            self.buttons[name].setCheckable(True)
        hide = self.buttons["hide"]  # it acts for as long as it is held
        hide.clicked.disconnect()
        hide.pressed.connect(self.cover)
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
        layout.addWidget(self.advice)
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
        }
        if self.gestures.tool == "missed" and key in SIZE_KEYS:
            return partial(self.gestures.outliner.resize, SIZE_KEYS[key])
        code = self.species.code_for(key)
        return (
            partial(self.label, code)
            if code
            else actions.get(key) or action_for(self._commands, key)
        )

    def label(self, answer: Answer) -> None:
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

    def _add_and_label(self, code: str) -> None:
        session, new = self.session, [LegendClass.of_code(code)]
        if session.edit("legend", lambda step: legends.import_classes(step, new, session.trait)):
            session.go()
            self.label(current_code(session.classes, code))

    def _say(self, text: str, problem: bool = False) -> None:
        self.notice.say(text, problem)
        self._advise()

    def _note_learning(self) -> None:
        self._has_learnt = True
        self._advise()

    def _advise(self) -> None:
        """While there is nothing else to say, say what comes next."""
        if self._has_learnt:
            text = tr("Check the model's answers in the Gallery, and Learn again. Then Finish.")
        elif any(entry.code not in (DEAD, *NOT_A_SPECIES) for entry in self.session.legend):
            text = tr("Label ten crowns of each species with the digit keys. Then press Learn.")
        else:
            text = tr("To give this crown a species, press / and type its name, and then Enter.")
        shown = not self.notice.text() and self.session.trait == SPECIES_TRAIT
        self.advice.say(text if shown else "")

    def accept(self) -> None:
        if self.gallery.has_keys:
            self.gallery.confirm()
        else:
            self.label(None)

    def toggle_dead(self) -> None:
        if self.gallery.has_keys:
            self.gallery.name(DEAD)
        else:
            self.session.decide("condition", labels.toggle_dead, advance=False)

    def learn_outlines(self) -> None:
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

    def use_tool(self, tool: str) -> None:
        self.gallery.take_keys(False)
        self.gestures.use(tool)
        self._show_tool()

    def _show_tool(self) -> None:
        for name in self.gestures.tools:
            self.buttons[name].setChecked(name == self.gestures.tool)

    def cover(self) -> None:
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

    def import_review(self) -> None:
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
        self._say(text.format(count=count) if count else "")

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

        def line_up() -> None:
            with self.session.store.reading() as tables:
                self._has_learnt = bool(history.rounds(tables))
            self.queue_bar.use_default_order(self._has_learnt)

        if self.session.guarded(line_up):
            self._say(news)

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
