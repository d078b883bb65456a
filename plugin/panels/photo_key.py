"""The current crown's likeliest species, each beside crowns that were confirmed as it."""

from __future__ import annotations

from functools import partial

from qgis.core import QgsMapRendererSequentialJob, QgsMapSettings, QgsProject
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QPixmap
from qgis.PyQt.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from ...mcrown_core.contract.legend import ALIVE, DEAD, NOT_A_SPECIES, class_of
from ...mcrown_core.contract.project import BAD, CROWNS, PREDICTED, REJECTED, VOUCHED
from ...mcrown_core.contract.steps import Row, Tables
from ..review.geometry import outline_of
from ..review.session import Session
from ..translation import tr

SIDE = 62
EXAMPLES = 3
EXAMPLES_OF = f"""status IN {VOUCHED} AND species = ? AND fid != ? AND outline != '{BAD}'
    AND condition IS NOT '{DEAD}' AND geom NOT NULL LIMIT {EXAMPLES}"""
MAX_CACHED = 300


def _text_label() -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return label


class PhotoKey(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._pictures: dict[bytes, QPixmap] = {}  # by geometry
        self._jobs: dict[bytes, QgsMapRendererSequentialJob] = {}
        self._shown: dict[QLabel, bytes] = {}
        self.heading = _text_label()
        self.names = [_text_label(), _text_label()]
        self.photos = [[QLabel() for _ in range(EXAMPLES)] for _ in self.names]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        grid.setColumnStretch(0, 1)
        grid.addWidget(self.heading, 0, 0, 1, 1 + EXAMPLES)
        for row, (name, photos) in enumerate(zip(self.names, self.photos), start=1):
            grid.addWidget(name, row, 0)
            for column, photo in enumerate(photos, start=1):
                photo.setFixedSize(SIDE, SIDE)
                grid.addWidget(photo, row, column)
        bold = self.names[0].font()
        bold.setBold(True)
        self.names[0].setFont(bold)
        session.moved.connect(lambda: session.guarded(self._show))

    def _name(self, code: str | None) -> str:
        entry = class_of(self._session.legend, code)
        return entry.name if entry else code or tr("No species yet")

    def _show(self) -> None:
        crown, self._shown = self._session.crown, {}
        for label in (*self.names, *(photo for row in self.photos for photo in row)):
            label.clear()
        if crown is None:
            self.heading.setText(
                tr("The queue is at its end. Space starts it again, with what you skipped.")
            )
            return
        state = {PREDICTED: tr("not reviewed"), REJECTED: tr("not a tree")}.get(
            crown["status"], tr("labelled")
        )
        parts = [tr("Crown {id}").format(id=crown["fid"]), f"{crown['area_m2'] or 0:.1f} m²", state]
        parts += [self._name(crown["condition"])] * (crown["condition"] not in (None, ALIVE))
        self.heading.setText(" · ".join(parts + [tr("bad outline")] * (crown["outline"] == BAD)))
        with self._session.store.reading() as tables:
            for place, (code, remark) in enumerate(self._candidates(tables, crown)):
                self.names[place].setText(f"{self._name(code)}\n{remark}")
                examples = (
                    []
                    if code in NOT_A_SPECIES
                    else tables.rows(CROWNS, EXAMPLES_OF, code, crown["fid"], columns="geom")
                )
                for photo, example in zip(self.photos[place], examples):
                    self._shown[photo] = example["geom"]
                    self._render(example)
        self._paint()

    @staticmethod
    def _candidates(tables: Tables, crown: Row) -> list[tuple[str | None, str]]:
        predicted = crown["status"] == PREDICTED and crown["confidence"] is not None
        first = (
            crown["species"],
            f"{crown['confidence']:.0%}" if predicted else crown["reviewer"] or "",
        )
        for dispute in tables.rows("disputes", "crown_id = ?", crown["fid"]):
            code = tr("Not a tree") if dispute["status"] == REJECTED else dispute["species"]
            if dispute["status"] != REJECTED and dispute["condition"] != crown["condition"]:
                code = tr("Alive") if dispute["condition"] == ALIVE else dispute["condition"]
            text = tr("says {name}")
            if code == crown["species"] and dispute["reviewed_at"]:  # a field stem has no date
                text = tr("{name} drew it otherwise")
            return [first, (code, text.format(name=dispute["reviewer"]))]
        rivals = (crown["predicted_species"], crown["runner_up"])
        second = next((code for code in rivals if code and code != crown["species"]), None)
        return [first, (second, tr("next likeliest"))] if second else [first]

    def _render(self, example: Row) -> None:
        key, session = example["geom"], self._session
        if key in self._pictures or key in self._jobs:
            return
        box = outline_of(example).boundingBox()
        box.scale(1.15)
        settings = QgsMapSettings()
        settings.setLayers([session.orthophoto])
        settings.setDestinationCrs(session.layer.crs())
        settings.setTransformContext(QgsProject.instance().transformContext())
        settings.setOutputSize(QSize(SIDE, SIDE))
        settings.setDevicePixelRatio(self.devicePixelRatioF())
        settings.setExtent(box)
        job = self._jobs[key] = QgsMapRendererSequentialJob(settings)
        job.finished.connect(partial(self._rendered, key), Qt.ConnectionType.QueuedConnection)
        job.start()

    def _rendered(self, key: bytes) -> None:
        if job := self._jobs.pop(key, None):
            if len(self._pictures) > MAX_CACHED:
                self._pictures.clear()
            self._pictures[key] = QPixmap.fromImage(job.renderedImage())
            self._paint()

    def _paint(self) -> None:
        for photo, key in self._shown.items():
            if key in self._pictures:
                photo.setPixmap(self._pictures[key])

    def stop(self) -> None:
        jobs, self._jobs = self._jobs, {}
        for job in jobs.values():
            job.cancel()
