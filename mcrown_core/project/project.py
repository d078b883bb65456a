"""The one owner of a map's folder: its crowns, its species raster, and what it was made with."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import cv2
import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from ..contract.jobs import BUNDLED_MODELS
from ..contract.legend import CANOPY, NO_DATA, class_of
from ..contract.merge import (
    CONFIDENCE,
    MAP_MODEL,
    MODELS,
    OTHER_CANOPY,
    PROJECT,
    RECORD,
    SPECIES,
    OutputFolder,
)
from ..contract.messages import Message
from ..contract.project import (
    COMPLETE_AREAS,
    CROWNS,
    EDITED,
    REJECTED,
    UNREVIEWED,
    connected,
    is_project,
    read_state,
)
from ..contract.reporting import RefusalError
from ..contract.steps import Tables
from ..contract.upgrade import REWRITTEN, bring_up_to_date
from ..geo.grid import Bounds, Box, Grid, ground_of
from ..geo.heights import HeightFiles
from ..geo.rasters import open_raster, read_nearest
from ..geo.vectors import file_of
from .compose import PAINTED_FIELDS, paint_confidence, paint_crowns
from .table import crowns_in, measured

WEIGHTS = Path(__file__).parents[1] / "weights"


def _hash_and_card(model: Path) -> tuple[str, dict[str, Any]]:
    """Both are empty if there is no such model."""
    with suppress(OSError, KeyError, TypeError, SafetensorError), safe_open(model, "np") as file:
        return file.metadata()["hash"], json.loads(file.metadata()["card"])
    return "", {}


class Project:
    """Opening a project brings it up to date, so whatever reads it sees every edit.

    A project that needs changes and cannot be written is read from an updated temporary copy.
    """

    def __init__(self, path: Path) -> None:
        self.path = self.readable = path
        self.folder = OutputFolder(path.parent)
        read_state(path)  # refuses other files
        try:
            self._refresh()
        except RefusalError as refusal:
            if refusal.message is not Message.CANNOT_WRITE:
                raise
            self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
            self.readable = Path(self._scratch.name, path.name)
            with connected(path) as database:
                database.execute("VACUUM INTO ?", (str(self.readable),))
            self._refresh()
        self.state = read_state(self.readable)
        self.legend = self.state.legend
        species = path.with_name(SPECIES)
        self.raster = species if path.name == PROJECT and species.exists() else None

    @staticmethod
    def file_for(source: str) -> Path | None:
        """A map's folder and its species.tif stand for its project. Other files have none."""
        path = file_of(source)
        path = path / PROJECT if path.is_dir() else path
        path = path.with_name(PROJECT) if path.name == SPECIES else path
        return path if is_project(path) else None

    @classmethod
    def find(cls, source: str) -> Self | None:
        return cls(path) if (path := cls.file_for(source)) else None

    def _refresh(self) -> None:
        """Also measure the outlines that another program has drawn or changed."""
        # Where the triggers were lost, only its area shows that an outline was changed.
        query = "SELECT crown_id, area_m2 FROM crowns WHERE outline = 'predicted'"
        areas = dict(self.query(query)) if self.query(REWRITTEN) else {}
        bring_up_to_date(self.readable)
        unmeasured = "area_m2 IS NULL AND geom IS NOT NULL"
        if not self.query(f"SELECT 1 FROM crowns WHERE {unmeasured} LIMIT 1"):  # nosec B608
            return
        state = read_state(self.readable)
        crowns = self.crowns(where=unmeasured, columns=["species", "outline"])
        crowns.geometry = shapely.make_valid(crowns.geometry.to_numpy())
        sizes = measured(crowns, ground_of(crowns, state.image.unit_m), state.legend)
        change = (sizes["area_m2"] / pd.Series(areas, sizes.index, float) - 1).abs()
        sizes["outline"] = sizes["outline"].mask(change > 0.002, EDITED)
        rows = sizes[["area_m2", "diameter_m", "outline"]].fillna({"area_m2": 0}).to_dict("index")
        try:
            with connected(self.readable) as database:
                database.execute("BEGIN IMMEDIATE")
                Tables(database).assign(CROWNS, rows)
                database.execute("COMMIT")
        except sqlite3.OperationalError as error:
            raise RefusalError(Message.CANNOT_WRITE, path=self.path, reason=error) from error

    def query(self, sql: str, *values: object) -> list[Any]:
        with connected(self.readable) as database:
            return database.execute(sql, values).fetchall()

    def crowns(self, bounds: Bounds | None = None, **options: Any) -> GeoDataFrame:
        return crowns_in(self.readable, bounds, **options)

    def complete_areas(self, bounds: Bounds | None = None) -> GeoDataFrame:
        """Where a person has said that every tree has its crown."""
        return crowns_in(self.readable, bounds, layer=COMPLETE_AREAS, columns=[])

    # The species raster

    def other_canopy(self, grid: Grid, box: Box) -> NDArray[np.uint8]:
        """The mapped ground without its crowns, on which only the canopy outside them remains.

        A new map's species.tif holds that. It is kept apart from the first repaint on, because a
        crown that is drawn over it may be undone.
        """
        apart = self.path.with_name(OTHER_CANOPY)
        with open_raster(str(apart if apart.exists() else self.raster)) as file:
            ids = read_nearest(file, grid, box)
        # Version 1 gave that canopy its likeliest species, so there all canopy has to count.
        return self.without_crowns(
            ids, not apart.exists() and self.record.get("format_version") == 1
        )

    def without_crowns(self, ids: NDArray[np.uint8], all_canopy: bool = False) -> NDArray[np.uint8]:
        canopy = class_of(self.legend, CANOPY).id  # type: ignore[union-attr]
        table = np.full(256, canopy * all_canopy, np.uint8)
        table[[0, canopy, NO_DATA]] = 0, canopy, NO_DATA
        return np.asarray(cv2.LUT(ids, table), np.uint8)

    def painted(
        self, canopy: NDArray[np.uint8], grid: Grid, box: Box, crowns: GeoDataFrame | None = None
    ) -> NDArray[np.uint8]:
        """Paint the crowns, by default those of today, over the `other_canopy` of a box."""
        if crowns is None:
            crowns = self.crowns(grid.bounds(box), columns=PAINTED_FIELDS)
        bare = self.complete_areas(grid.bounds(box)).assign(status=REJECTED)
        return paint_crowns(canopy, grid, box, pd.concat([bare, crowns]), self.legend)

    def species(self, grid: Grid, box: Box) -> NDArray[np.uint8]:
        """The class ids with every edit, whether or not species.tif has been repainted since."""
        if not self.state.is_painted:
            return self.painted(self.other_canopy(grid, box), grid, box)
        with open_raster(str(self.raster)) as file:
            return read_nearest(file, grid, box)

    def confidence(self, grid: Grid, box: Box) -> NDArray[np.uint8]:
        """Read the last map's confidence, under that of the crowns as they are today."""
        with open_raster(str(self.path.with_name(CONFIDENCE))) as file:
            mapped = read_nearest(file, grid, box)
        fields = [*PAINTED_FIELDS, "confidence", "condition_confidence"]
        return paint_confidence(mapped, grid, box, self.crowns(grid.bounds(box), columns=fields))

    # What the last map was made with

    @cached_property
    def record(self) -> dict[str, Any]:
        """The content of run.json. It is empty for a layer that was copied in and never mapped."""
        with suppress(OSError, ValueError):
            return dict(json.loads(self.path.with_name(RECORD).read_bytes()))
        return {}

    def places_of(self, recorded: str) -> Iterator[Path]:
        """Where a file was, and where it may be now if it has moved with the folder."""
        parts = recorded.replace("\\", "/").split("/")  # it may come from another system
        yield Path(recorded)
        for start in range(1, len(parts)):
            for folder in (self.folder.path, *self.folder.path.resolve().parents[:2]):
                yield folder.joinpath(*parts[start:])

    def _missing(self, recorded: str) -> RefusalError:
        return RefusalError(Message.MAP_INPUT_MISSING, name=recorded, path=self.folder.path)

    @cached_property
    def _model_file(self) -> tuple[Path, dict[str, Any]] | None:
        """The very file that made the map, known by its hash, and its card."""
        moved = self.places_of(self.record.get("model_source", ""))
        for path in (self.folder.path / MAP_MODEL, *sorted(WEIGHTS.iterdir()), *moved):
            digest, card = _hash_and_card(path)
            if card and digest == self.record.get("model_hash"):
                return path, card
        return None

    def model(self) -> str:
        """The file or the bundled name of the last map's model."""
        source = self.record.get("model_source", "starter")
        if not self._model_file and source not in BUNDLED_MODELS:
            raise self._missing(source)
        return str(self._model_file[0] if self._model_file else source)

    def heights(self) -> HeightFiles:
        """The heights that the last map's model read, if it reads any."""

        def found(name: str) -> str | None:
            if not (recorded := self.record[name]):
                return None
            if not (path := next(filter(Path.exists, self.places_of(recorded)), None)):
                raise self._missing(recorded)
            return str(path)

        measures = self.record.get("depth_prior") == "measured"
        given = self.record.get("height_unit"), self.record.get("height_kind")
        return HeightFiles(found("height"), found("terrain"), *given) if measures else HeightFiles()

    def provenance(self) -> dict[str, Any]:
        """For a report: the last map's record and card, and how the crowns came to be.

        `learnt` has the card of each model of Learn from which unreviewed crowns have their species.
        """
        uses = f"SELECT 1 FROM crowns WHERE {UNREVIEWED} AND model = ? LIMIT 1"  # nosec B608
        learnt = sorted((self.folder.path / MODELS).glob("learnt-*.safetensors"))
        return {
            "run": self.record,
            "card": self._model_file and self._model_file[1],
            "crowns": self.query("SELECT status, count(*) FROM crowns GROUP BY status"),
            "learnt": {
                path.stem: _hash_and_card(path)[1] for path in learnt if self.query(uses, path.stem)
            },
        }
