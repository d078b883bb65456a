"""Keeping the project whole after the user has edited it with QGIS's own tools."""

from __future__ import annotations

import json
from collections.abc import Collection

from ...mcrown_core.contract.project import CROWNS, LISTED, replaceable
from ...mcrown_core.contract.steps import BARRIER, LOGGED, now
from ...mcrown_core.contract.upgrade import bring_up_to_date
from .geometry import Ground, outline_of
from .store import Store


def absorb(store: Store, ground: Ground, touched: Collection[int], reshaped: bool) -> None:
    """Sign and measure the saved crowns. It is only logged: QGIS's edits are not ours to undo."""
    bring_up_to_date(store.path)
    with store.writing() as tables:
        legend, signature = tables.legend, {"reviewer": store.reviewer, "reviewed_at": now()}
        worked_on = f"fid IN {LISTED} AND NOT ({replaceable(tables.database)})"
        for row in tables.rows(CROWNS, worked_on, json.dumps(list(touched))):
            sizes = ground.sizes(outline_of(row), row["species"], legend) if row["geom"] else {}
            tables.assign(CROWNS, {row["fid"]: {**sizes, **signature}})
        state = BARRIER if reshaped else LOGGED
        tables.log("edit in QGIS", state, store.reviewer, {"crowns": len(touched)})
