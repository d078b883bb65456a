"""The example: a line of guidance above the tabs, which moves on as each step is done."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import QgsProject, QgsRasterLayer
from qgis.PyQt.QtWidgets import QFrame, QHBoxLayout, QToolButton

from ..layers import layers_of
from ..translation import tr
from .status import Notice

if TYPE_CHECKING:
    from .dock import Dock

MAP, REVIEW, LEARN, EXPORT, DONE = range(5)


class Tour(QFrame):
    def __init__(self, dock: Dock) -> None:
        super().__init__()
        self._dock, self.step = dock, DONE
        self.text, close = Notice(), QToolButton()
        close.setText("\N{MULTIPLICATION SIGN}")
        close.setToolTip(tr("End the example"))
        close.clicked.connect(self.hide)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setObjectName("monocrownTour")
        self.setStyleSheet("#monocrownTour { border: 2px solid #2e9e5b; border-radius: 4px }")
        layout = QHBoxLayout(self)
        layout.addWidget(self.text, 1)
        layout.addWidget(close)
        self.hide()
        dock.map_page.mapped.connect(
            lambda: dock.show_page(dock.review_page) if self._after(MAP) else None
        )
        dock.review_page.opened.connect(self._reviewing)
        dock.train_page.export.succeeded.connect(lambda: self._after(EXPORT))

    def begin(self, image: Path) -> None:
        layer = next(iter(layers_of(image)), None) or QgsProject.instance().addMapLayer(
            QgsRasterLayer(str(image), tr("Example: Florida pine and oak (NEON)"))
        )
        page = self._dock.map_page
        page.orthophoto.setLayer(layer)
        page.region.kinds.setCurrentIndex(0)
        page.model.models.setCurrentIndex(page.model.models.findData("florida-example"))
        self._dock.show_page(page)
        self._dock.zoom_to(layer)
        self._say(MAP)

    def _reviewing(self) -> None:
        if (panel := self._dock.review_page.panel) and self._after(REVIEW):
            panel.assistant.learnt.connect(lambda: self._after(LEARN))

    def _after(self, step: int) -> bool:
        """Move on, if the example was waiting for this step. Learning may be left out."""
        due = not self.isHidden() and (self.step == step or (self.step, step) == (LEARN, EXPORT))
        if due:
            self._say(step + 1)
        return due

    def _say(self, step: int) -> None:
        texts = (
            tr(
                "Step 1 of 4. Press Map crowns. Each visible crown gets an outline and a first "
                "guess of "
                "its species."
            ),
            tr("Step 2 of 4. Give your name, and press Start reviewing."),
            tr(
                "Step 3 of 4. Label ten crowns with the keys 1 (pine) and 2 or 3 (oaks). Then "
                "press L to learn from them."
            ),
            tr(
                "Step 4 of 4. The other crowns were predicted again. Press Export… and then "
                "Export, to cut training tiles."
            ),
            tr(
                "That is the whole loop. For your own forest, add its orthophoto and map it with "
                "the starter model."
            ),
        )
        self.step = step
        self.text.say(texts[step])
        self.show()
