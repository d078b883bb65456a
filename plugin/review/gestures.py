"""The map tools of a review, and what each does with what was drawn or clicked."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.core import QgsCoordinateTransform, QgsGeometry, QgsPointXY, QgsProject
from qgis.gui import QgsMapCanvas, QgsMapTool
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEvent, QObject, Qt, pyqtSignal

from ...mcrown_core.contract.project import REJECTED
from ...mcrown_core.contract.steps import Row, Step
from ..layers import show_complete_areas
from ..map_tools import ClickTool, Sketch, SketchTool
from ..translation import tr
from . import labels, shapes
from .assistant import Assistant
from .geometry import crowns_meeting, outline_of
from .outliner import Outliner
from .session import Session

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


class Gestures(QObject):
    """A tool stays on until Esc."""

    clicked = pyqtSignal()  # anywhere on the map

    def __init__(self, canvas: QgsMapCanvas, session: Session, assistant: Assistant) -> None:
        super().__init__()
        self._canvas, self._session = canvas, session
        self.outliner = Outliner(session, assistant, self._reshape)
        self._clicked: int | None = None
        self._prepared: str | None = None
        self._tool_before = canvas.mapTool()
        self.pick = ClickTool(canvas, self._pick)
        self.tools: dict[str, QgsMapTool] = {
            "split": SketchTool(canvas, Sketch.LINE, self._split),
            "merge": SketchTool(canvas, Sketch.STROKE, self._merge_across),
            "redraw": SketchTool(canvas, Sketch.OUTLINE, self._redraw),
            "draw": SketchTool(canvas, Sketch.OUTLINE, self._draw),
            "missed": ClickTool(canvas, self._outline),
            "complete": SketchTool(canvas, Sketch.AREA, self._complete),
        }
        self.tools["missed"].deactivated.connect(self.outliner.rest)
        canvas.mapCanvasRefreshed.connect(self._prepare_view)
        canvas.viewport().installEventFilter(self)
        canvas.setMapTool(self.pick)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self.clicked.emit()
        return False

    @property
    def tool(self) -> str | None:
        """The name of the tool that is on."""
        return next(
            (name for name, tool in self.tools.items() if tool is self._canvas.mapTool()), None
        )

    @property
    def sketch(self) -> SketchTool | None:
        tool = self._canvas.mapTool()
        return tool if self.tool and isinstance(tool, SketchTool) else None

    def use(self, name: str) -> None:
        if name == "merge" and (selected := self._session.layer.selectedFeatureIds()):
            self._merge(list(selected))
            return
        outlining = tr("Drag round it, or click its corners and end with a right click.")
        hints = {
            "split": tr(
                "Drag a line across the crown, or click along one and end with a right click."
            ),
            "merge": tr(
                "Drag across the pieces of one tree, or click one to join the current crown."
            ),
            "redraw": outlining,
            "draw": outlining,
            "missed": tr(
                "Click the middle of the tree. Shift+click adds a part, Ctrl+click takes one away, "
                "and + and - change the size."
            ),
            "complete": tr(
                "Drag a rectangle on the map, or click the corners and end with a right click."
            ),
        }
        self._canvas.setMapTool(self.tools[name])
        self._session.said.emit(f"{hints[name]} {tr('Esc ends the tool.')}", False)
        self._prepared = None
        self._prepare_view()

    def _prepare_view(self) -> None:
        settings = self._canvas.mapSettings()
        view = settings.outputExtentToLayerExtent(self._session.layer, self._canvas.extent())
        if self.tool == "missed" and view.toString() != self._prepared:
            self._prepared = view.toString()
            self.outliner.prepare(view)

    def cancel(self) -> None:
        if self.sketch:
            self.sketch.clear()
        if not self.tool:
            self._session.layer.removeSelection()
        self._canvas.setMapTool(self.pick)
        self._session.said.emit("", False)

    def _on_layer(self, shape: QgsGeometry) -> QgsGeometry:
        moved = QgsGeometry(shape)
        moved.transform(
            QgsCoordinateTransform(
                self._canvas.mapSettings().destinationCrs(),
                self._session.layer.crs(),
                QgsProject.instance(),
            )
        )
        return moved

    def _crowns_under(self, shape: QgsGeometry, where: str = "1") -> list[Row]:
        return self._session.read(
            lambda tables: crowns_meeting(tables, self._on_layer(shape), where)
        )

    def _reshape(self, action: str, change: Callable[[Step], list[int]], stay: bool = True) -> bool:
        """Make the change, and stay on the crowns that it gives."""
        session, made = self._session, []
        if not session.edit(action, lambda step: made.extend(change(step)), crown=session.crown_id):
            return False
        session.layer.removeSelection()
        if stay:
            session.visit(*made, follow=False)
        else:
            session.go()
        return True

    def _pick(self, point: QgsPointXY, held: Qt.KeyboardModifier) -> None:
        session, layer = self._session, self._session.layer
        for crown in self._crowns_under(QgsGeometry.fromPointXY(point))[:1]:
            selected = set(layer.selectedFeatureIds())
            if held & CTRL:
                first = set() if selected else self._first_piece(crown)
                layer.selectByIds(list(selected ^ {crown["fid"]} | first))
            else:
                layer.removeSelection()
                self._clicked = crown["fid"]
                session.visit(crown["fid"], follow=False)

    def _first_piece(self, crown: Row) -> set[int]:
        """A selection begins with the current crown, if that was clicked on or touches this one."""
        if not (current := self._session.crown) or outline_of(current).isEmpty():
            return set()
        outline = outline_of(current)
        gap = self._session.ground.units(shapes.MERGE_GAP_M, outline)
        meant = current["fid"] == self._clicked or outline.distance(outline_of(crown)) < gap
        return {current["fid"]} if meant else set()

    def _split(self, line: QgsGeometry) -> bool:
        session = self._session
        return self._reshape(
            "split",
            lambda step: shapes.split(step, session.ground, session.crown_id, self._on_layer(line)),
        )

    def _redraw(self, shape: QgsGeometry) -> bool:
        session = self._session
        return self._reshape(
            "redraw",
            lambda step: [
                shapes.redraw(step, session.ground, session.crown_id, self._on_layer(shape))
            ],
        )

    def _draw(self, shape: QgsGeometry) -> bool:
        ground, outline = self._session.ground, self._on_layer(shape)
        return self._reshape("draw", lambda step: [shapes.draw(step, ground, outline)])

    def _merge(self, ids: list[int]) -> bool:
        """One crown alone is merged with the current one."""
        session = self._session
        ids = list(filter(None, [session.crown_id, *ids])) if len(ids) == 1 else ids
        return self._reshape("merge", lambda step: [shapes.merge(step, session.ground, ids)])

    def _merge_across(self, stroke: QgsGeometry) -> bool:
        crossed = self._crowns_under(stroke, f"status != '{REJECTED}'") or self._crowns_under(
            stroke
        )
        return self._merge([row["fid"] for row in crossed])

    def _outline(self, point: QgsPointXY, held: Qt.KeyboardModifier) -> None:
        place = self._on_layer(QgsGeometry.fromPointXY(point)).asPoint()
        if held & (CTRL | SHIFT):
            self.outliner.correct(place, inside=not held & CTRL)
        else:
            self.outliner.begin(place)

    def _complete(self, area: QgsGeometry) -> bool:
        session = self._session
        if saved := session.edit(
            "complete", partial(labels.mark_complete, shape=self._on_layer(area))
        ):
            show_complete_areas(session.store.path)
            session.said.emit(tr("The area is marked as completely labelled."), False)
        return saved

    def close(self) -> None:
        self._canvas.viewport().removeEventFilter(self)
        self._canvas.mapCanvasRefreshed.disconnect(self._prepare_view)
        if (
            self._tool_before
            and not sip.isdeleted(self._tool_before)
            and (self.tool or self._canvas.mapTool() is self.pick)
        ):
            self._canvas.setMapTool(self._tool_before)
        for tool in (self.pick, *self.tools.values()):
            self._canvas.unsetMapTool(tool)
            if isinstance(tool, SketchTool):
                tool.remove()
            tool.deleteLater()
