"""The line under the tabs that names the next step of the survey, with a button that takes it.

The step is worked out from the map's own files, so it is right on another day and computer too.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from qgis.core import QgsProject
from qgis.PyQt.QtCore import QTimer, pyqtSlot
from qgis.PyQt.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout

from ...mcrown_core.contract.change_layer import CHANGES_FILE
from ...mcrown_core.contract.legend import NOT_A_SPECIES
from ...mcrown_core.contract.project import UNREVIEWED, VOUCHED, connected
from ...mcrown_core.contract.steps import DONE, LEARN
from ..engine.environment import engine_python
from ..layers import layers_of, show_file
from ..loaded_maps import maps_of
from ..review.change_queue import Wanted
from ..translation import tr
from .status import Notice

if TYPE_CHECKING:
    from .dock import Dock

REVIEWED = f"crowns WHERE NOT ({UNREVIEWED})"
NAMED = f"crowns WHERE status IN {VOUCHED} AND species NOT IN {tuple(NOT_A_SPECIES)}"
LEARNT = f"history WHERE action = '{LEARN}' AND state = '{DONE}'"
UNSETTLED = f"changes WHERE {Wanted.CHANGED.value} AND reviewer IS NULL"
UNLABELLED = "sample WHERE reference IS NULL"


class Advice(NamedTuple):
    text: str
    actions: dict[str, Callable[[], object]]  # by the titles of at most two buttons


def _holds(file: Path | None, rows: str) -> bool:
    """Whether the GeoPackage has any such row. One that is missing or busy has none."""
    if file:
        with suppress(sqlite3.Error), connected(file, patience_s=0.1) as database:
            return bool(database.execute(f"SELECT 1 FROM {rows} LIMIT 1").fetchone())  # nosec B608
    return False


class Guide(QFrame):
    def __init__(self, dock: Dock) -> None:
        super().__init__()
        self._dock, self._actions = dock, list[Callable[[], object]]()
        self.text, self.buttons = Notice(), (QPushButton(), QPushButton())
        self.setObjectName("monocrownGuide")
        self.setStyleSheet("#monocrownGuide { border: 2px solid #2e9e5b; border-radius: 4px }")
        layout, row = QVBoxLayout(self), QHBoxLayout()
        layout.addWidget(self.text)
        layout.addLayout(row)
        for number, button in enumerate(self.buttons):
            button.clicked.connect(lambda _, number=number: self._actions[number]())
            row.addWidget(button)
        self._timer = QTimer(self, singleShot=True, timeout=self._show)
        QgsProject.instance().layersAdded.connect(self.refresh)
        QgsProject.instance().layersRemoved.connect(self.refresh)

    @pyqtSlot()
    def refresh(self) -> None:
        """Look again once the event at hand has had all its effects."""
        self._timer.start()

    def _show(self) -> None:
        advice = self._advice() if self._dock.wants_guidance else None
        self.setVisible(advice is not None)
        if advice:
            self.text.say(advice.text)
            self._actions = list(advice.actions.values())
            for button, title in zip(self.buttons, (*advice.actions, "", "")):
                button.setText(title)
                button.setVisible(bool(title))

    def _advice(self) -> Advice | None:
        dock, project = self._dock, self._dock.inventory_page.project
        if engine_python() is None:
            return None
        if dock.review_page.start.isVisible() and not dock.review_page.start.knows_reviewer:
            return None  # the form's own button is the next step
        image = dock.map_page.orthophoto.currentLayer()
        if project is None or (dock.map_page.isVisible() and not maps_of(image)):
            return self._mapping()
        return self._reporting() or self._labelling(project)

    def _mapping(self) -> Advice | None:
        dock, page = self._dock, self._dock.map_page
        if page.orthophoto.currentLayer() is None:
            return Advice(
                tr("Begin with an orthophoto of your forest, or learn the steps on an example."),
                {
                    tr("Open an orthophoto…"): dock.open_orthophoto,
                    tr("Try the example"): dock.try_example,
                },
            )
        if page.earlier.isVisible() and not page.earlier.values() and dock.inventory_page.project:
            return Advice(
                tr(
                    "Is this a later flight over the same forest? Then its trees can keep their labels."
                ),
                {
                    tr("Use the earlier map"): partial(
                        page.earlier.choose, dock.inventory_page.project
                    )
                },
            )
        if page.isVisible():
            return None
        return Advice(
            tr("Next, map the orthophoto, so that each visible crown gets an outline."),
            {tr("Go to the Map tab"): partial(dock.show_page, page)},
        )

    def _labelling(self, project: Path) -> Advice:
        review = partial(self._dock.review, self._dock.inventory_page.crowns.currentLayer())
        if _holds(project.with_name(CHANGES_FILE), UNSETTLED):
            return Advice(
                tr("Next, check the trees that seem to have died, or to be gone or new."),
                {tr("Review the changes"): partial(review, of_changes=True)},
            )
        stems = self._form("stems", tr("Match field stems"))
        if not _holds(project, REVIEWED):
            return Advice(
                tr("Next, check the outlines and name the species, by eye or from field stems."),
                {tr("Review the crowns"): review} | stems,
            )
        stands = self._form("stands", tr("Make the stand table"))
        if not _holds(project, NAMED):
            text = tr("Field stems can name the species. Or sum up the crowns as they are.")
            return Advice(text, stems | stands)
        if not _holds(project, LEARNT):
            return Advice(
                tr("Some crowns have a species. Next, press Learn in the review to name the rest."),
                {tr("Review the crowns"): review} | stands,
            )
        return Advice(tr("When the crowns are good enough, sum them up by stand."), stands)

    def _reporting(self) -> Advice | None:
        """The latest step that was taken decides, so a step that was left out is not asked for."""
        page = self._dock.inventory_page
        deliver, sample = (
            self._form("deliver", tr("Prepare the delivery")),
            page.result_of("sample"),
        )
        if page.result_of("deliver"):
            text = tr(
                "This map is delivered. After a later flight, open its orthophoto on the Map tab to "
                "follow these trees."
            )
            return Advice(text, {})
        if page.result_of("assess"):
            return Advice(tr("Next, pack the layers, tables and report for the client."), deliver)
        if sample and _holds(sample, UNLABELLED):
            return Advice(
                tr("Next, say what lies under each point of the sample."),
                {tr("Label the sample"): partial(self._label, sample)},
            )
        if sample:
            return Advice(
                tr("The sample is labelled. Next, compare the map with it."),
                self._form("assess", tr("Assess the accuracy")),
            )
        if page.result_of("stands"):
            return Advice(
                tr("Next, measure the map's accuracy on a random sample, or deliver without that."),
                self._form("sample", tr("Draw a sample")) | deliver,
            )
        return None

    def _form(self, job: str, title: str) -> dict[str, Callable[[], object]]:
        """A button that opens a form of the Inventory tab, unless that form is in view."""
        page = self._dock.inventory_page

        def show() -> None:
            page.open(job)
            self._dock.show_page(page)

        return {} if page.forms[job].isVisible() else {title: show}

    def _label(self, sample: Path) -> None:
        loaded = next(iter(layers_of(sample)), None)
        self._dock.review(loaded or show_file(sample, tr("Accuracy sample")))
