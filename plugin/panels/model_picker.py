"""The choice of a bundled model or a model file."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsSettings
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QFileDialog, QHBoxLayout, QWidget

from ...mcrown_core.contract.jobs import BUNDLED_MODELS
from ...mcrown_core.contract.merge import MODELS
from ..algorithms.parameters import model_filter
from ..translation import tr
from .widgets import choices, tool_button

RECENT_SETTING = "monocrown/recent_models"
MAX_RECENT = 8


def _recent() -> list[str]:
    return [path for path in QgsSettings().value(RECENT_SETTING, [], list) if Path(path).is_file()]


def remember_model(path: str) -> None:
    """A map's latest round of learning takes the place of its earlier ones."""
    folder = Path(path).parent
    others = [old for old in _recent() if folder.name != MODELS or Path(old).parent != folder]
    QgsSettings().setValue(RECENT_SETTING, list(dict.fromkeys([path, *others]))[:MAX_RECENT])


class ModelPicker(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.models = choices({tr(title): name for name, title in BUNDLED_MODELS.items()})
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.models, 1)
        layout.addWidget(tool_button("…", tr("Open a model file"), self._browse))

    def value(self) -> str:
        return str(self.models.currentData())

    def choose(self, path: str) -> None:
        self._add(path)
        self.models.setCurrentIndex(self.models.findData(path))
        remember_model(path)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        for path in _recent():
            self._add(path)

    def _add(self, path: str) -> None:
        if self.models.findData(path) >= 0:
            return
        file = Path(path)
        in_map = file.parent.name == MODELS
        self.models.addItem(f"{file.parents[1].name}: {file.stem}" if in_map else file.stem, path)
        self.models.setItemData(self.models.count() - 1, path, Qt.ItemDataRole.ToolTipRole)

    def _browse(self) -> None:
        path, _ = QFileDialog.getOpenFileName(self, tr("Open a model file"), "", model_filter())
        if path:
            self.choose(path)
