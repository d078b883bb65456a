"""The queue's order and filters, and how much is done."""

from __future__ import annotations

from dataclasses import replace

from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QGridLayout, QProgressBar, QWidget

from ...mcrown_core.contract.ordering import AFTER_LEARNING, Order
from ...mcrown_core.contract.traits import SPECIES_TRAIT
from ..review.assistant import Assistant
from ..review.queue import Filter, Showing
from ..review.session import Session
from ..translation import tr
from .widgets import choices


class QueueBar(QWidget):
    def __init__(self, canvas: QgsMapCanvas, session: Session, assistant: Assistant) -> None:
        super().__init__()
        self._canvas, self._session, self._assistant = canvas, session, assistant
        self._order_is_the_users = False
        self.order = choices(
            {
                tr("A varied sample"): Order.VARIED,
                tr("Least sure first"): Order.UNSURE,
                tr("Rare species first"): Order.RARE,
                tr("Sweep the map"): Order.SWEEP,
            }
        )
        self.showing = choices(
            {
                tr("To review"): Showing.TO_REVIEW,
                tr("Conflicts"): Showing.DISPUTED,
                tr("Labelled"): Showing.LABELLED,
                tr("Bad outlines"): Showing.BAD_OUTLINES,
                tr("Not a tree"): Showing.NOT_TREES,
                tr("Any status"): Showing.ALL,
            }
        )
        self.species = choices({})
        self.place = choices(
            {tr("Whole map"): None, tr("This view"): "view", tr("Selection"): "selection"}
        )
        self.done = QProgressBar()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        for index, combo in enumerate((self.order, self.showing, self.species, self.place)):
            combo.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keys stay with the review
            grid.addWidget(combo, *divmod(index, 2))
            combo.activated.connect(self._place_chosen if combo is self.place else self.line_up)
        grid.addWidget(self.done, 2, 0, 1, 2)
        self.order.activated.connect(lambda: setattr(self, "_order_is_the_users", True))
        session.legend_changed.connect(self._list_species)
        session.trait_changed.connect(self._turn)
        session.moved.connect(self._count)
        assistant.learnt.connect(lambda: self.use_default_order(learnt=True))
        self._list_species()

    def use_default_order(self, learnt: bool) -> None:
        """Confidence says little about species until the map has learnt some."""
        if not self._order_is_the_users:
            self.order.setCurrentIndex(
                list(Order).index(AFTER_LEARNING if learnt else Order.VARIED)
            )
        self._line_up(self._session.filter, keep_current=True)

    def _turn(self) -> None:
        self.species.setCurrentIndex(0)
        self._list_species()
        self._line_up(self._session.filter, keep_current=True)

    def line_up(self) -> None:
        self._line_up(self._session.filter)

    def _place_chosen(self) -> None:
        """The view or selection is taken now: the canvas will move, and keys must not label all."""
        layer, place = self._session.layer, self.place.currentData()
        view = self._canvas.mapSettings().outputExtentToLayerExtent(layer, self._canvas.extent())
        wanted = Filter(
            view=view if place == "view" else None,
            selection=tuple(layer.selectedFeatureIds()) if place == "selection" else None,
        )
        if place == "selection":
            layer.removeSelection()
        self._line_up(wanted)

    def _line_up(self, place: Filter, keep_current: bool = False) -> None:
        wanted = replace(
            place, showing=self.showing.currentData(), species=self.species.currentData()
        )
        self._session.line_up(self.order.currentData(), wanted, keep_current)
        if self._session.order is Order.VARIED:
            self._assistant.vary()

    def _list_species(self) -> None:
        chosen, of_species = self.species.currentData(), self._session.trait == SPECIES_TRAIT
        self.species.clear()
        self.species.addItem(tr("All species") if of_species else tr("Any condition"), None)
        for entry in self._session.classes:
            self.species.addItem(entry.name, entry.code)
        self.species.setCurrentIndex(max(0, self.species.findData(chosen)))
        if chosen and self.species.currentData() is None:  # it was renamed or merged
            self.line_up()

    def _count(self) -> None:
        session = self._session
        self.done.setRange(0, max(1, session.total))
        self.done.setValue(session.reviewed)
        self.done.setFormat(
            tr("{done} of {total} reviewed").format(done=session.reviewed, total=session.total)
        )
