"""The map tools of a review, and what each does with what was drawn or clicked."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.core import QgsCoordinateTransform, QgsGeometry, QgsPointXY, QgsProject
from qgis.gui import QgsMapCanvas, QgsMapTool
from qgis.PyQt import sip

from ...mcrown_core.contract.project import REJECTED
from ...mcrown_core.contract.steps import Step
from ..layers import show_complete_areas
from ..map_tools import ClickTool, Sketch, SketchTool
from ..translation import tr
from . import labels, shapes
from .assistant import Assistant
from .geometry import crowns_meeting
from .session import Session


class Gestures:
    def __init__(self, canvas: QgsMapCanvas, session: Session, assistant: Assistant) -> None:
        self._canvas, self._session, self._assistant = canvas, session, assistant
        self._tool_before = canvas.mapTool()
        self.pick = ClickTool(canvas, self._pick)
        self.tools: dict[str, QgsMapTool] = {
            "split": SketchTool(canvas, Sketch.LINE, self._split),
            "merge": ClickTool(canvas, self._merge_with),
            "redraw": SketchTool(canvas, Sketch.OUTLINE, self._redraw),
            "draw": SketchTool(
                canvas, Sketch.OUTLINE, lambda shape: self._draw(self._on_layer(shape))
            ),
            "missed": ClickTool(canvas, self._outline_missed),
            "complete": SketchTool(canvas, Sketch.AREA, self._complete),
        }
        canvas.setMapTool(self.pick)

    @property
    def drawing(self) -> bool:
        return self._canvas.mapTool() in self.tools.values()

    def use(self, name: str) -> None:
        selected = self._session.layer.selectedFeatureIds()
        if name == "merge" and len(selected) > 1:
            self._merge(list(selected))
            return
        outlining = tr("Drag round it, or click its corners and end with a right click.")
        hints = {
            "split": tr(
                "Drag a line across the crown, or click along one and end with a right click."
            ),
            "merge": tr("Click the crown to merge with the current one."),
            "redraw": outlining,
            "draw": outlining,
            "missed": tr("Click the middle of the tree."),
            "complete": tr(
                "Drag a rectangle on the map, or click the corners and end with a right click."
            ),
        }
        self._canvas.setMapTool(self.tools[name])
        self._session.said.emit(hints[name], False)

    def cancel(self) -> None:
        if isinstance(tool := self._canvas.mapTool(), SketchTool):
            tool.clear()
        if not self.drawing:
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

    def _crown_at(self, point: QgsPointXY, where: str = "1") -> int | None:
        found = []

        def look() -> None:
            with self._session.store.reading() as tables:
                found.extend(
                    crowns_meeting(tables, self._on_layer(QgsGeometry.fromPointXY(point)), where)
                )

        self._session.guarded(look)
        return found[0]["fid"] if found else None

    def _reshape(self, action: str, change: Callable[[Step], list[int]], stay: bool = True) -> bool:
        """Make the change, and stay on the crowns that it gives."""
        session, made = self._session, []
        if not session.edit(action, lambda step: made.extend(change(step)), crown=session.crown_id):
            return False
        self._canvas.setMapTool(self.pick)
        session.layer.removeSelection()
        if stay:
            session.visit(*made, follow=False)
        else:
            session.go()
        return True

    def _pick(self, point: QgsPointXY, adding: bool) -> None:
        layer, crown = self._session.layer, self._crown_at(point)
        if crown and adding:
            (layer.deselect if crown in layer.selectedFeatureIds() else layer.select)(crown)
        elif crown:
            layer.removeSelection()
            self._session.visit(crown, follow=False)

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

    def _draw(self, outline: QgsGeometry, stay: bool = True) -> bool:
        ground = self._session.ground
        return self._reshape("draw", lambda step: [shapes.draw(step, ground, outline)], stay)

    def _merge(self, ids: list[int]) -> None:
        self._reshape("merge", lambda step: [shapes.merge(step, self._session.ground, ids)])

    def _merge_with(self, point: QgsPointXY, adding: bool) -> None:
        self._merge(list(filter(None, (self._session.crown_id, self._crown_at(point)))))

    def _outline_missed(self, point: QgsPointXY, adding: bool) -> None:
        if self._crown_at(point, f"status != '{REJECTED}'"):
            self._session.said.emit(
                tr("There is a crown here already. Split it, or draw the new one."), True
            )
        else:
            # If the user has moved on by the time the outline comes, the current crown stays.
            place, crown = self._on_layer(QgsGeometry.fromPointXY(point)), self._session.crown_id
            self._assistant.outline(
                place.asPoint(),
                lambda shape: self._draw(shape, stay=self._session.crown_id == crown),
            )

    def _complete(self, area: QgsGeometry) -> bool:
        session = self._session
        if saved := session.edit(
            "complete", partial(labels.mark_complete, shape=self._on_layer(area))
        ):
            self._canvas.setMapTool(self.pick)
            show_complete_areas(session.store.path)
            session.said.emit(tr("The area is marked as completely labelled."), False)
        return saved

    def close(self) -> None:
        if (
            self._tool_before
            and not sip.isdeleted(self._tool_before)
            and (self.drawing or self._canvas.mapTool() is self.pick)
        ):
            self._canvas.setMapTool(self._tool_before)
        for tool in (self.pick, *self.tools.values()):
            self._canvas.unsetMapTool(tool)
            if isinstance(tool, SketchTool):
                tool.remove()
            tool.deleteLater()
