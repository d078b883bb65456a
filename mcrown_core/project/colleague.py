"""Taking a colleague's review, or matched field stems, into a project.

Their decisions fill in what you have not reviewed. Where you both decided, and differently, yours
stays and theirs is stored as a dispute.
"""

import json
from collections import Counter

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame

from ..contract.legend import DEAD, NOT_A_SPECIES
from ..contract.messages import Message
from ..contract.project import (
    BAD,
    CLEAR,
    CONFIRMED,
    CORRECTED,
    DOUBTFUL,
    DRAWN,
    EDITED,
    PREDICTED,
    REJECTED,
    VOUCHED,
    connected,
    yielding,
)
from ..contract.steps import Row
from ..geo.grid import ground_of
from .changes import Changes, giving_way
from .labels import outline_status, with_conditions
from .table import measured

SAME_CROWN, SAME_OUTLINE = 0.5, 0.98  # IoU
IN_THE_WAY = 0.3  # the share of their crown that lies on one of yours
MIN_REMAINDER = 0.3  # of a crown that gives way; with less it goes
ANSWER = ["species", "condition", "status", "reviewer", "reviewed_at"]
STEM_FIELDS = ["stem_id", "stem_species", "stem_condition", "stem_match"]


def opinions(table: GeoDataFrame, stems_only: bool) -> GeoDataFrame:
    """The crowns on which a person has worked, and a further row for each doubtful stem."""
    predicted = table.get("predicted_species", table["species"])
    table = with_conditions(table.assign(predicted_species=predicted))
    texts = table.reindex(columns=[*ANSWER, "predicted_condition", *STEM_FIELDS]).astype("string")
    outline = outline_status(table).replace("", PREDICTED)
    # An unsigned drawing came with a layer that was copied in.
    outline = outline.mask((outline == DRAWN) & texts["reviewer"].isna(), PREDICTED)
    answers = GeoDataFrame(texts.assign(outline=outline, doubtful=False), geometry=table.geometry)
    stems = answers[answers["stem_match"].isin([DOUBTFUL]) & answers["stem_species"].notna()]
    stems = stems.assign(
        species=stems["stem_species"],
        condition=stems["stem_condition"].fillna(stems["condition"]),
        status=CONFIRMED,
        reviewer=[Message.STEM_DOUBTFUL.text(id=name) for name in stems["stem_id"]],
        reviewed_at=None,
        doubtful=True,
    )
    worked = (answers["status"] != PREDICTED) | (outline != PREDICTED)
    worked |= answers["condition"] != answers["predicted_condition"]
    worked &= answers["stem_match"].isin([CLEAR]) | (not stems_only)
    return pd.concat([answers[worked], stems], ignore_index=True)


def _records(table: GeoDataFrame) -> dict[int, Row]:
    return dict(pd.DataFrame(table).astype(object).where(table.notna(), None).to_dict("index"))


def _overlaps(theirs: GeoDataFrame, mine: GeoDataFrame) -> pd.DataFrame:
    """For each pair that meets: their row, my crown, the IoU, and the `share` of theirs."""
    first, second = (table.geometry.to_numpy() for table in (theirs, mine))
    row, crown = shapely.STRtree(second).query(first, "intersects")
    shared = shapely.area(shapely.intersection(first[row], second[crown]))
    areas = shapely.area(first[row]), shapely.area(second[crown])
    pairs = {"row": theirs.index[row], "crown": mine.index[crown], "share": shared / areas[0]}
    return pd.DataFrame({**pairs, "iou": shared / (areas[0] + areas[1] - shared)})


def _gave_condition(row: Row) -> bool:
    return bool(row["condition"] != row["predicted_condition"])


def _contradicts(row: Row, other: Row) -> bool:
    """Whoever named a tree's species saw whether it is dead, but judged its health no further."""
    if _gave_condition(row):
        return bool(row["condition"] != other["condition"])
    return row["status"] in VOUCHED and (row["condition"] == DEAD) != (other["condition"] == DEAD)


def _combined(mine: Row, theirs: Row, iou: float) -> Row | None:
    """My crown with their work taken in, or None if we disagree."""
    if theirs["doubtful"]:
        agreed = mine["status"] in VOUCHED and all(mine[n] == theirs[n] for n in ANSWER[:2])
        return mine if agreed else None
    # "A tree, species not given" does not contradict a species.
    vague = [row["status"] in VOUCHED and row["species"] in NOT_A_SPECIES for row in (mine, theirs)]
    # A corrected file of stems overrules its own earlier label.
    its_own = mine["reviewer"] == theirs["reviewer"] and theirs["stem_match"] == CLEAR
    its_own &= theirs["reviewer"].endswith(f": {theirs['stem_id']}")
    open_to = mine["status"] == PREDICTED or its_own
    open_to |= vague == [True, False] and theirs["status"] in VOUCHED
    labels = {REJECTED if row["status"] == REJECTED else row["species"] for row in (mine, theirs)}
    other_species = len(labels) > 1 and not (vague[1] and mine["status"] in VOUCHED)
    other_condition = _contradicts(theirs, mine)
    i_drew = mine["outline"] == EDITED or (mine["outline"] == DRAWN and mine["reviewer"])
    they_drew = theirs["outline"] in (EDITED, DRAWN) and iou < SAME_OUTLINE
    if (
        (other_species and not open_to and theirs["status"] != PREDICTED)
        or (other_condition and _contradicts(mine, theirs) and not its_own)
        or (i_drew and they_drew)
    ):
        return None
    row = dict(mine)
    if they_drew:
        row["geometry"] = theirs["geometry"]
        row["outline"] = DRAWN if mine["outline"] == DRAWN else EDITED
    elif theirs["outline"] == BAD and mine["outline"] == PREDICTED:
        row["outline"] = BAD
    if other_condition or _gave_condition(theirs):
        row["condition"] = theirs["condition"]
        if row["condition"] == row["predicted_condition"]:
            row["predicted_condition"] = None
    if open_to and theirs["status"] != PREDICTED:
        right = CONFIRMED if theirs["species"] == mine["predicted_species"] else CORRECTED
        row["status"] = REJECTED if theirs["status"] == REJECTED else right
        row["species"] = theirs["species"]
    if open_to and row != mine:
        row |= {"reviewer": theirs["reviewer"], "reviewed_at": theirs["reviewed_at"]}
    return row


