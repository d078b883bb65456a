"""One review: a project's layer, its queue, and the gestures that change them. No widgets."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication, QgsRasterLayer, QgsTask, QgsVectorLayer
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from ...mcrown_core.contract.legend import Legend
from ...mcrown_core.contract.merge import OutputFolder
from ...mcrown_core.contract.ordering import Order
from ...mcrown_core.contract.project import CROWNS, read_state
from ...mcrown_core.contract.reporting import RefusalError
from ...mcrown_core.contract.steps import Row, Step, Tables
from ...mcrown_core.contract.styles import crowns_style, write_style
from ...mcrown_core.contract.traits import SPECIES_TRAIT, Trait
from ..layers import colour_by, layers_of, restyle, shows_legend
from ..translation import message_text, tr
from . import history
from .geometry import Ground
from .outside_edits import absorb
from .queue import Filter, Queue
from .store import ReviewError, Store

RELOAD_MS = 1500  # QGIS's counts and open tables are refreshed in a pause, not at every key
SWEEP_BAND_CROWNS = 4
LARGE_STEP = 2000  # rows. Such a step is undone and redone in the background.

_tasks: list[QgsTask] = []  # a task without a Python reference is lost


class Session(QObject):
    moved = pyqtSignal(bool)  # the current crown or its row changed; True to follow it
    edited = pyqtSignal()
    legend_changed = pyqtSignal()  # or the trait
    trait_changed = pyqtSignal()
    said = pyqtSignal(str, bool)  # True for a problem

    def __init__(self, layer: QgsVectorLayer, orthophoto: QgsRasterLayer, store: Store) -> None:
        super().__init__()
        self.layer, self.orthophoto, self.store = layer, orthophoto, store
        state = read_state(store.path)
        self.ground = Ground(layer.dataProvider().crs(), state.image.unit_m)
        self.trait = SPECIES_TRAIT  # what the keys label
        with store.reading() as tables:
            self.legend: Legend = tables.classes(SPECIES_TRAIT)
        self.classes = self.legend  # of that trait
        self.crown: Row | None = None
        self.reviewed = self.total = 0
        self.busy = False  # with an import, or with undoing a large step
        self.order, self.filter = Order.UNSURE, Filter()
        self.queue: Queue | None = None
        if not shows_legend(layer, self.legend):
            restyle(store.path, self.legend)
        self._touched: set[int] = set()
        self._reshaped = False
        self._reload = QTimer(self)
        self._reload.setSingleShot(True)
        self._reload.timeout.connect(self._reload_layer)
        layer.committedAttributeValuesChanges.connect(self._note_attributes)
        layer.committedGeometriesChanges.connect(self._note_shapes)
        layer.committedFeaturesAdded.connect(self._note_new)
        layer.committedFeaturesRemoved.connect(self._note_shapes)
        layer.afterCommitChanges.connect(self._absorb)

    @property
    def folder(self) -> Path:
        return self.store.path.parent

    @property
    def crown_id(self) -> int | None:
        return self.crown["fid"] if self.crown else None

    def guarded(self, work: Callable[[], object]) -> bool:
        """Do the work, and give whether it succeeded. If it is refused, tell the user why."""
        try:
            work()
        except ReviewError as error:
            self.said.emit(str(error), True)
        except RefusalError as refusal:
            self.said.emit(message_text(refusal.message, refusal.values), True)
        else:
            return True
        return False

    def read(self, query: Callable[[Tables], list[Row]]) -> list[Row]:
        """Give the query's rows. If the project cannot be read, say why and give none."""
        found: list[Row] = []

        def look() -> None:
            with self.store.reading() as tables:
                found.extend(query(tables))

        self.guarded(look)
        return found

    # Moving

    def go(
        self, move: Callable[[Queue, Tables], object] | None = None, follow: bool = True
    ) -> None:
        """Move in the queue, or only look again at where we are."""

        def look() -> None:
            with self.store.reading() as tables:
                if self.queue and move:
                    move(self.queue, tables)
                current = self.queue and self.queue.current
                self.crown = tables.row(CROWNS, current) if current else None
                self.total = tables.count(CROWNS)
                self.reviewed = self.total - tables.count(CROWNS, self.trait.unreviewed)
                legends = tables.classes(SPECIES_TRAIT), tables.classes(self.trait)
            if legends != (self.legend, self.classes):
                self.legend, self.classes = legends
                self._show_legend()
            self.moved.emit(follow and move is not None)

        self.guarded(look)

    def _show_legend(self) -> None:
        restyle(self.store.path, self.legend)
        if self.trait != SPECIES_TRAIT:
            colour_by(self.store.path, self.trait, self.classes)
        # The legend itself is saved, and its next change writes the style again.
        with suppress(OSError), OutputFolder(self.folder).outputs.staged() as stage:
            write_style(crowns_style(self.legend), stage / f"{self.store.path.stem}.qml")
        self.legend_changed.emit()

    def turn_to(self, trait: Trait) -> None:
        """Label this trait from now on."""
        self.trait, self.filter = trait, replace(self.filter, species=None)
        self.go()
        self.said.emit("", False)
        self.trait_changed.emit()

    def line_up(self, order: Order, wanted: Filter, keep_current: bool = False) -> None:
        """When the user did not ask for a new queue, the crown must not change under their fingers."""
        first = self.crown_id if keep_current else None

        def build() -> None:
            with self.store.reading() as tables:
                (sizes,) = tables.rows(
                    "(SELECT * FROM rtree_crowns_geom LIMIT 500)",
                    columns="avg(maxy - miny) AS height",
                )
                self.queue = Queue(
                    tables, order, self.filter, SWEEP_BAND_CROWNS * (sizes["height"] or 1)
                )
                self.queue.advance(tables)
                if first and tables.row(CROWNS, first):
                    self.queue.visit(first)

        self.order, self.filter = order, replace(wanted, trait=self.trait)
        if self.guarded(build):
            self.go(
                lambda queue, tables: None, follow=bool(self.queue and self.queue.current != first)
            )

    def line_up_again(self) -> None:
        self.line_up(self.order, self.filter, keep_current=True)

    def skip(self) -> None:
        """Past the end, the queue starts again with what was skipped."""
        self.layer.removeSelection()
        if self.queue and self.queue.current:
            self.go(Queue.advance)
        else:
            self.line_up(self.order, self.filter)

    def back(self) -> None:
        self.layer.removeSelection()
        self.go(Queue.back)

    def visit(self, *ids: int, follow: bool = True) -> None:
        self.go(lambda queue, tables: queue.visit(*ids), follow)

    # Editing

    def refuse_unless_free(self) -> None:
        if self.busy:
            raise ReviewError(tr("Nothing was saved: wait for the last step to finish."))
        if self.layer.isModified():
            raise ReviewError(
                tr("The layer has unsaved edits from QGIS's own tools. Save or discard them first.")
            )

    def edit(self, action: str, change: Callable[[Step], object], **details: object) -> bool:
        """Make one gesture's change. It is saved, whole, when this returns True."""

        def work() -> None:
            self.refuse_unless_free()
            with self.store.step(action, **details) as step:
                change(step)

        if saved := self.guarded(work):
            self.said.emit("", False)
            self.after_edit()
        return saved

    def after_edit(self) -> None:
        for layer in layers_of(self.store.path):
            layer.triggerRepaint()
        self._reload.start(RELOAD_MS)
        self.edited.emit()

    def decide(
        self, action: str, verdict: Callable[[Step, list[int]], object], advance: bool = True
    ) -> None:
        """Save a verdict on the selected crowns, or else on the current one, and go to the next."""
        selected = list(self.layer.selectedFeatureIds())
        ids = selected or list(filter(None, [self.crown_id]))
        if ids and self.edit(action, lambda step: verdict(step, ids), crown=ids[0], count=len(ids)):
            self.layer.removeSelection()
            self.go(Queue.advance if advance and self.crown_id in ids else None)
            if selected:
                self.said.emit(
                    tr("Saved for the {count} selected crowns.").format(count=len(ids)), False
                )
        elif ids and not selected:
            self.go()
            if self.crown is None:  # a new map has replaced it
                self.line_up_again()

    def _replayed(self, details: Row, backwards: bool) -> None:
        self.after_edit()
        with self.store.reading() as tables:
            crown = tables.row(CROWNS, details.get("crown") or 0)
        if crown:
            self.visit(crown["fid"])
        else:
            self.go()
        self.said.emit(tr("Undone.") if backwards else tr("Redone."), False)

    def _replay(self, backwards: bool) -> None:
        self.refuse_unless_free()
        store = self.store
        if history.rows_to_replay(store, backwards) < LARGE_STEP:
            self._replayed(history.replay(store, backwards), backwards)
            return

        def finished(error: Exception | None, details: Row | None = None) -> None:
            if sip.isdeleted(self):  # the review has ended
                return
            self.busy = False
            if error:
                self.said.emit(str(error), True)
            else:
                self.guarded(lambda: self._replayed(details or {}, backwards))

        self.busy, title = True, tr("Undoing…") if backwards else tr("Redoing…")
        self.said.emit(title, False)
        task = QgsTask.fromFunction(
            title,
            lambda task: history.replay(store, backwards),
            on_finished=finished,
            flags=QgsTask.Flag.Silent,
        )
        _tasks[:] = [*(each for each in _tasks if not sip.isdeleted(each)), task]
        QgsApplication.taskManager().addTask(task)

    def undo(self) -> None:
        self.guarded(lambda: self._replay(backwards=True))

    def redo(self) -> None:
        self.guarded(lambda: self._replay(backwards=False))

    def _reload_layer(self) -> None:
        for layer in layers_of(self.store.path):
            if not layer.isModified():
                layer.reload()
                layer.updateExtents()

    # QGIS's own edits

    def _note_attributes(self, layer_id: str, changes: Any) -> None:
        self._touched.update(changes)

    def _note_shapes(self, layer_id: str, changes: Any) -> None:
        self._touched.update(changes)
        self._reshaped = True

    def _note_new(self, layer_id: str, features: Any) -> None:
        self._note_shapes(layer_id, [feature.id() for feature in features])

    def _absorb(self) -> None:
        if self._touched and self.guarded(
            lambda: absorb(self.store, self.ground, self._touched, self._reshaped)
        ):
            self._touched, self._reshaped = set(), False
            self.after_edit()
            self.go()

    def close(self) -> None:
        """Deleting the session also disconnects it from the layer."""
        if self._reload.isActive():
            self._reload.stop()
            self._reload_layer()
        if self.trait != SPECIES_TRAIT:
            restyle(self.store.path, self.legend)
        self.blockSignals(True)
        self.deleteLater()
