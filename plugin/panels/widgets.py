"""Small widgets that several panels use."""

from __future__ import annotations

from collections.abc import Callable

from qgis.gui import QgsCollapsibleGroupBox
from qgis.PyQt.QtGui import QColor, QIcon, QPixmap
from qgis.PyQt.QtWidgets import QComboBox, QPushButton, QToolButton, QVBoxLayout, QWidget

PAGE_MARGINS = (9, 9, 9, 9)  # pixels


def push_button(text: str, help: str, action: Callable[[], object]) -> QPushButton:
    button = QPushButton(text)
    button.setToolTip(help)
    button.clicked.connect(lambda: action())
    return button


def tool_button(text: str, help: str, action: Callable[[], object]) -> QToolButton:
    button = QToolButton()
    button.setText(text)
    button.setToolTip(help)
    button.clicked.connect(lambda: action())
    return button


def choices(values: dict[str, object]) -> QComboBox:
    """A list of values by their titles. A long title does not widen the panel."""
    combo = QComboBox()
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for title, value in values.items():
        combo.addItem(title, value)
    return combo


def column(owner: QWidget, *widgets: QWidget) -> QVBoxLayout:
    """Lay the widgets out from top to bottom, without a margin."""
    layout = QVBoxLayout(owner)
    layout.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        layout.addWidget(widget)
    return layout


def folded(title: str, *widgets: QWidget) -> QgsCollapsibleGroupBox:
    """A group that shows only its title until it is clicked."""
    group = QgsCollapsibleGroupBox(title)
    group.setSaveCollapsedState(False)
    layout = QVBoxLayout(group)
    for widget in widgets:
        layout.addWidget(widget)
    group.setCollapsed(True)
    return group


def swatch(colour: str) -> QIcon:
    pixmap = QPixmap(12, 12)
    pixmap.fill(QColor(colour))
    return QIcon(pixmap)
