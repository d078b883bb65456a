"""QGIS's entry point to the MonoCrown plugin."""

import sys
from typing import Any

# QGIS misses relative imports when it unloads a plugin. An upgrade would go on running old code.
for _name in [name for name in sys.modules if name.startswith(f"{__name__}.")]:
    del sys.modules[_name]


def classFactory(iface: Any) -> Any:
    from .plugin.plugin import MonoCrownPlugin  # noqa: PLC0415 - tools import this file without QGIS

    return MonoCrownPlugin(iface)
