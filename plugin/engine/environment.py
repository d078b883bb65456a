"""Which Python runs the engine, and an environment for it that holds nothing of QGIS's."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from qgis.core import QgsApplication, QgsNetworkAccessManager, QgsSettings
from qgis.PyQt.QtNetwork import QNetworkProxy

from ..resources import ROOT

PYTHON_SETTING = "monocrown/engine_python"
QGIS_ONLY = (
    "PYTHONHOME",
    "PYTHONPATH",
    "PYTHONEXECUTABLE",
    "PROJ_LIB",
    "PROJ_DATA",
    "PROJ_NETWORK",
    "GDAL_DATA",
    "GDAL_DRIVER_PATH",
    "LD_LIBRARY_PATH",
    "DYLD_",
)
CERTIFICATES = ("SSL_CERT_FILE", "SSL_CERT_DIR", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE")
SYSTEM_PREFIXES = (Path("/"), Path("/usr"), Path("/usr/local"))


def engine_python() -> Path | None:
    """MCROWN_PYTHON, or else the setting, if it names a file."""
    named = os.environ.get("MCROWN_PYTHON") or QgsSettings().value(PYTHON_SETTING, "", str)
    return Path(named) if named and Path(named).is_file() else None


def without_qgis(variables: Mapping[str, str], qgis_folders: list[Path]) -> dict[str, str]:
    folders = [folder for folder in qgis_folders if folder not in SYSTEM_PREFIXES]

    def of_qgis(path: str) -> bool:
        return any(Path(path).is_relative_to(folder) for folder in folders)

    kept = {
        name: value
        for name, value in variables.items()
        if not name.startswith(QGIS_ONLY) and not (name in CERTIFICATES and of_qgis(value))
    }
    entries = kept.get("PATH", "").split(os.pathsep)
    return {**kept, "PATH": os.pathsep.join(entry for entry in entries if not of_qgis(entry))}


def _proxy_variables() -> dict[str, str]:
    proxy = QgsNetworkAccessManager.instance().fallbackProxy()
    kinds = (QNetworkProxy.ProxyType.HttpProxy, QNetworkProxy.ProxyType.HttpCachingProxy)
    if proxy.type() not in kinds or not proxy.hostName():
        return {}
    login = (
        f"{quote(proxy.user(), safe='')}:{quote(proxy.password(), safe='')}@"
        if proxy.user()
        else ""
    )
    return dict.fromkeys(
        ("http_proxy", "https_proxy"), f"http://{login}{proxy.hostName()}:{proxy.port()}"
    )


def engine_environment() -> dict[str, str]:
    folders = [sys.prefix, QgsApplication.prefixPath(), os.environ.get("OSGEO4W_ROOT")]
    return {
        **without_qgis(os.environ, [Path(folder) for folder in folders if folder]),
        **_proxy_variables(),
        "PYTHONPATH": str(ROOT),  # the engine that came with this plugin, whatever is installed
        "PYTHONSAFEPATH": "1",
        "PYTHONUTF8": "1",
        "HF_HUB_DISABLE_TELEMETRY": "1",
    }
