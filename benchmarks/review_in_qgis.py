"""The part of review_speed.py that runs inside QGIS. The canvas does not draw while it is timed."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from qgis.core import QgsProject
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication
from qgis.utils import iface, plugins

KEYS, PAGE = 100, 60


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - started)


def gallery_timings(panel: Any) -> dict[str, float]:
    """Each time runs until all the page's pictures are there."""
    dock, grid = panel.gallery, panel.gallery.grid
    dock.setFloating(True)
    dock.resize(940, 700)

    def whole(work: Callable[[], object]) -> float:
        total = milliseconds(work)
        while not grid.is_ready:
            total += milliseconds(lambda: QTest.qWait(2))
        return total

    times = {"gallery, first page": whole(dock.open)}
    if len(grid.page) < PAGE:
        raise RuntimeError(f"The page holds only {len(grid.page)} pictures.")
    times["gallery, confirm to next page"] = whole(dock.confirm)
    bar = grid.verticalScrollBar()
    scrolls = [milliseconds(partial(bar.setValue, row % bar.maximum())) for row in range(0, 90, 3)]
    dock.hide()
    return times | {"gallery, longest wait while scrolling": max(scrolls)}


def timings(project: Path) -> dict[str, float]:
    dock, canvas = plugins["monocrown"].dock, iface.mapCanvas()
    page = dock.review_page
    dock.show()
    dock.show_page(page)
    layer = iface.addVectorLayer(f"{project}|layername=crowns", "crowns", "ogr")
    page.start.crowns.setLayer(layer)
    page.start.reviewer.setText("benchmark")
    QTest.qWait(200)
    times = {"open the panel": milliseconds(page.start.button.click)}
    panel = page.panel

    def press(key: str) -> None:
        QTest.keyClick(canvas, key)
        while panel.activity.busy:
            QTest.qWait(5)

    press("u")  # waits for the engine to start, and for its varied sample
    before = panel.session.reviewed
    keys = [milliseconds(lambda: press("3")) for _ in range(KEYS)]
    if panel.session.reviewed != before + KEYS:
        raise RuntimeError(panel.notice.text())
    times.update(
        {"key to next crown, median": median(keys), "key to next crown, slowest": max(keys)}
    )
    times.update(gallery_timings(panel))
    if project.with_name("crown-features.cache").exists() and panel.session.total <= 50_000:
        times["Learn"] = milliseconds(lambda: press("l"))
        if "has learnt from" not in panel.notice.text():
            raise RuntimeError(panel.notice.text())
        waits = [milliseconds(panel.session.undo)]
        while panel.session.busy:
            waits.append(milliseconds(lambda: QTest.qWait(5)))
        times.update({"undo Learn": sum(waits), "undo Learn, QGIS's longest wait": max(waits)})
    QgsProject.instance().removeMapLayer(layer)
    return times


if __name__ == "__main__":
    iface.mapCanvas().setRenderFlag(False)
    iface.addRasterLayer(sys.argv[1], "mosaic")
    results = {Path(path).parent.name: timings(Path(path)) for path in sys.argv[2:]}
    small = next(iter(results.values()))
    print(
        "| ms, and times the smallest |",
        " | ".join(f"{int(size):,} crowns" for size in results),
        "|",
    )
    for step, least in small.items():
        cells = (
            f"{t[step]:.0f} ({t[step] / least:.1f})" if step in t else "" for t in results.values()
        )
        print(f"| {step} |", " | ".join(cells), "|")
