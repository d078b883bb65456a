"""Keeping the project whole after the user has edited it with QGIS's own tools."""

from __future__ import annotations

import json
from collections.abc import Collection

from ...mcrown_core.contract.legend import LegendClass
from ...mcrown_core.contract.project import CROWNS, LISTED
from .geometry import Ground, outline_of
from .legends import add_classes
from .store import BARRIER, LOGGED, Step, Store


def absorb(store: Store, ground: Ground, touched: Collection[int], reshaped: bool) -> None:
    """Sign and measure the saved crowns, and list any new code. The file's triggers did the rest."""
    with store.writing() as tables:
        step = Step(
            tables.database, store.reviewer
        )  # never recorded: QGIS's edits are not ours to undo
        rows = step.rows(
            CROWNS,
            f"fid IN {LISTED} AND NOT (status = 'predicted' AND outline = 'predicted')",
            json.dumps(list(touched)),
        )
        codes = sorted({row["species"] for row in rows if row["species"]})
        add_classes(step, [LegendClass.of_code(code) for code in codes])
        legend = step.legend
        for row in rows:
            sizes = ground.sizes(outline_of(row), row["species"], legend) if row["geom"] else {}
            step.assign(CROWNS, {row["fid"]: {**sizes, **step.signature}})
        step.log(
            "edit in QGIS",
            BARRIER if reshaped else LOGGED,
            store.reviewer,
            {"crowns": len(touched)},
        )
