"""Which Python runs the engine, and an environment for it that holds nothing of QGIS's."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from qgis.core import Qgis, QgsApplication, QgsNetworkAccessManager, QgsSettings
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtNetwork import QNetworkProxy, QNetworkProxyFactory, QNetworkProxyQuery

from ...mcrown_core.contract.language import LANGUAGE, translatable
from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.reporting import RefusalError
from ...mcrown_core.install.home import Home, State
from ...mcrown_core.install.installer import PACKAGE_MIRROR, TORCH_MIRROR
from ...mcrown_core.install.machine import default_home
from ..main_thread import on_main_thread
from ..resources import ROOT

PYTHON_SETTING = "monocrown/engine_python"
MIRROR_SETTINGS = "monocrown/mirrors/"
MIRRORS = {  # by the variable that takes each address
    PACKAGE_MIRROR: translatable("Python packages (an index that ends in /simple)"),
    TORCH_MIRROR: translatable("PyTorch's builds (the folder that holds cpu and cu130)"),
    "UV_PYTHON_INSTALL_MIRROR": translatable("Python itself (python-build-standalone's releases)"),
    "HF_ENDPOINT": translatable("The networks (Hugging Face)"),
}
OLDEST_GEOS = 31000  # 3.10, which repairs outlines by their structure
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


def refuse_old_qgis() -> None:
    if Qgis.geosVersionInt() < OLDEST_GEOS:
        raise RefusalError(Message.QGIS_TOO_OLD, version=Qgis.geosVersion())


def home() -> Home:
    return Home(default_home())


def engine_python() -> Path | None:
    return named_python() or (home().python if home().state is State.READY else None)


def named_python() -> Path | None:
    """Give the user's own Python, from MCROWN_PYTHON or else the setting, if that file exists."""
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
    """Name the proxy that QGIS itself would use: its own, or the system's if it is so set."""
    manager, kind = QgsNetworkAccessManager.instance(), QNetworkProxy.ProxyType
    proxy = manager.fallbackProxy()
    if manager.useSystemProxy():
        query = QNetworkProxyQuery(QUrl("https://huggingface.co"))
        proxy = next(iter(QNetworkProxyFactory.systemProxyForQuery(query)), proxy)
    schemes = {kind.HttpProxy: "http", kind.HttpCachingProxy: "http", kind.Socks5Proxy: "socks5h"}
    if proxy.type() not in schemes or not proxy.hostName():
        return {}
    login = (
        f"{quote(proxy.user(), safe='')}:{quote(proxy.password(), safe='')}@"
        if proxy.user()
        else ""
    )
    address = f"{schemes[proxy.type()]}://{login}{proxy.hostName()}:{proxy.port()}"
    variables = dict.fromkeys(("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"), address)
    if direct := [QUrl.fromUserInput(url).host() for url in manager.noProxyList() if url]:
        variables["no_proxy"] = ",".join(direct)
    return variables


def _mirror_variables() -> dict[str, str]:
    typed = {name: QgsSettings().value(MIRROR_SETTINGS + name, "", str).strip() for name in MIRRORS}
    if typed["HF_ENDPOINT"]:  # Xet would fetch the files from Hugging Face's own servers
        typed["HF_HUB_DISABLE_XET"] = "1"
    return {name: value for name, value in typed.items() if value}


def clean_environment() -> dict[str, str]:
    folders = [sys.prefix, QgsApplication.prefixPath(), os.environ.get("OSGEO4W_ROOT")]
    proxy = on_main_thread(_proxy_variables)  # other threads keep the proxy that they first saw
    return {
        **without_qgis(os.environ, [Path(f) for f in folders if f]),
        **proxy,
        **_mirror_variables(),
    }


def engine_environment(python: Path) -> dict[str, str]:
    # Our own environment keeps its backbones, so that bundling or removing it takes them along.
    backbones = {"HF_HUB_CACHE": str(home().backbones)} if python == home().python else {}
    return {
        **clean_environment(),
        **backbones,
        LANGUAGE: QgsApplication.locale(),
        "PYTHONPATH": str(ROOT),  # the engine that came with this plugin, whatever is installed
        "PYTHONSAFEPATH": "1",
        "PYTHONUTF8": "1",
        "HF_HUB_DISABLE_TELEMETRY": "1",
    }
