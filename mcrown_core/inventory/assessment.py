"""A labelled sample beside its map: the error matrix, the accuracies and the corrected areas."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame

from ..contract.codes import plain_word
from ..contract.legend import (
    CANOPY,
    DEAD,
    NO_TREE_CODE,
    NOT_A_SPECIES,
    TREE,
    UNKNOWN,
    class_named,
    current_code,
)
from ..contract.messages import Message
from ..contract.project import PREDICTED
from ..contract.reporting import RefusalError, Reporter
from ..contract.sample import Design, agreement, is_disputed, read_design
from ..files.tables import listed, write_frame
from ..geo.grid import Geometries
from ..geo.trees import read_trees
from ..geo.vectors import field_named, file_of, geometries_on, read_layer
from ..project.labels import as_crowns, review_status, tidy_codes
from ..project.sources import SpeciesRaster
from .estimators import Estimate, StratifiedSample

NO_TREE_WORDS = listed(
    "notree, nontree, notatree, none, background, ground, rejected, gap, bare, bareground, soil, "
    "grass, field, road, track, water, rock, snow, building, roof"
)
ACCURACY_TABLES = ("areas.csv", "error-matrix.csv", "error-matrix-shares.csv")
FEW_POINTS = 10  # in a stratum, below which an interval is rough

Caveat = tuple[Message, dict[str, object]]


@dataclass(frozen=True)
class Assessment:
    overall: Estimate
    areas: pd.DataFrame
    counts: pd.DataFrame  # map by reference
    shares: pd.DataFrame  # of the area, likewise
    strata: pd.DataFrame
    points: GeoDataFrame  # those that count
    agreement: list[dict[str, Any]]
    design: Design | None
    caveats: list[Caveat]
    trained_points: int | None  # in crowns that the model may have learnt from, if that is known

    def write_tables(self, folder: Path) -> None:
        areas, counts, shares = map(folder.joinpath, ACCURACY_TABLES)
        write_frame(areas, self.areas.round(5))
        for path, matrix in ((counts, self.counts), (shares, self.shares.round(6))):
            named = matrix.rename_axis(index="map \\ reference", columns=None)
            write_frame(path, named.reset_index())

    def announce(self, reporter: Reporter) -> dict[str, object]:
        """Say what was found, and give the same for a job's summary."""
        overall = {name: f"{100 * value:.1f}" for name, value in self.overall._asdict().items()}
        reporter.note(Message.ASSESSED, **overall, points=len(self.points))
        if self.trained_points:
            reporter.note(Message.TRAINED_POINTS, count=self.trained_points)
        for message, values in self.caveats:
            reporter.warn(message, **values)
        return {
            "overall_accuracy": self.overall.value,
            "overall_ci95": float(self.overall.ci95),
            "points": len(self.points),
            "points_in_trained_crowns": self.trained_points or 0,
        }


def unnamed_classes(mapped: Iterable[str]) -> set[str]:
    """Those of a map's classes that are left over, and that nobody wants an accuracy of.

    On a map without species, "tree" is a real class.
    """
    names_species = set(mapped) - {NO_TREE_CODE, DEAD, *NOT_A_SPECIES}
    return set(NOT_A_SPECIES) - (set() if names_species else {TREE})


def _in_labelled_crowns(
    points: Geometries, current: SpeciesRaster, trained_on: str | None
) -> int | None:
    """The map's own reviewed crowns are what Learn and export train on."""
    labelled: list[shapely.Geometry] = []
    if current.project:
        reviewed = current.project.crowns(where=f"status != '{PREDICTED}'", columns=["status"])
        labelled += list(reviewed.geometry)
    if trained_on:
        table = read_layer(trained_on)
        shapes = geometries_on(current.grid, table, trained_on)[review_status(table) != PREDICTED]
        labelled += list(as_crowns(shapes, current.grid.centre_unit_m.mean()))
    inside = np.unique(shapely.STRtree(labelled).query(points, "intersects")[0])
    return len(inside) if current.project or trained_on else None


