"""The gallery's pictures. It shows whole ones only, so a page is exactly what the user can see."""

from __future__ import annotations

from qgis.PyQt.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, pyqtSignal
from qgis.PyQt.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QResizeEvent,
)
from qgis.PyQt.QtWidgets import QAbstractScrollArea

from ...mcrown_core.contract.legend import ALIVE, LegendClass, class_of
from ...mcrown_core.contract.steps import Row
from ...mcrown_core.contract.traits import SPECIES_TRAIT
from ..review.gallery import Gallery
from ..review.labels import Answer, Verdict
from ..review.pictures import Pictures
from ..review.session import Session
from ..translation import tr

GAP = 4
BACKGROUND, TICK, CURSOR = QColor("#202124"), QColor("#1a73e8"), QColor("#ffffff")


class GalleryGrid(QAbstractScrollArea):
    filled = pyqtSignal()
    touched = pyqtSignal()  # by a mouse button
    opened = pyqtSignal(int)  # a crown that is to be shown on the map

    def __init__(self, session: Session, gallery: Gallery, pictures: Pictures) -> None:
        super().__init__()
        self._session, self._gallery, self._pictures = session, gallery, pictures
        self.page: list[Row] = []
        self.side, self.outlined, self.has_keys = 96, True, False
        self._cursor: int | None = None  # the place on the page that a key would name
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setMouseTracking(True)
        gallery.changed.connect(self.fill)
        pictures.arrived.connect(self.viewport().update)

    def sizeHint(self) -> QSize:
        return QSize(700, 3 * (self.side + self.fontMetrics().height() + GAP))

    def _room(self) -> QSize:
        return self.viewport().size() - QSize(GAP, GAP)

    def _cell(self) -> QSize:
        """The room for a picture, its caption and a gap. Its size is near `side`, and fills the height."""
        caption, height = self.fontMetrics().height(), self._room().height()
        rows = max(1, round(height / (self.side + caption + GAP)))
        height = max(caption + 4 * GAP, height // rows)
        return QSize(height - caption, height)

    def _shape(self) -> tuple[int, int]:
        """How many rows and columns of pictures fit in."""
        room, cell = self._room(), self._cell()
        return max(1, room.height() // cell.height()), max(1, room.width() // cell.width())

    def place(self, index: int) -> QRectF:
        """Where the picture at this place on the page lies, without its caption."""
        (row, column), cell = divmod(index, self._shape()[1]), self._cell()
        side = cell.width() - GAP
        return QRectF(GAP + column * cell.width(), GAP + row * cell.height(), side, side)

    @property
    def pointed(self) -> Row | None:
        return None if self._cursor is None else next(iter(self.page[self._cursor :]), None)

    @property
    def is_ready(self) -> bool:
        return all(map(self._pictures.of, self.page))

    def fill(self) -> None:
        (rows, columns), ids, bar = self._shape(), self._gallery.ids, self.verticalScrollBar()
        bar.setRange(0, max(0, -(-len(ids) // columns) - rows))
        bar.setPageStep(rows)
        first, count = bar.value() * columns, rows * columns
        crowns = self._gallery.rows(ids[first : first + 2 * count])  # the next page is read ahead
        self.page = crowns[:count]
        self._pictures.want(self, crowns)
        self.viewport().update()
        self.filled.emit()

    def move_cursor(self, down: int, across: int) -> None:
        moved = 0 if self._cursor is None else self._cursor + down * self._shape()[1] + across
        self._point_at(moved if 0 <= moved < len(self.page) else None)

    def _point_at(self, index: int | None) -> None:
        if index != self._cursor:
            self._cursor = index
            self.viewport().update()

    def _index_at(self, point: QPoint) -> int | None:
        (_, columns), cell = self._shape(), self._cell()
        column = max(0, point.x() - GAP) // cell.width()
        index = max(0, point.y() - GAP) // cell.height() * columns + column
        return index if column < columns and index < len(self.page) else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fill()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.fill()

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._index_at(event.pos()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.touched.emit()
        self.mouseMoveEvent(event)
        if (crown := self.pointed) and event.button() == Qt.MouseButton.LeftButton:
            self._gallery.toggle(crown["fid"])
        elif crown:
            self.opened.emit(crown["fid"])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)  # which takes the first click's untick back
        if crown := self.pointed:
            self.opened.emit(crown["fid"])

    def _class(self, answer: Answer) -> LegendClass:
        if isinstance(answer, Verdict):
            name = tr("No tree") if answer is Verdict.NO_TREE else tr("Bad outline")
            return LegendClass(0, name, name, "#9e9e9e")
        unlisted = LegendClass(0, answer or "?", "", "#ffffff")
        return class_of(self._session.classes, answer) or unlisted

    def caption(self, crown: Row) -> str:
        trait, answer = self._session.trait, self._gallery.answer(crown)
        words = [self._class(answer).code]
        if trait == SPECIES_TRAIT and crown["condition"] not in (ALIVE, None, answer):
            words.append(f"({crown['condition']})")
        if (other := self._gallery.suggestions.get(crown["fid"])) and answer == crown[trait.field]:
            words.append(f"→ {other}?")
        return " ".join(words)

    def _paint_crown(self, painter: QPainter, place: QRectF, crown: Row) -> None:
        answer, ticked = self._gallery.answer(crown), crown["fid"] not in self._gallery.unticked
        colour = QColor(self._class(answer).colour)
        painter.setOpacity(1 if ticked else 0.45)
        if picture := self._pictures.of(crown):
            picture.paint(painter, place, colour.name() if self.outlined else None)
        strip = QRectF(place.left(), place.bottom(), place.width(), self.fontMetrics().height())
        painter.fillRect(strip, colour)
        light = 0.3 * colour.redF() + 0.59 * colour.greenF() + 0.11 * colour.blueF() > 0.5
        painter.setPen(QColor("#000000" if light else "#ffffff"))
        text = self.fontMetrics().elidedText(
            self.caption(crown), Qt.TextElideMode.ElideMiddle, int(place.width())
        )
        painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, text)
        painter.setOpacity(1)
        box = QRectF(place.left() + 2, place.top() + 2, 12, 12)
        painter.fillRect(box, TICK if ticked else BACKGROUND)
        painter.setPen(QPen(CURSOR, 1.5))
        if ticked:
            corners = ((2.5, 6.5), (5, 9), (9.5, 3))
            painter.drawPolyline(QPolygonF([box.topLeft() + QPointF(*xy) for xy in corners]))
        else:
            painter.drawRect(box)
        if self.has_keys and crown is self.pointed:
            painter.setPen(QPen(CURSOR, 3))
            painter.drawRect(place.united(strip))

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = self.viewport().rect()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(whole, BACKGROUND)
            for index, crown in enumerate(self.page):
                self._paint_crown(painter, self.place(index), crown)
            if not self.page:
                painter.setPen(CURSOR)
                text = (
                    tr("Comparing the crowns…")
                    if self._gallery.waiting
                    else tr("No crowns are left here.")
                )
                painter.drawText(whole, Qt.AlignmentFlag.AlignCenter, text)
            if self.has_keys:
                painter.setPen(QPen(TICK, 4))
                painter.drawRect(whole)
