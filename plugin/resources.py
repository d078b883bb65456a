"""The plugin's own files."""

from pathlib import Path

from qgis.PyQt.QtGui import QIcon

ROOT = Path(__file__).resolve().parents[1]


def icon(job: str = "") -> QIcon:
    """The icon of the job or command with this name, or else the plugin's own."""
    own = ROOT / "resources" / "icons" / f"{job}.svg"
    return QIcon(str(own if own.exists() else ROOT / "resources" / "icon.svg"))
