"""Crowns as a job is given them: a map's folder, its project, or any polygon layer."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import shapely
from geopandas import GeoDataFrame
from safetensors import SafetensorError, safe_open

from ..contract.jobs import BUNDLED_MODELS
from ..contract.merge import PROJECT, RECORD, SPECIES
from ..contract.messages import Message
from ..contract.project import connected, is_project, read_state
from ..contract.reporting import RefusalError
from ..geo.vectors import file_of, read_layer


class CrownSource:
    def __init__(self, source: str) -> None:
        """species.tif stands for the crowns beside it too."""
        path = file_of(source)
        if path.is_dir() or (path.name == SPECIES and is_project(path.with_name(PROJECT))):
            source = str((path if path.is_dir() else path.parent) / PROJECT)
        self.layer, self.file = source, file_of(source)
        self.state = read_state(self.file) if is_project(self.file) else None
        self.legend = self.state.legend if self.state else ()
        self.unit_m = self.state.image.unit_m if self.state else 1.0
        species = self.file.with_name(SPECIES)
        self.raster = (
            species if self.state and self.file.name == PROJECT and species.exists() else None
        )

    def read(self, fields: tuple[str, ...] | None = None) -> GeoDataFrame:
        table = read_layer(self.layer, fields)
        if len(table) and not (shapely.get_dimensions(table.geometry.to_numpy()) == 2).any():
            raise RefusalError(Message.VECTOR_NO_POLYGONS, path=self.layer)
        return table

    def provenance(self) -> dict[str, Any]:
        """For a report: the last run's record, its model's card, and how the crowns came to be."""
        found: dict[str, Any] = {"run": None, "card": None, "crowns": [], "rounds": 0}
        if self.state:
            with connected(self.file) as database:
                query = "SELECT status, count(*) FROM crowns GROUP BY status"
                found["crowns"] = database.execute(query).fetchall()
                query = """SELECT count(*) FROM history WHERE action = 'learn' AND state = 'done'
                    AND id > (SELECT coalesce(max(id), 0) FROM history WHERE action = 'map')"""
                (found["rounds"],) = database.execute(query).fetchone()
            with suppress(OSError, ValueError, KeyError, SafetensorError):
                found["run"] = run = json.loads(self.file.with_name(RECORD).read_bytes())
                path = Path(run["model_source"])
                if run["model_source"] in BUNDLED_MODELS:
                    path = Path(__file__).parents[1] / "weights" / f"{path}.safetensors"
                with safe_open(path, "np") as file:
                    if file.metadata()["hash"] == run["model_hash"]:
                        found["card"] = json.loads(file.metadata()["card"])
        return found
