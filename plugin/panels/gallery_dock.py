"""The gallery's window: what it shows, and what the keys do while it has them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.core import QgsSettings
from qgis.gui import QgsDockWidget
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QHBoxLayout, QPushButton, QSlider, QVBoxLayout, QWidget

from ...mcrown_core.contract.legend import NOT_A_SPECIES, class_of
from ..review.assistant import Assistant
from ..review.gallery import MAX_GROUP, Gallery, View
from ..review.labels import Answer
from ..review.pictures import Pictures
from ..review.session import Session
from ..translation import tr
from .gallery_grid import GalleryGrid
from .status import Notice
from .widgets import choices, swatch

SIDE_SETTING = "monocrown/gallery_picture_size"
ARROWS = {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}


class GalleryDock(QgsDockWidget):
    left = pyqtSignal()  # it was closed while it had the keys

    def __init__(
        self, parent: QWidget, session: Session, assistant: Assistant, pictures: Pictures
    ) -> None:
        super().__init__(tr("Gallery"), parent)
        self.setObjectName("monocrownGallery")
        self._session, self.gallery = session, Gallery(session, assistant)
        self.grid = GalleryGrid(session, self.gallery, pictures)
        self.views = choices(
            {
                tr("Predicted, least sure first"): View.UNSURE,
                tr("Predicted, surest first"): View.SURE,
                tr("Groups that look alike"): View.ALIKE,
                tr("Look-alikes of one crown"): View.SIMILAR,
                tr("Changed by the last Learn"): View.CHANGED,
                tr("My labels that the model doubts"): View.DOUBTED,
                tr("My labels"): View.LABELLED,
            }
        )
        self.groups, self.button = choices({}), QPushButton()
        self.sides = QSlider(Qt.Orientation.Horizontal)
        self.groups.setToolTip(tr("Page Down and Page Up go to the next group and the one before"))
        self.sides.setToolTip(tr("Size of the pictures"))
        self.sides.setRange(56, 256)
        self.sides.setMaximumWidth(90)
        self.sides.valueChanged.connect(self._resize_pictures)
        self.sides.setValue(QgsSettings().value(SIDE_SETTING, 80, int))
        self._lay_out()

        self.views.activated.connect(lambda: self.open(self.views.currentData()))
        self.groups.activated.connect(self._turn_to)
        self.button.clicked.connect(self.confirm)
        self.grid.touched.connect(self.take_keys)
        self.grid.opened.connect(session.visit)
        self.grid.filled.connect(self._show_state)
        self.visibilityChanged.connect(self._leave_unless)
        session.edited.connect(self._if_shown(self.gallery.refresh))
        session.trait_changed.connect(self._if_shown(lambda: self.open(View.UNSURE)))
        for change in (session.legend_changed, assistant.learnt, assistant.outlined):
            change.connect(self._if_shown(self.gallery.regroup))

    def _lay_out(self) -> None:
        bar, hint = QHBoxLayout(), Notice()
        for widget, stretch in (
            (self.views, 3),
            (self.groups, 3),
            (self.sides, 1),
            (self.button, 0),
        ):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            bar.addWidget(widget, stretch)
        hint.say(
            tr(
                "Point at a wrong picture and press its digit, or click to leave it out. A right "
                "click shows it on the map."
            )
        )
        self.setWidget(QWidget())
        layout = QVBoxLayout(self.widget())
        layout.setContentsMargins(2, 2, 2, 2)
        layout.setSpacing(2)
        layout.addLayout(bar)
        layout.addWidget(self.grid, 1)
        layout.addWidget(hint)

    def _if_shown(self, work: Callable[[], object]) -> Callable[[], object]:
        return lambda: self.isHidden() or work()

    @property
    def has_keys(self) -> bool:
        return self.grid.has_keys

    def take_keys(self, taken: bool = True) -> None:
        self.grid.has_keys = taken
        self.grid.viewport().update()

    def _leave_unless(self, visible: bool) -> None:
        if not visible and self.has_keys:
            self.take_keys(False)
            self.left.emit()

    def open(self, view: View | None = None, crown_id: int | None = None) -> None:
        """By default it shows the predicted species, or groups of look-alikes while there are none."""
        self.setUserVisible(True)
        self.gallery.show(view or View.UNSURE, crown_id)
        codes = {group.code for group in self.gallery.groups}
        if view is None and codes and codes <= {None, *NOT_A_SPECIES}:
            self.gallery.show(View.ALIKE)
        self.take_keys()
        self.grid.setFocus()

    def toggle(self) -> None:
        if self.isUserVisible():
            self.hide()
        else:
            self.open()

    def show_similar(self) -> None:
        pointed = self.has_keys and self.grid.pointed
        if crown_id := pointed["fid"] if pointed else self._session.crown_id:
            self.open(View.SIMILAR, crown_id)

    def _turn_to(self, index: int) -> None:
        self.take_keys()
        self.grid.verticalScrollBar().setValue(0)
        self.gallery.turn_to(index)

    def _resize_pictures(self, side: int) -> None:
        QgsSettings().setValue(SIDE_SETTING, side)
        self.grid.side = side
        self.grid.fill()

    def _ticked(self) -> list[int]:
        return [
            crown["fid"] for crown in self.grid.page if crown["fid"] not in self.gallery.unticked
        ]

    def _show_state(self) -> None:
        gallery = self.gallery
        self.views.setCurrentIndex(list(View).index(gallery.view))
        titles = []
        for number, group in enumerate(gallery.groups):
            entry, shown = class_of(self._session.classes, group.code), number == gallery.index
            name = (
                entry.name
                if entry
                else group.code or tr("Group {number}").format(number=number + 1)
            )
            more = "+" * (len(group.ids) == MAX_GROUP)
            titles.append(
                (entry and entry.colour, f"{name} ({len(gallery.ids)}{more})" if shown else name)
            )
        self.groups.clear()
        for colour, title in titles:
            self.groups.addItem(swatch(colour or "transparent"), title)
        self.groups.setCurrentIndex(gallery.index)
        self.button.setText(tr("Confirm {count} (Enter)").format(count=len(self._ticked())))
        self.button.setEnabled(bool(self.grid.page))

    def name(self, answer: Answer) -> None:
        """Give the answer for the picture that is pointed at, or else for all the ticked ones."""
        pointed = self.grid.pointed
        self.gallery.name([pointed["fid"]] if pointed else self._ticked(), answer)

    def confirm(self) -> None:
        if not self.grid.is_ready:  # no crown is labelled unseen
            self._session.said.emit(tr("Nothing was saved: wait for the pictures."), True)
        elif self.grid.page:
            self.take_keys()
            self._session.guarded(partial(self.gallery.confirm, self.grid.page))

    def _toggle_pointed(self) -> None:
        if crown := self.grid.pointed:
            self.gallery.toggle(crown["fid"])

    def action_for(self, key: str) -> Callable[[], object] | None:
        """The keys that mean something else here than on the map."""
        if key in ARROWS:
            return partial(self.grid.move_cursor, *ARROWS[key])
        actions: dict[str, Callable[[], object]] = {
            "Space": self._toggle_pointed,
            "PgDown": partial(self._turn_to, self.gallery.index + 1),
            "PgUp": partial(self._turn_to, self.gallery.index - 1),
            "Esc": partial(self.take_keys, False),
        }
        return actions.get(key)