def _reference(
    typed: pd.Series, current: SpeciesRaster, mapped: set[str], caveats: list[Caveat]
) -> pd.Series:
    """The map's codes, from codes, names or ids. NA where the point was not decided."""
    by_id = {str(id_): code for id_, code in current.codes.items()}
    plain = {NO_TREE_CODE, DEAD, *NOT_A_SPECIES}

    def meant(text: str) -> str | None:
        entry, bare = (
            class_named(current.legend, text),
            plain_word(text) in NO_TREE_WORDS,
        )
        code = entry.code if entry else NO_TREE_CODE if bare else by_id.get(text, text)
        return (
            None
            if code == UNKNOWN or (code == TREE and mapped - plain and TREE not in mapped)
            else code
        )

    none = typed.astype("string").str.strip().str.casefold().isin(["none"])  # It is an answer here.
    texts = tidy_codes(typed, current.legend).mask(none, NO_TREE_CODE)
    codes = texts.map({text: meant(text) for text in texts.dropna().unique()}).astype("string")
    if mapped <= plain:  # the map claims only "a tree", and any species bears that out
        species = codes.notna() & ~codes.isin(plain)
        if strange := sorted(set(codes[species]) - set(by_id.values())):
            caveats.append((Message.TAKEN_AS_TREES, {"codes": ", ".join(strange)}))
        codes = codes.mask(species, TREE)
    return codes


def _as_drawn(table: GeoDataFrame, design: Design, source: str) -> pd.Series:
    """Each point's stratum. A point that was added or moved is no longer a random one."""
    numbers = pd.Series(table.get("sample_id"), table.index, "Int64")
    if (
        numbers.isna().any()
        or numbers.duplicated().any()
        or not numbers.between(1, len(design.points)).all()
    ):
        raise RefusalError(Message.SAMPLE_ALTERED, path=source)
    drawn = pd.DataFrame(design.points).iloc[numbers.astype(int) - 1].set_axis(table.index)
    apart = shapely.distance(table.geometry.to_numpy(), shapely.points(drawn[[1, 2]].to_numpy()))
    if not (apart * design.unit_m < 0.01).all():
        raise RefusalError(Message.SAMPLE_ALTERED, path=source)
    return drawn[0]


