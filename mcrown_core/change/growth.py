"""Growth is claimed only beyond what two flights of unchanged trees differ by."""

import sqlite3

import numpy as np

from ..contract.change_layer import SAME

# On real pairs of flights a year apart, 19 in 20 trees' areas differed by less than about this factor.
LEAST_AREA_FACTOR = 2.0
LEAST_HEIGHT_M = 1.0
SAMPLE = 50_000  # trees


def _noise(database: sqlite3.Connection, quantity: str, logarithm: bool) -> float:
    """How far 19 in 20 unchanged trees stray from the usual difference between the flights."""
    query = f"""SELECT {quantity.format("before")}, {quantity.format("after")} FROM changes
        WHERE change = ? AND min({quantity.format("before")}, {quantity.format("after")}) > 0
        ORDER BY id * 40503 % 65536 LIMIT ?"""  # nosec B608
    sizes = np.reshape(database.execute(query, (SAME, SAMPLE)).fetchall(), (-1, 2))
    differences = np.diff(np.log(sizes) if logarithm else sizes)
    return (
        float(np.percentile(np.abs(differences - np.median(differences)), 95)) if len(sizes) else 0
    )


def note_growth(database: sqlite3.Connection) -> dict[str, float]:
    """Fill in the growth of the trees that changed by more than the noise, and give those limits."""
    factor = max(LEAST_AREA_FACTOR, np.exp(_noise(database, "area_{}_m2", logarithm=True)))
    height_m = max(LEAST_HEIGHT_M, _noise(database, "height_{}_m", logarithm=False))
    database.execute(
        """UPDATE changes SET growth_m2 = round(area_after_m2 - area_before_m2, 2) WHERE change = ?
        AND max(area_after_m2, area_before_m2) > ? * min(area_after_m2, area_before_m2)""",
        (SAME, factor),
    )
    database.execute(
        """UPDATE changes SET growth_m = round(height_after_m - height_before_m, 2)
        WHERE change = ? AND abs(height_after_m - height_before_m) > ?""",
        (SAME, height_m),
    )
    return {"least_area_factor": round(factor, 2), "least_height_m": round(height_m, 2)}
