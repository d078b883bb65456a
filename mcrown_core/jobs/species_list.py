"""Legend classes from the user's species list."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..contract.reporting import Reporter
from ..files.legend_tables import read_species_list


def species_list(reporter: Reporter, *, table: str) -> dict[str, Any]:
    return {"classes": [asdict(entry) for entry in read_species_list(Path(table))]}
