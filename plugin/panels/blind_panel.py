"""The panel for labelling a sample blind, for a second opinion, and for settling their disputes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.core import QgsGeometry, QgsPointXY, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.gui import QgisInterface, QgsVertexMarker
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import (
    QHeaderView,
    QInputDialog,
    QProgressBar,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...mcrown_core.contract.legend import NO_TREE_CODE, TREE, UNKNOWN
from ...mcrown_core.contract.sample import Design, agreement
from ..review.blind import BlindRound, Role
from ..review.follower import Follower
from ..review.keys import Keys
from ..review.store import ReviewError
from ..translation import tr
from .commands import Command, action_for, button_grid, command_button, finish_command
from .species_keys import SpeciesKeys
from .status import Notice

RING_M = 2.5  # it leads the eye. The answer is for the cross alone


class BlindPanel(QWidget):
    finished = pyqtSignal()

    def __init__(
        self,
        iface: QgisInterface,
        layer: QgsVectorLayer,
        orthophoto: QgsRasterLayer,
        design: Design,
        work: BlindRound,
    ) -> None:
        super().__init__()
        self.layer, self.orthophoto, self.work, self._design = layer, orthophoto, work, design
        self._canvas = iface.mapCanvas()
        self._follower, self._keys = Follower(self._canvas, layer), Keys(self, self._action_for)
        self._cross = QgsVertexMarker(self._canvas)
        self._cross.setIconType(QgsVertexMarker.IconType.ICON_CROSS)
        self._cross.setColor(QColor("#ff1744"))
        self._cross.setIconSize(14)
        self._cross.setPenWidth(2)
        self._ticks: dict[str, bool] = {}
        self.progress, self.question, self.notice = QProgressBar(), Notice(), Notice()
        self.species, self.agreement = SpeciesKeys(), QTreeWidget()
        self.agreement.setRootIsDecorated(False)
        self.agreement.setHeaderLabels([tr("Species"), tr("First"), tr("Second"), tr("Agreement")])
        self.agreement.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._commands = {
            "no tree": Command(
                tr("No tree"),
                tr("No crown lies under the cross"),
                partial(self._answer, NO_TREE_CODE),
                ("X",),
            ),
            "tree": Command(
                tr("Tree"),
                tr("A living tree, for a map that names no species"),
                partial(self._answer, TREE),
                ("T",),
            ),
            "unknown": Command(
                tr("Unknown"),
                tr("You cannot tell. The point is left out"),
                partial(self._answer, UNKNOWN),
                ("U",),
            ),
            "other": Command(
                tr("Other…"), tr("A species that the map lacks"), self._ask_other, ("O",)
            ),
            "back": Command(
                tr("Back"), tr("The point before"), partial(self._move, -1), ("Left", "Ctrl+Z")
            ),
            "skip": Command(
                tr("Skip"), tr("The next point"), partial(self._move, 1), ("Right", "Space")
            ),
            "finish": finish_command(self.finished.emit),
        }
        if TREE not in design.strata_ha:
            del self._commands["tree"]
        self.buttons = {
            name: command_button(command, self._canvas) for name, command in self._commands.items()
        }
        layout = QVBoxLayout(self)
        for widget in (self.progress, self.question, self.agreement, self.species, self.notice):
            layout.addWidget(widget, widget is self.species)
        layout.addLayout(button_grid(self.buttons))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.species.chosen.connect(self._answer)
        self.species.typing_ended.connect(self._canvas.setFocus)

    def _action_for(self, key: str) -> Callable[[], object] | None:
        if self.visibleRegion().isEmpty():
            return None
        if key == "/":
            return self.species.search.setFocus
        if code := self.species.code_for(key):
            return partial(self._answer, code)
        return action_for(self._commands, key)

    def _answer(self, code: str) -> None:
        try:
            self.work.answer(code)
            self._show()
        except ReviewError as error:
            self.notice.say(str(error), problem=True)

    def _ask_other(self) -> None:
        text, given = QInputDialog.getText(self, "MonoCrown", tr("Type the species' code or name."))
        if given and text.strip():
            self._answer(text.strip())

    def _move(self, step: int) -> None:
        self.work.move(step)
        self._show()

    def _question(self) -> str:
        work, point = self.work, self.work.current
        if point is None and work.done < len(work.points):
            return tr("Some points were skipped. Go back to label them.")
        if point is None:
            settling = work.role is Role.SETTLE
            return tr("No dispute is left.") if settling else tr("Every point has its label.")
        if work.role is Role.SETTLE:
            return tr(
                "Point {sample_id}: {first_by} says {first}, and {second_by} says {second}. Which "
                "class is right?"
            ).format_map(point)
        text = tr("Point {sample_id}: what lies under the cross?").format_map(point)
        own = point[work.role.value]
        return f"{text} {tr('You said {code}.').format(code=own)}" if own else text

    def _show(self) -> None:
        work, point = self.work, self.work.current
        self.notice.say("")
        self.species.set_legend(work.legend)
        self.progress.setRange(0, max(1, len(work.points)))
        self.progress.setValue(work.done)
        self.progress.setFormat(
            tr("{done} of {total} labelled").format(done=work.done, total=len(work.points))
        )
        self.question.say(self._question())
        self._cross.setVisible(point is not None)
        ring = None
        if point:
            place = QgsPointXY(*self._design.points[point["sample_id"] - 1][1:])
            ring = QgsGeometry.fromPointXY(place).buffer(RING_M / self._design.unit_m, 12)
            self._cross.setCenter(
                self._canvas.mapSettings().layerToMapCoordinates(self.layer, place)
            )
        self._follower.show(ring, move=True)
        # While points are open, the other's answers would no longer be hidden.
        seeing = work.role is Role.SETTLE or work.done == len(work.points)
        rows = agreement(work.all_points()) if seeing else []
        self.agreement.setVisible(bool(rows))
        self.agreement.clear()
        for row in rows:
            cells = (row["code"] or tr("All"), row["first"], row["second"], f"{row['share']:.0%}")
            QTreeWidgetItem(self.agreement, list(map(str, cells)))

    def begin(self) -> None:
        """Any layer could show the map's answer, so only the orthophoto stays in view."""
        for node in QgsProject.instance().layerTreeRoot().findLayers():
            if node.layerId() == self.orthophoto.id():
                node.setItemVisibilityCheckedParentRecursive(True)
            else:
                self._ticks[node.layerId()] = node.itemVisibilityChecked()
                node.setItemVisibilityChecked(False)
        for widget in (self._canvas, self):
            widget.installEventFilter(self._keys)
        self._canvas.setFocus()
        self._show()

    def end(self) -> None:
        self._canvas.removeEventFilter(self._keys)
        self._follower.remove()
        self._canvas.scene().removeItem(self._cross)
        for node in QgsProject.instance().layerTreeRoot().findLayers():
            node.setItemVisibilityChecked(
                self._ticks.get(node.layerId(), node.itemVisibilityChecked())
            )
        self.layer.reload()
