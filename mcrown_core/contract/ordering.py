"""The review queue's orders, as SQL on the table `crowns`. The benchmarks run the same SQL."""

from __future__ import annotations

from enum import Enum

from .traits import SPECIES_TRAIT, Trait

_SCATTERED = "(fid * 2654435761) % 4294967296"  # a fixed shuffle that breaks up neighbours


class Order(Enum):
    VARIED = "varied"
    UNSURE = "unsure"
    RARE = "rare"
    SWEEP = "sweep"


AFTER_LEARNING = Order.UNSURE  # the default, from benchmarks/queue_orders.py


def queue_sql(order: Order, where: str, band: float = 1.0, trait: Trait = SPECIES_TRAIT) -> str:
    """Selects crown ids. A sweep runs to and fro in bands that are `band` map units high."""
    join, keys = "", _SCATTERED
    if order is Order.UNSURE:
        keys = f"coalesce({trait.confidence}, 0), {_SCATTERED}"
    elif order is Order.RARE:
        # As if each crown were confirmed in turn: the species with the fewest examples is next.
        join = f"""LEFT JOIN (SELECT {trait.field} AS code, count(*) AS examples FROM crowns
            WHERE {trait.labelled} GROUP BY code) ON code = {trait.field}"""  # nosec B608
        keys = f"""coalesce(examples, 0) + row_number() OVER (
            PARTITION BY {trait.field} ORDER BY {trait.confidence} DESC, {_SCATTERED}),
            coalesce(examples, 0)"""
    elif order is Order.SWEEP:
        join = "JOIN rtree_crowns_geom ON id = fid"
        row = f"CAST((1e8 - (miny + maxy) / 2) / {float(band)!r} AS INTEGER)"
        keys = f"{row}, (minx + maxx) * (1 - 2 * ({row} % 2))"
    return f"SELECT fid FROM crowns {join} WHERE {where} ORDER BY {keys}"  # nosec B608
