"""Drives the review panel inside QGIS with real key and mouse events."""

from osgeo import ogr
from qgis import utils
from qgis.core import QgsGeometry, QgsPointXY
from qgis.PyQt.QtCore import QEvent, QPoint, QPointF, Qt
from qgis.PyQt.QtGui import QMouseEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, CTRL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier


def saved(project, layer="crowns"):
    """The file's rows by id, as another program reads them."""
    source = ogr.Open(str(project))
    rows = {}
    for feature in source.GetLayerByName(layer):
        shape = feature.GetGeometryRef()
        rows[feature.GetFID()] = {**feature.items(), "wkt": shape and shape.ExportToWkt()}
    return rows


def assert_tidy(project):
    rows = saved(project)
    shapes = [QgsGeometry.fromWkt(row["wkt"]) for row in rows.values()]
    assert all(shape.isGeosValid() for shape in shapes)
    assert abs(QgsGeometry.unaryUnion(shapes).area() - sum(shape.area() for shape in shapes)) < 1e-3
    assert [row["crown_id"] for row in rows.values()] == list(rows)
    assert all(
        abs(row["area_m2"] - shape.area()) < 0.002 * (1 + shape.area())
        for row, shape in zip(rows.values(), shapes)
    )


class Reviewer:
    """Places are in metres east and north of the orthophoto's lower left corner."""

    def __init__(self, layer, name="Reviewer A"):
        self.canvas, dock = utils.iface.mapCanvas(), utils.plugins["monocrown"].dock
        self.page = dock.review_page
        dock.show()
        dock.show_page(self.page)
        QApplication.setActiveWindow(utils.iface.mainWindow())
        QTest.qWait(50)
        self.page.start.crowns.setLayer(layer)
        self.page.start.reviewer.setText(name)

    def start(self):
        QTest.mouseClick(self.page.start.button, LEFT)
        QTest.qWait(50)
        return self

    @property
    def panel(self):
        return self.page.panel

    @property
    def session(self):
        return self.panel.session

    @property
    def rows(self):
        return saved(self.session.store.path)

    @property
    def said(self):
        return self.panel.notice.text()

    def press(self, *keys, held=PLAIN):
        for key in keys:
            QTest.keyClick(QApplication.focusWidget(), key, held)

    def undo(self):
        self.press(Qt.Key.Key_Z, held=CTRL)

    def redo(self):
        self.press(Qt.Key.Key_Y, held=CTRL)

    def choose(self, combo, title):
        combo.setCurrentText(title)
        assert combo.currentText() == title
        combo.activated.emit(combo.currentIndex())

    def see_all(self):
        self.canvas.setExtent(self.session.orthophoto.extent().buffered(1))

    def _pixel(self, x, y):
        corner = self.session.orthophoto.extent()
        place = self.canvas.getCoordinateTransform().transform(
            QgsPointXY(corner.xMinimum() + x, corner.yMinimum() + y)
        )
        return QPoint(round(place.x()), round(place.y()))

    def click(self, x, y, held=PLAIN, button=LEFT):
        self.see_all()
        QTest.mouseClick(self.canvas.viewport(), button, held, self._pixel(x, y))

    def corners(self, *places):
        for place in places:
            self.click(*place)
        self.click(*places[-1], button=RIGHT)

    def point_at(self, index):
        """Move the mouse onto the picture at this place on the gallery's page."""
        grid, none = self.panel.gallery.grid, Qt.MouseButton.NoButton
        event = QMouseEvent(QEvent.Type.MouseMove, grid.place(index).center(), none, none, PLAIN)
        QApplication.sendEvent(grid.viewport(), event)

    def click_picture(self, index, button=LEFT):
        grid = self.panel.gallery.grid
        QTest.mouseClick(grid.viewport(), button, PLAIN, grid.place(index).center().toPoint())

    def drag(self, *places):
        self.see_all()
        view, pixels = self.canvas.viewport(), [self._pixel(*place) for place in places]
        QTest.mousePress(view, LEFT, PLAIN, pixels[0])
        for pixel in pixels[1:]:
            QApplication.sendEvent(
                view,
                QMouseEvent(
                    QEvent.Type.MouseMove, QPointF(pixel), Qt.MouseButton.NoButton, LEFT, PLAIN
                ),
            )
        QTest.mouseRelease(view, LEFT, PLAIN, pixels[-1])
