"""The plugin's own files."""

from pathlib import Path

from qgis.PyQt.QtGui import QIcon

ROOT = Path(__file__).resolve().parents[1]


def icon() -> QIcon:
    return QIcon(str(ROOT / "resources" / "icon.svg"))
