"""QGIS's entry point to the MonoCrown plugin."""

from typing import Any


def classFactory(iface: Any) -> Any:
    from .plugin.plugin import MonoCrownPlugin  # noqa: PLC0415 - tools import this file without QGIS

    return MonoCrownPlugin(iface)
