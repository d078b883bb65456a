"""Inputs of a given size for every job. The species and field data are made up, so only times count."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import geopandas
import numpy as np
import pandas as pd
import shapely

from mcrown_core import run
from mcrown_core.contract.project import connected
from mcrown_core.geo.vectors import write_layer
from mcrown_core.project.table import crowns_in

from .composed_plots import composed, single_trees, write_cloud
from .constant_network import constant_network
from .forests import write_forest

SPECIES = ["species 0", "species 1", "species 2"]
PLOT_RADIUS_M = 15


class Size(NamedTuple):
    flight_ha: float  # of 10 cm imagery, for the jobs that run a network
    survey_ha: float  # of a finished map, for the others
    trees: int  # in the laser scan


# A usual job has a flight and a map of 10 ha, or a scan of 25 trees. `tenfold` is ten times that.
# `large` has only its map at that size, so that two cores time every job in under ten minutes.
SIZES = {"small": Size(0.16, 1, 3), "large": Size(1.6, 100, 30), "tenfold": Size(100, 100, 250)}


def _side(hectares: float) -> int:
    return round(1000 * hectares**0.5)


@dataclass(frozen=True)
class Inputs:
    """Each file is made when it is first needed."""

    folder: Path
    data: Path
    size: Size

    def _layer(self, name: str, table: geopandas.GeoDataFrame) -> Path:
        write_layer(table, path := self.folder / f"{name}.gpkg", name)
        return path

    def _labelled(self, name: str, project: Path) -> Path:
        crowns = crowns_in(project, columns=[])
        return self._layer(name, crowns.assign(species=np.resize(SPECIES, len(crowns))))

    @cached_property
    def flight(self) -> Path:
        return write_forest(self.folder / "flight.tif", _side(self.size.flight_ha))

    @cached_property
    def second_flight(self) -> Path:
        return write_forest(self.folder / "second.tif", _side(self.size.flight_ha), shift=30)

    @cached_property
    def flight_map(self) -> Path:
        return Path(run("map", input=self.flight, output=self.folder / "flight")["output"])

    @cached_property
    def labels(self) -> Path:
        return self._labelled("labels", self.flight_map / "crowns.gpkg")

    @cached_property
    def tiles(self) -> Path:
        size = (
            256 if self.size.flight_ha < 1 else None
        )  # a plot would be one tile of the usual size
        run(
            "export", input=self.flight, labels=self.labels, size=size, output=self.folder / "tiles"
        )
        return self.folder / "tiles"

    @cached_property
    def survey(self) -> Path:
        """The crowns of a map of 11 species, which a constant network makes quickly."""
        image = write_forest(self.folder / "survey.tif", _side(self.size.survey_ha))
        with constant_network(image):
            run("map", input=image, output=self.folder / "survey")
        return self.folder / "survey" / "crowns.gpkg"

    @cached_property
    def reference(self) -> Path:
        return self._labelled("reference", self.survey)

    @cached_property
    def stands(self) -> Path:
        """Squares of about a hectare, and at least nine."""
        crowns, count = crowns_in(self.survey, columns=[]), max(3, round(self.size.survey_ha**0.5))
        x, y = np.linspace(crowns.total_bounds[:2], crowns.total_bounds[2:], count + 1).T
        squares = shapely.box(x[:-1, None], y[:-1], x[1:, None], y[1:]).ravel()
        return self._layer("stands", geopandas.GeoDataFrame(geometry=squares, crs=crowns.crs))

    @cached_property
    def plots(self) -> Path:
        """One in the middle of each stand."""
        circles = geopandas.read_file(self.stands).centroid.buffer(PLOT_RADIUS_M)
        return self._layer(
            "plots", geopandas.GeoDataFrame({"plot": circles.index}, geometry=circles)
        )

    @cached_property
    def stems(self) -> Path:
        """In the plots, each crown has its own stem and two thinner ones."""
        crowns, random = crowns_in(self.survey), np.random.default_rng(0)
        tops = crowns.set_geometry(crowns.centroid).sjoin(geopandas.read_file(self.plots))
        tables = [
            pd.DataFrame(
                {
                    "plot": tops["plot"],
                    "x": tops.geometry.x + random.normal(0, spread_m, len(tops)),
                    "y": tops.geometry.y + random.normal(0, spread_m, len(tops)),
                    "species": random.choice(SPECIES, len(tops)),
                    "dbh": share * (10 + 5 * tops["diameter_m"]),
                }
            )
            for spread_m, share in ((0.5, 1), (2, 0.5), (2, 0.4))
        ]
        pd.concat(tables).round(2).to_csv(path := self.folder / "stems.csv", index=False)
        return path

    @cached_property
    def sample(self) -> Path:
        run("sample", input=self.survey, output=(path := self.folder / "sample.gpkg"))
        with connected(path) as database:
            database.execute("UPDATE sample SET reference = 'species ' || (sample_id % 3)")
        return path

    @cached_property
    def scan(self) -> Path:
        points = composed(single_trees(self.data), self.size.trees, 2, 200)[0]
        return write_cloud(self.folder / "scan.laz", points)


class Case(NamedTuple):
    job: str
    ending: str  # of the output's name; a folder has none
    values: Callable[[Inputs], dict[str, Any]]


def _labelled(own: Inputs) -> dict[str, Any]:
    return {"input": own.flight, "labels": own.labels}


def _by_stand(own: Inputs) -> dict[str, Any]:
    return {"input": own.survey, "stands": own.stands}


def _calibrated(own: Inputs) -> dict[str, Any]:
    return _by_stand(own) | {"stems": own.stems, "plots": own.plots}


MODEL, LAYER = ".safetensors", ".gpkg"
CASES = {
    "map": Case("map", "", lambda own: {"input": own.flight}),
    "remeasure": Case(
        "remeasure",
        "",
        lambda own: {"input": own.flight_map / "crowns.gpkg", "image": own.second_flight},
    ),
    "teach": Case("teach", MODEL, lambda own: _labelled(own) | {"field": "species"}),
    "teach-outlines": Case("teach", MODEL, lambda own: _labelled(own) | {"outlines": True}),
    "classify": Case(
        "classify",
        LAYER,
        lambda own: {"input": own.flight, "crowns": own.labels, "model": "florida-example"},
    ),
    "export": Case("export", "", _labelled),
    "train": Case("train", MODEL, lambda own: {"input": own.tiles, "steps": 2}),
    "score": Case("score", "", lambda own: {"input": own.survey, "reference": own.reference}),
    "stems": Case("stems", LAYER, lambda own: {"input": own.survey, "stems": own.stems}),
    "stands": Case("stands", "", _by_stand),
    "stands-calibrated": Case("stands", "", _calibrated),
    "sample": Case("sample", LAYER, lambda own: {"input": own.survey}),
    "assess": Case("assess", "", lambda own: {"input": own.survey, "sample": own.sample}),
    "deliver": Case("deliver", "", lambda own: _calibrated(own) | {"sample": own.sample}),
    "cloud": Case("cloud", "", lambda own: {"input": own.scan}),
}
