"""A sample file: points to label blind, with the design that they were drawn by."""

from __future__ import annotations

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from .legend import UNKNOWN, Legend, LegendClass
from .messages import Message
from .project import connected
from .reporting import RefusalError

FORMAT_VERSION = 1
SAMPLE = "sample"
# `reference` is the answer that counts: the first interpreter's, until a dispute is settled.
SAMPLE_FIELDS = ["sample_id", "reference", "first", "first_by", "second", "second_by", "settled_by"]

Answers = Mapping[str, Any]  # one point's fields


@dataclass(frozen=True)
class Design:
    """How a sample was drawn. It holds the map's answers, so GIS programs do not list its table."""

    seed: int
    map_path: str
    map_digest: str
    unit_m: float  # of the coordinates
    legend: Legend
    strata_ha: dict[str, float]
    points: list[tuple[str, float, float]]  # stratum, x and y, in the order of `sample_id`


def write_design(path: Path, design: Design) -> None:
    with connected(path) as database:
        database.execute(
            "CREATE TABLE gpkgext_monocrown_design (format_version INTEGER, design TEXT)"
        )
        row = (FORMAT_VERSION, json.dumps(asdict(design)))
        database.execute("INSERT INTO gpkgext_monocrown_design VALUES (?, ?)", row)


def read_design(path: Path) -> Design | None:
    """Read a sample's design, or give None for any other file."""
    try:
        with connected(path) as database:
            version, text = database.execute("SELECT * FROM gpkgext_monocrown_design").fetchone()
    except sqlite3.DatabaseError:
        return None
    if version > FORMAT_VERSION:
        raise RefusalError(Message.NEWER_FORMAT, path=path)
    fields = json.loads(text)
    legend = tuple(
        LegendClass(**{**e, "aliases": tuple(e["aliases"])}) for e in fields.pop("legend")
    )
    return Design(legend=legend, **fields)


def is_as_drawn(path: Path) -> bool:
    """Whether it is a sample to which nobody has added an answer, a field or a layer."""
    if read_design(path) is None:
        return False
    with connected(path) as database:
        columns = len(database.execute("PRAGMA table_info(sample)").fetchall())
        added = database.execute(
            """SELECT 1 FROM sample WHERE coalesce(reference, "first", second) IS NOT NULL
            UNION SELECT 1 FROM gpkg_contents WHERE table_name != 'sample'"""
        )
        return columns == len(SAMPLE_FIELDS) + 2 and not added.fetchone()


def is_disputed(point: Answers) -> bool:
    first, second = point.get("first"), point.get("second")
    return bool(first and second and first != second and not point.get("settled_by"))


def agreement(points: Iterable[Answers]) -> list[dict[str, Any]]:
    """Compare two interpreters on the points that both decided: by class, and last over all."""
    both = [(p.get("first"), p.get("second")) for p in points]
    pairs = [(str(a), str(b)) for a, b in both if a and b and UNKNOWN not in (a, b)]
    first, second = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    same = Counter(a for a, b in pairs if a == b)
    rows = [(code, first[code], second[code], same[code]) for code in sorted(first + second)]
    rows += [("", len(pairs), len(pairs), sum(same.values()))] * bool(pairs)
    return [
        {"code": code, "first": a, "second": b, "both": agreed, "share": 2 * agreed / (a + b)}
        for code, a, b, agreed in rows
    ]
