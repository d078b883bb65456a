"""The Review tab: the start form, or the panel of the review under way."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QWidget

from ...mcrown_core.contract.change_layer import flights_of
from ...mcrown_core.contract.merge import PROJECT
from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.sample import Design
from ..algorithms.runs import Run
from ..engine.client import Engine
from ..layers import main_layers_of
from ..review.blind import BlindRound
from ..review.session import Session
from ..review.store import Store
from .blind_panel import BlindPanel
from .changes_panel import ChangesPanel
from .review_panel import ReviewPanel
from .review_start import ReviewStart
from .widgets import column


class ReviewPage(QWidget):
    opened = pyqtSignal()
    closed = pyqtSignal()
    export_wanted = pyqtSignal(QgsVectorLayer, QgsRasterLayer)
    follow_wanted = pyqtSignal(Path, QgsRasterLayer)  # an earlier project, and the new flight

    def __init__(self, iface: QgisInterface, engine: Engine) -> None:
        super().__init__()
        self._iface, self._engine = iface, engine
        self.start = ReviewStart(engine)
        self.panel: ReviewPanel | ChangesPanel | None = None
        self.blind_panel: BlindPanel | None = None
        column(self, self.start)
        self.start.ready.connect(self._open)
        self.start.blind.connect(self._open_blind)
        QgsProject.instance().layersWillBeRemoved.connect(self._layers_going)

    def review(self, layer: QgsVectorLayer, of_changes: bool) -> None:
        """Go on with the review of these crowns if it is open. A new user first gives their name."""
        if (
            isinstance(self.panel, ReviewPanel)
            and self.panel.session.layer is layer
            and not of_changes
        ):
            self._iface.mapCanvas().setFocus()
            return
        self.stop()
        self.start.crowns.setLayer(layer)
        if self.start.knows_reviewer:
            self.start.start(of_changes)

    def _open(
        self, layer: QgsVectorLayer, orthophoto: QgsRasterLayer, store: Store, news: str
    ) -> None:
        self.stop()
        session = Session(layer, orthophoto, store)
        if self.start.of_changes and (flights := flights_of(store.path)):
            self.panel = ChangesPanel(self._iface, self._engine, session, flights)
        else:
            self.panel = panel = ReviewPanel(self._iface, self._engine, session)
            panel.export_wanted.connect(lambda: self.export_wanted.emit(layer, orthophoto))
            panel.assistant.started.connect(lambda run: self._watch(run, orthophoto))
        self._show(self.panel)
        self.panel.begin(news)

    def _show(self, panel: ReviewPanel | ChangesPanel | BlindPanel) -> None:
        panel.finished.connect(self.stop)
        self.start.hide()
        self.layout().addWidget(panel)
        panel.show()
        self.opened.emit()

    def _watch(self, run: Run, orthophoto: QgsRasterLayer) -> None:
        """A review of another flight cannot be imported, but its trees can be followed."""

        def ended() -> None:
            if run.refusal is Message.REVIEW_OTHER_IMAGE and self.panel:
                self.follow_wanted.emit(Path(run.refusal_values["path"]), orthophoto)

        run.ended.connect(ended)

    def _open_blind(
        self, layer: QgsVectorLayer, orthophoto: QgsRasterLayer, design: Design, work: BlindRound
    ) -> None:
        self.stop()
        self.blind_panel = BlindPanel(self._iface, layer, orthophoto, design, work)
        self._show(self.blind_panel)
        self.blind_panel.begin()

    def stop(self, repaint: bool = True) -> None:
        panel, blind, self.panel, self.blind_panel = self.panel, self.blind_panel, None, None
        if panel:
            panel.end(repaint)
        if blind:
            blind.end()
        if panel := panel or blind:
            panel.hide()
            panel.deleteLater()
            self.start.show()
            self.closed.emit()

    def take_map(self, folder: Path) -> None:
        """Offer a finished map for review, or go on with its new crowns."""
        if self.panel is None:
            for layer in main_layers_of(folder / PROJECT):
                self.start.crowns.setLayer(layer)
        elif (session := self.panel.session).folder == folder:
            session.said.emit("", False)
            session.after_edit()
            session.line_up_again()

    def _layers_going(self, ids: list[str]) -> None:
        work = self.panel.session if self.panel else self.blind_panel
        if work and {work.layer.id(), work.orthophoto.id()} & set(ids):
            self.stop()

    def shut_down(self) -> None:
        QgsProject.instance().layersWillBeRemoved.disconnect(self._layers_going)
        self.stop(repaint=False)
