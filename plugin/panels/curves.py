"""The loss and the validation mIoU of a training, drawn as they come."""

from __future__ import annotations

from qgis.PyQt.QtCore import QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from qgis.PyQt.QtWidgets import QWidget

from ..translation import tr

COLOURS = {"loss": "#d9730d", "miou": "#2e9e5b"}


class Curves(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(130)
        self.clear()

    def clear(self) -> None:
        self.points: dict[str, dict[float, float]] = {name: {} for name in COLOURS}
        self._steps = 1.0
        self.hide()

    def add(self, figures: dict[str, float]) -> None:
        for name in self.points.keys() & figures.keys():
            if figures["step"] < max(self.points[name], default=0):  # the next fold has begun
                self.clear()
            self.points[name][figures["step"]] = figures[name]
        self._steps = figures["steps"]
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The mIoU runs from 0 to 1, and the loss from 0 to its highest."""
        painter, line = QPainter(self), self.fontMetrics().height() + 2
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        frame = QRectF(self.rect()).adjusted(1, line, -1, -line)
        painter.setPen(self.palette().mid().color())
        painter.setBrush(self.palette().base())
        painter.drawRect(frame)
        painter.setPen(self.palette().text().color())
        progress = tr("Step {step} of {steps}").format(
            step=int(max(self.points["loss"], default=0)), steps=int(self._steps)
        )
        painter.drawText(
            self.rect(), Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, progress
        )
        for name, title, side in (
            ("loss", tr("Loss"), Qt.AlignmentFlag.AlignLeft),
            ("miou", tr("Validation mIoU"), Qt.AlignmentFlag.AlignRight),
        ):
            if points := self.points[name]:
                top = 1.05 * max(*points.values(), 1e-6) if name == "loss" else 1
                path = [
                    QPointF(
                        frame.left() + frame.width() * step / self._steps,
                        frame.bottom() - frame.height() * value / top,
                    )
                    for step, value in points.items()
                ]
                painter.setPen(QPen(QColor(COLOURS[name]), 1.6))
                painter.drawPolyline(QPolygonF(path))
                for point in path if name == "miou" else ():
                    painter.drawEllipse(point, 2.5, 2.5)
                painter.drawText(self.rect(), side, f"{title} {points[max(points)]:.3f}")