def _tables(
    points: pd.DataFrame, strata_ha: pd.Series, mapped_ha: pd.Series
) -> tuple[Estimate, pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    total = strata_ha.sum()
    sample = StratifiedSample(
        strata_ha.index.get_indexer(points["stratum"]), (strata_ha / total).to_numpy()
    )
    mapped_codes, true = points["mapped"].to_numpy(object), points["reference"].to_numpy(object)
    classes = list(dict.fromkeys([*mapped_ha.index, *sorted({*mapped_codes, *true})]))
    classes.sort(key=NO_TREE_CODE.__eq__)
    # Where the map names no species it claims only a living tree, and any species bears that out.
    borne_out = (mapped_codes == true) | (
        np.isin(mapped_codes, list(NOT_A_SPECIES)) & ~np.isin(true, [NO_TREE_CODE, DEAD])
    )
    rows = []
    for code in classes:
        area, users, producers = (
            sample.ratio(true == code),
            sample.accuracy(borne_out & (mapped_codes == code), mapped_codes == code),
            sample.accuracy((mapped_codes == code) & (true == code), true == code),
        )
        rows.append(
            {
                "species": code,
                "area_ha": total * area.value,
                "ci95_ha": total * area.ci95,
                "users_accuracy": users.value,
                "producers_accuracy": producers.value,
                "users_ci95": users.ci95,
                "producers_ci95": producers.ci95,
                "mapped_ha": mapped_ha.get(code, 0.0),
            }
        )
    weights = (sample.weights / np.bincount(sample.strata))[sample.strata]
    counts, shares = (
        pd.crosstab(mapped_codes, true, values, aggfunc="sum")
        .reindex(index=classes, columns=classes)
        .fillna(0)
        for values in (np.ones(len(mapped_codes)), weights)
    )
    return sample.accuracy(borne_out), pd.DataFrame(rows), counts.astype(int), shares


def assess_sample(
    current: SpeciesRaster, source: str, field: str, trained_on: str | None, reporter: Reporter
) -> Assessment:
    census = current.census(lambda done: reporter.progress(Message.SCORING, 0.7 * done))
    table, design = read_trees(source), read_design(file_of(source))
    if not (
        table.geom_type.dropna().isin(["Point", "MultiPoint"]).all()
        and table.geometry.notna().any()
    ):
        raise RefusalError(Message.SAMPLE_NOT_POINTS, path=source)
    column = field_named(table, field, source)
    places = shapely.centroid(geometries_on(current.grid, table, source))
    x, y = np.nan_to_num([shapely.get_x(places), shapely.get_y(places)], nan=np.inf)
    codes, caveats = current.codes, list[Caveat]()
    mapped_ha = (
        pd.Series(census.hectares)[census.hectares > 0]
        .rename(codes)
        .groupby(level=0, sort=False)
        .sum()
    )
    points = GeoDataFrame(
        {"reference": _reference(table[column], current, set(mapped_ha.index), caveats)},
        geometry=places,
        crs=current.grid.crs,
    )
    points["mapped"] = pd.Series(current.ids_at(x, y)).map(codes)
    # Canopy outside crowns claims only "a tree", so that answer bears it out.
    borne_out = points["mapped"].isin([CANOPY]) & points["reference"].isin([TREE])
    points["reference"] = points["reference"].mask(borne_out, CANOPY)
    if design:
        points["stratum"], strata_ha = _as_drawn(table, design, source), pd.Series(design.strata_ha)
        drawn = pd.Series([point[0] for point in design.points]).value_counts()
        if points["mapped"].isna().any():
            raise RefusalError(Message.SAMPLE_OTHER_MAP, path=source, name=design.map_path)
        if design.map_digest != census.digest:
            before = points["stratum"].map(lambda code: current_code(current.legend, code))
            changes = {
                "count": int((before != points["mapped"]).sum()),
                "hectares": f"{strata_ha.sum():,.2f}",
            }
            caveats.append((Message.MAP_CHANGED, {**changes}))
    else:
        points["stratum"], strata_ha = points["mapped"], mapped_ha
        drawn = points["mapped"].value_counts()
        caveats.append((Message.SAMPLE_FOREIGN, {}))
        if outside := int(points["mapped"].isna().sum()):
            caveats.append((Message.NOT_IMAGED, {"count": outside, "total": len(points)}))

    points = points.dropna(subset=["mapped", "reference"])
    if points.empty:
        raise RefusalError(Message.SAMPLE_UNLABELLED, path=source, field=column)
    strata = pd.DataFrame(
        {"hectares": strata_ha, "drawn": drawn, "labelled": points["stratum"].value_counts()}
    )
    strata = strata.reindex(strata_ha.index).fillna(0).astype({"drawn": int, "labelled": int})

    def named(message: Message, chosen: pd.Series, **values: object) -> None:
        if chosen.any():
            caveats.append((message, {"strata": ", ".join(strata.index[chosen]), **values}))

    missing, empty = strata["drawn"] - strata["labelled"], strata["labelled"] == 0
    named(Message.SAMPLE_UNFINISHED, missing > 0, count=missing.sum(), total=strata["drawn"].sum())
    named(Message.EMPTY_STRATA, empty, hectares=f"{strata['hectares'][empty].sum():,.2f}")
    thin = strata["labelled"].between(1, FEW_POINTS - 1)
    named(
        Message.THIN_STRATA,
        thin & ~strata.index.isin(unnamed_classes(strata.index)),
        limit=FEW_POINTS,
    )
    if strange := sorted(set(points["reference"]) - set(codes.values())):
        caveats.append((Message.REFERENCE_ONLY, {"codes": ", ".join(strange)}))
    answers = table.astype(object).where(table.notna(), None).to_dict("records") if design else []
    if disputes := sum(map(is_disputed, answers)):
        caveats.append((Message.UNSETTLED, {"count": disputes}))
    overall, *tables = _tables(points, strata_ha[~empty], mapped_ha)
    return Assessment(
        overall,
        tables[0],
        tables[1],
        tables[2],
        strata,
        points,
        agreement(answers),
        design,
        caveats,
        _in_labelled_crowns(points.geometry.to_numpy(), current, trained_on),
    )
