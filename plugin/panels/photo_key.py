"""The current crown's likeliest species, each beside crowns that were confirmed as it."""

from __future__ import annotations

from typing import Optional

from qgis.PyQt.QtCore import QRectF, Qt
from qgis.PyQt.QtGui import QPainter, QPixmap
from qgis.PyQt.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from ...mcrown_core.contract.legend import ALIVE, DEAD, NOT_A_SPECIES, class_of
from ...mcrown_core.contract.project import BAD, CROWNS, REJECTED
from ...mcrown_core.contract.steps import Row, Tables
from ...mcrown_core.contract.traits import CONDITION_TRAIT
from ..review.pictures import Pictures
from ..review.session import Session
from ..translation import tr

SIDE = 52
EXAMPLES = 3
EXAMPLES_OF = f"""{{trait.labelled}} AND {{trait.field}} = ?1 AND fid != ?2 AND outline != '{BAD}'
    AND (condition IS NOT '{DEAD}' OR ?1 = '{DEAD}') AND geom NOT NULL LIMIT {EXAMPLES}"""

Candidate = tuple[Optional[str], str]  # a code, and a sentence that says whose answer it is


def _text_label() -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return label


class PhotoKey(QWidget):
    def __init__(self, session: Session, pictures: Pictures) -> None:
        super().__init__()
        self._session, self._pictures = session, pictures
        self._shown: dict[QLabel, Row] = {}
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
        pictures.arrived.connect(self._paint)

    def _name(self, code: str | None) -> str:
        entry = class_of((*self._session.classes, *self._session.legend), code)
        return entry.name if entry else code or tr("No species yet")

    def _show(self) -> None:
        crown, self._shown = self._session.crown, {}
        for label in (*self.names, *(photo for row in self.photos for photo in row)):
            label.clear()
        if crown is None:
            self.heading.setText(
                tr("No more crowns are waiting. Press Space to go through those that you skipped.")
            )
            return
        trait = self._session.trait
        with self._session.store.reading() as tables:
            labelled = bool(tables.count(CROWNS, f"fid = ? AND {trait.labelled}", crown["fid"]))
            candidates = (self._shown_answer(crown, labelled), self._other_answer(tables, crown))
            for place, (code, remark) in enumerate(filter(None, candidates)):
                self.names[place].setText(f"{self._name(code)}\n{remark}")
                if code not in NOT_A_SPECIES and (place == 0 or code != crown[trait.field]):
                    where = EXAMPLES_OF.format(trait=trait)
                    examples = tables.rows(CROWNS, where, code, crown["fid"], columns="geom")
                    self._shown.update(zip(self.photos[place], examples))
        state = tr("labelled") if labelled else tr("not reviewed")
        if crown["status"] == REJECTED:
            state = tr("not a tree")
        parts = [tr("Crown {id}").format(id=crown["fid"]), f"{crown['area_m2'] or 0:.1f} m²", state]
        other = crown["species" if trait == CONDITION_TRAIT else "condition"]
        parts += [self._name(other)] * (other not in (None, ALIVE))
        self.heading.setText(" · ".join(parts + [tr("bad outline")] * (crown["outline"] == BAD)))
        self._pictures.want(self, self._shown.values())
        self._paint()

    def _shown_answer(self, crown: Row, labelled: bool) -> Candidate:
        trait = self._session.trait
        code, confidence = crown[trait.field], crown[trait.confidence]
        if labelled:
            name = crown["reviewer"]
            return code, tr("Labelled by {name}").format(name=name) if name else ""
        if code in NOT_A_SPECIES:
            return code, tr("It has no species yet.")
        text = tr("The model is {share} sure.")
        return code, "" if confidence is None else text.format(share=f"{confidence:.0%}")

    def _other_answer(self, tables: Tables, crown: Row) -> Candidate | None:
        """That of a colleague or a field stem who disagrees, or else the model's second choice."""
        for dispute in tables.rows("disputes", "crown_id = ?", crown["fid"]):
            code = tr("Not a tree") if dispute["status"] == REJECTED else dispute["species"]
            if dispute["status"] != REJECTED and dispute["condition"] != crown["condition"]:
                code = tr("Alive") if dispute["condition"] == ALIVE else dispute["condition"]
            text = tr("{name} says so.")
            if code == crown["species"] and dispute["reviewed_at"]:  # a field stem has no date
                text = tr("{name} drew another outline.")
            return code, text.format(name=dispute["reviewer"])
        if self._session.trait != CONDITION_TRAIT:
            for code in (crown["predicted_species"], crown["runner_up"]):
                if code and code != crown["species"] and code not in NOT_A_SPECIES:
                    return code, tr("It could also be this.")
        return None

    def _paint(self) -> None:
        for photo, crown in list(self._shown.items()):
            if picture := self._pictures.of(crown):
                pixmap = QPixmap(photo.size() * self.devicePixelRatioF())
                pixmap.setDevicePixelRatio(self.devicePixelRatioF())
                pixmap.fill(Qt.GlobalColor.transparent)
                with QPainter(pixmap) as painter:
                    picture.paint(painter, QRectF(photo.rect()), None)
                photo.setPixmap(pixmap)
                del self._shown[photo]
