"""The part of first_run.py that runs inside QGIS."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from pathlib import Path

from qgis.core import QgsNetworkAccessManager, QgsSettings
from qgis.PyQt.QtTest import QTest
from qgis.utils import plugins


def timed(
    name: str, start: Callable[[], object], done: Callable[[], object], said: Callable[[], str]
) -> None:
    started = time.perf_counter()
    start()
    QTest.qWait(100)
    while not done():
        QTest.qWait(100)
    print(f"{name}: {time.perf_counter() - started:.0f} s. {said()}", flush=True)


def main() -> None:
    home = Path(os.environ["MCROWN_NEW_HOME"])
    for name in [name for name in os.environ if name.startswith(("MCROWN_", "XDG_", "HF_HOME"))]:
        del os.environ[name]
    os.environ["HOME"] = str(home)
    plugin = plugins["monocrown"]
    setup, page, scan = (
        plugin.dock.setup_page,
        plugin.dock.map_page,
        plugin.dock.tools_page.forms["cloud"],
    )
    plugin.dock.show()
    setup.refresh()

    def idle() -> bool:
        return setup.run is None and scan.run is None

    def interrupted() -> None:
        setup.install_button.click()
        QTest.qWait(12_000)
        setup.run.cancel()

    timed("Set-up, cancelled", interrupted, idle, setup.outcome.text)
    timed(setup.install_button.text(), setup.install_button.click, idle, setup.outcome.text)
    (home / "empty.laz").touch()
    scan.widget("input").setFilePath(str(home / "empty.laz"))
    timed("The libraries for scans, on first use", scan.button.click, idle, scan.outcome.text)

    for name, value in {
        "Enabled": True,
        "Type": "HttpProxy",
        "Host": "127.0.0.1",
        "Port": 9,
    }.items():
        QgsSettings().setValue(f"proxy/proxy{name}", value)
    QgsNetworkAccessManager.instance().setupDefaultProxyAndCache()
    plugin.engine.stop()
    setup.example_button.click()
    timed("The example, offline", page.button.click, page.button.isEnabled, page.outcome.text)
    plugin.engine.stop()


if __name__ == "__main__":
    main()
