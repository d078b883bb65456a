"""Taking in a colleague's reviewed crowns. Where you both decided, and differently, it is a dispute."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from qgis.core import QgsCoordinateTransform, QgsFeature, QgsGeometry, QgsVariantUtils

from ...mcrown_core.contract.legend import NOT_A_SPECIES, Legend, LegendClass, class_of
from ...mcrown_core.contract.project import (
    BAD,
    CLEAR,
    CONFIRMED,
    CORRECTED,
    CROWNS,
    DOUBTFUL,
    DRAWN,
    EDITED,
    PREDICTED,
    REJECTED,
    VOUCHED,
)
from ..translation import tr
from .geometry import Ground, crowns_meeting, largest, outline_of, shared_area
from .legends import add_classes, follow_cover
from .shapes import draw, redraw, yielding
from .store import Row, Step

SAME_CROWN = 0.5  # IoU
SAME_OUTLINE = 0.98
IN_THE_WAY = 0.3  # share of their crown that lies on one of yours


@dataclass(frozen=True)
class Opinion:
    shape: QgsGeometry
    species: str | None
    status: str
    outline: str
    reviewer: str | None
    reviewed_at: str | None
    doubtful: bool = False  # a field stem that may be this crown's
    of_stem: bool = False


def opinions(
    features: Iterable[QgsFeature], to_project: QgsCoordinateTransform, stems_only: bool = False
) -> Iterator[Opinion]:
    """The features on which a person has worked, or that a field stem was matched to."""
    for feature in features:
        fields = {
            name: None if QgsVariantUtils.isNull(value) else str(value)
            for name, value in feature.attributeMap().items()
        }
        status, outline = fields["status"] or PREDICTED, fields.get("outline") or PREDICTED
        if outline == DRAWN and not fields.get("reviewer"):  # it came with an imported layer
            outline = PREDICTED
        stem, worked_on = (
            fields.get("stem_match"),
            status in (*VOUCHED, REJECTED) or outline != PREDICTED,
        )
        if not feature.hasGeometry() or not (stem or (worked_on and not stems_only)):
            continue
        shape = QgsGeometry(feature.geometry())
        shape.get().dropZValue()
        shape.transform(to_project)
        if stem == DOUBTFUL and fields["stem_species"]:
            name = tr("Field stem {id} (doubtful)").format(id=fields["stem_id"])
            yield Opinion(
                largest(shape), fields["stem_species"], CONFIRMED, PREDICTED, name, None, True
            )
        if worked_on and not (stems_only and stem == DOUBTFUL):
            yield Opinion(
                largest(shape),
                fields["species"],
                status,
                outline,
                fields.get("reviewer"),
                fields.get("reviewed_at"),
                of_stem=stem == CLEAR
                and (fields.get("reviewer") or "").endswith(f": {fields['stem_id']}"),
            )


def _iou(first: QgsGeometry, second: QgsGeometry) -> float:
    shared = shared_area(first, second)
    return float(shared / (first.area() + second.area() - shared))


def _dispute(step: Step, crown_id: int, theirs: Row) -> str:
    """One that was raised before, even if it is settled, is not raised again."""
    row = {"crown_id": crown_id, **theirs}
    signed = "target = 'disputes' AND " + " AND ".join(
        f"json_extract(after, '$.{name}') IS ?" for name in row
    )
    if step.count(
        "history_rows",
        f"step IN (SELECT id FROM history WHERE action = 'import' AND state = 'done') AND {signed}",  # nosec B608
        *row.values(),
    ):
        return "same"
    step.insert("disputes", row)
    return "disputed"


def _take(step: Step, ground: Ground, opinion: Opinion) -> str:
    signature = {"reviewer": opinion.reviewer or "?", "reviewed_at": opinion.reviewed_at}
    theirs = {"species": opinion.species, "status": opinion.status, **signature}
    near = crowns_meeting(step, opinion.shape)
    iou, mine = max(
        ((_iou(opinion.shape, outline_of(row)), row) for row in near),
        key=lambda pair: pair[0],
        default=(0, {}),
    )
    if opinion.doubtful:
        agreed = mine.get("status") in VOUCHED and mine["species"] == opinion.species
        return "same" if iou < SAME_CROWN or agreed else _dispute(step, mine["fid"], theirs)
    if iou < SAME_CROWN:
        if opinion.status == REJECTED:
            return "same"
        for row in crowns_meeting(
            step, opinion.shape, f"NOT {yielding(step)} OR status = '{REJECTED}'"
        ):
            their_own = row["status"] == REJECTED and row["reviewer"] == opinion.reviewer
            shared = shared_area(opinion.shape, outline_of(row)) / opinion.shape.area()
            if shared > IN_THE_WAY and not their_own:
                return _dispute(step, row["fid"], theirs)
        with step.attempt():
            guess = theirs["species"] if opinion.status == PREDICTED else None
            draw(
                step,
                ground,
                opinion.shape,
                **theirs,
                predicted_species=guess,
                outline=BAD if opinion.outline == BAD else DRAWN,
            )
            return "taken"
        return _dispute(step, mine["fid"], theirs) if mine else "same"

    # "A tree, species not given" does not contradict a species.
    vague = mine["status"] in VOUCHED and mine["species"] in NOT_A_SPECIES
    open_to = mine["status"] == PREDICTED or (
        vague and opinion.status in VOUCHED and opinion.species not in NOT_A_SPECIES
    )
    # A corrected file of stems overrules its own earlier label.
    open_to |= (
        opinion.of_stem
        and mine["reviewer"] == opinion.reviewer
        and mine["species"] != opinion.species
    )
    both_decided = not open_to and opinion.status != PREDICTED
    verdicts = {REJECTED if row["status"] == REJECTED else row["species"] for row in (mine, theirs)}
    i_drew = mine["outline"] == EDITED or (
        mine["outline"] == DRAWN and mine["reviewer"] is not None
    )
    they_drew = opinion.outline in (EDITED, DRAWN) and iou < SAME_OUTLINE
    if (both_decided and len(verdicts) > 1) or (i_drew and they_drew):
        return _dispute(step, mine["fid"], theirs)
    made = len(step.changes)
    if they_drew and not i_drew:
        with step.attempt():
            redraw(step, ground, mine["fid"], opinion.shape)
    elif opinion.outline == BAD and mine["outline"] == PREDICTED:
        step.update(CROWNS, {mine["fid"]: {"outline": BAD}})
    if open_to:
        if opinion.status in VOUCHED:
            theirs["status"] = (
                CONFIRMED if theirs["species"] == mine["predicted_species"] else CORRECTED
            )
        step.update(CROWNS, {mine["fid"]: signature if opinion.status == PREDICTED else theirs})
    return "taken" if len(step.changes) > made else "same"


def _our_code(step: Step, theirs: LegendClass) -> str:
    """They may have renamed a class that both began with. A class that is new is added."""
    for code in (theirs.code, *reversed(theirs.aliases)):
        if known := class_of(step.legend, code):
            return known.code
    add_classes(step, [theirs])
    return theirs.code


def take_in(
    step: Step, ground: Ground, theirs: list[Opinion], their_legend: Legend
) -> Counter[str]:
    """Counts their crowns as taken, same or disputed."""
    codes = sorted({opinion.species for opinion in theirs if opinion.species})
    ours = {
        code: _our_code(step, class_of(their_legend, code) or LegendClass.of_code(code))
        for code in codes
    }
    theirs = [replace(opinion, species=ours.get(opinion.species or "")) for opinion in theirs]
    # The largest first: the main piece of a split crown must shrink before its other pieces come.
    ordered = sorted((o for o in theirs if not o.shape.isEmpty()), key=lambda o: -o.shape.area())
    outcomes = Counter(_take(step, ground, opinion) for opinion in ordered)
    follow_cover(step)
    return outcomes
