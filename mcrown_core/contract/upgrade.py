"""Bringing a project up to date with this version, and with what other programs did to it."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .codes import code_key, tidy_code
from .legend import ALIVE, CANOPY_CLASS, DEAD, DEAD_CLASS, FIRST_CONDITIONS, TREE, LegendClass
from .messages import Message
from .project import (
    CROWNS,
    FORMAT_VERSION,
    RULES,
    UNPAINTED,
    add_table,
    columns_of,
    connected,
    hindrance,
    quoted,
    read_state,
    version_of,
)
from .reporting import RefusalError
from .steps import Step
from .traits import CONDITION_TRAIT


def _is_dead(code: object) -> bool:
    return code_key(str(code)) == DEAD


def _condition(code: object) -> str:
    return DEAD if _is_dead(code) else ALIVE


def _species(code: object) -> object:
    return TREE if _is_dead(code) else code


ADDED_IN_2 = {"condition": "TEXT", "predicted_condition": "TEXT", "condition_confidence": "REAL"}
# Version 1 had `dead` as a species. Each field of version 2 follows from one field of version 1.
# That matters, because the history holds only the fields that a step changed, and undo compares
# them with the crown's.
FROM_VERSION_1: dict[str, tuple[str, Callable[[object], Any]]] = {
    "species": ("species", _species),
    "condition": ("species", _condition),
    "predicted_species": ("predicted_species", _species),
    "predicted_condition": ("predicted_species", _condition),
    "runner_up": ("runner_up", lambda code: None if _is_dead(code) else code),
}


def _from_version_1(database: sqlite3.Connection) -> None:
    """Add the conditions. A field of the user's that has the name of a new one is renamed."""
    own = {name: f"{name}_original" for name in columns_of(database) if name.lower() in ADDED_IN_2}

    def upgraded(text: str | None) -> str | None:
        row = {own.get(name, name): value for name, value in json.loads(text or "{}").items()}
        new = {name: rule(row[old]) for name, (old, rule) in FROM_VERSION_1.items() if old in row}
        return text and json.dumps({**row, **new})

    add_table(database, CONDITION_TRAIT.legend, FIRST_CONDITIONS)
    database.create_function("upgraded", 1, upgraded)
    for name, (_, rule) in FROM_VERSION_1.items():
        database.create_function(f"new_{name}", 1, rule)
    settings = [f"{name} = new_{name}({old})" for name, (old, _) in FROM_VERSION_1.items()]
    for statement in (
        *(f"ALTER TABLE crowns RENAME {quoted(old)} TO {quoted(new)}" for old, new in own.items()),
        *(f"ALTER TABLE crowns ADD {name} {kind}" for name, kind in ADDED_IN_2.items()),
        "ALTER TABLE disputes ADD condition TEXT",
        "ALTER TABLE legend ADD position INTEGER",
        f"UPDATE crowns SET {', '.join(settings)}",  # nosec B608
        f"UPDATE disputes SET {', '.join(settings[:2])}",  # nosec B608
        """UPDATE history_rows SET before = upgraded(before), after = upgraded(after)
            WHERE target IN ('crowns', 'disputes')""",
        # An edited outline that the history does not know came from another program.
        """UPDATE crowns SET area_m2 = NULL WHERE outline = 'edited' AND lower(hex(geom)) NOT IN (
            SELECT coalesce(json_extract(after, '$.geom.hex'), '') FROM history_rows)""",
        f"UPDATE project SET format_version = 2, painted_revision = {UNPAINTED}",  # nosec B608
    ):
        database.execute(statement)


# A program that writes the whole layer anew, as geopandas does, drops the triggers and numbers the
# rows from 1. Each crown gets its own id back, and the triggers then see each typed species.
REWRITTEN = "SELECT 1 WHERE 'crowns_number' NOT IN (SELECT name FROM sqlite_master)"
AFTER_REWRITING = (
    "UPDATE crowns SET fid = -fid",
    "UPDATE OR IGNORE crowns SET fid = crown_id WHERE crown_id > 0",
    "UPDATE crowns SET fid = (SELECT max(max(fid), 0) FROM crowns) - fid WHERE fid < 0",
    """UPDATE crowns SET outline = 'drawn', status = coalesce(status, 'predicted')
        WHERE crown_id IS NOT fid""",
    "UPDATE crowns SET crown_id = fid, species = species, area_m2 = NULL",
)


def _mend_schema(step: Step) -> None:
    database = step.database
    dropped = database.execute(REWRITTEN).fetchone()
    if dropped or version_of(database) < FORMAT_VERSION:
        for name in RULES:
            database.execute("DROP {} IF EXISTS {}".format(*name.split()))
        if version_of(database) == 1:
            _from_version_1(database)
        for name, body in RULES.items():
            database.execute(f"CREATE {name} {body}")
    for statement in AFTER_REWRITING if dropped else ():
        database.execute(statement)


def _list_typed_codes(step: Step) -> None:
    """Put new codes into the legends. `dead`, typed as a species, becomes the condition."""
    classes, conditions = [CANOPY_CLASS], set()
    for row in step.rows(CROWNS, columns="DISTINCT species, condition"):
        species, condition = row["species"], row["condition"]
        if _is_dead(species) or (_is_dead(condition) and condition != DEAD):
            step.database.execute(
                "UPDATE crowns SET species = ?, condition = ? WHERE species IS ? AND condition IS ?",
                (_species(species), DEAD, species, condition),
            )
        if _is_dead(species) or _is_dead(condition):
            classes.append(DEAD_CLASS)
        classes.append(LegendClass.of_code(tidy_code(str(_species(species) or "")) or TREE))
        conditions.add(tidy_code(str(condition or "")) or ALIVE)
    step.add_classes(sorted(set(classes), key=lambda entry: entry.code))
    step.add_classes(map(LegendClass.of_code, sorted(conditions)), CONDITION_TRAIT)


def bring_up_to_date(path: Path) -> None:
    """Migrate a project and take up outside edits, in one transaction. A current one is only read."""
    read_state(path)  # refuses other files, and those of a later version
    try:
        with connected(path) as database:
            database.execute("BEGIN")
            step = Step(database, "")
            _mend_schema(step)
            _list_typed_codes(step)
            database.execute("COMMIT")
    except sqlite3.OperationalError as error:
        raise RefusalError(Message.CANNOT_WRITE, path=path, reason=error) from error
    except sqlite3.DatabaseError as error:
        raise RefusalError(hindrance(error) or Message.FOLDER_FOREIGN, path=path) from error