def _stage_disputes(changes: Changes, answers: dict[int, Row], disputed: dict[int, int]) -> int:
    """Gives how many are new. One that was raised before, even if it is settled, is not."""
    earlier = changes.project.query(
        """SELECT after FROM history_rows WHERE target = 'disputes' AND after IS NOT NULL
        AND step IN (SELECT id FROM history WHERE state = 'done')"""
    )
    names = ["crown_id", *ANSWER]
    raised = {tuple(map(json.loads(text).get, names)) for (text,) in earlier}
    rows = [(crown, *(answers[row][name] for name in ANSWER)) for row, crown in disputed.items()]
    new = [row for row in rows if row not in raised]
    changes.dispute(pd.DataFrame(new, columns=names))
    return len(new)


def take_in(changes: Changes, theirs: GeoDataFrame, mine: GeoDataFrame) -> Counter[str]:
    """Stage their `opinions`, and count them as taken, same or disputed.

    Their outlines give way to crowns that you have worked on, and the other crowns give way to
    theirs, as when you draw one yourself.
    """
    project, grid = changes.project, ground_of(mine, changes.project.state.image.unit_m)
    with connected(project.readable) as database:
        query = f"SELECT fid FROM crowns WHERE {yielding(database)}"  # nosec B608
    soft = mine.index.isin([fid for (fid,) in project.query(query)])
    theirs = theirs.fillna({"reviewer": "?"})
    pairs = _overlaps(theirs, mine).sort_values("iou", ascending=False)
    pairs = pairs[pairs["iou"] >= SAME_CROWN].drop_duplicates("row")
    answers, before = _records(theirs), _records(mine.loc[pairs["crown"].unique()])
    changed, disputed = dict[int, Row](), dict[int, int]()
    for row, crown, iou in pairs[["row", "crown", "iou"]].itertuples(index=False):
        if (combined := _combined(before[crown], answers[row], iou)) is None:
            disputed[row] = crown
        elif combined != before[crown]:
            changed[crown] = combined
    after = GeoDataFrame(list(changed.values()), list(changed), mine.columns, crs=mine.crs)
    changes.update(after[[*ANSWER, "outline", "predicted_condition"]])

    # Redrawn crowns go first: the main piece of a split crown makes room for its other pieces.
    redrawn = after[after.geometry.to_numpy() != mine.geometry.loc[after.index].to_numpy()]
    redrawn = giving_way(redrawn, mine[~soft & ~mine.index.isin(redrawn.index)], MIN_REMAINDER)
    others = ~mine.index.isin(redrawn.index)
    firm = pd.concat([mine[others & ~soft], redrawn])
    new = theirs[~theirs["doubtful"] & (theirs["status"] != REJECTED)]
    new = new.drop(pairs["row"], errors="ignore")
    rejected = mine[(mine["status"] == REJECTED) & ~mine["reviewer"].isin(theirs["reviewer"])]
    blocked = _overlaps(new, pd.concat([firm, rejected]))
    blocked = blocked[blocked["share"] > IN_THE_WAY]
    disputed |= dict(zip(blocked["row"].tolist(), blocked["crown"].tolist(), strict=True))
    new = giving_way(new.drop(blocked["row"]), firm, MIN_REMAINDER)
    new["outline"] = np.where(new["outline"] == BAD, BAD, DRAWN)
    new["predicted_species"] = new["species"].where(new["status"] == PREDICTED)

    claims, old = pd.concat([redrawn, new]), mine[others & soft]
    old = old.loc[_overlaps(claims, old).query("iou > 1e-9")["crown"].unique()]
    trimmed = giving_way(old, claims, MIN_REMAINDER)
    changes.remove(old.index.difference(trimmed.index).tolist())
    reshaped = pd.concat([redrawn, trimmed])
    for crowns in (reshaped.assign(crown_id=reshaped.index), new):
        changes.add(measured(crowns, grid, project.legend))
    counts = Counter(taken=len(changed) + len(new))
    counts["disputed"] = _stage_disputes(changes, answers, disputed)
    counts["same"] = len(theirs) - counts.total()
    return counts
