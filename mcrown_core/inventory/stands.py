"""The stand table: crowns, gaps and, with field plots, stems, for each stand and species."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame

from ..contract.codes import tidy_name
from ..contract.jobs.inventory import LEAST_GAP_M2
from ..contract.language import translatable, translated
from ..contract.legend import Legend
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..files.tables import columns_named, listed, write_frame, write_workbook
from ..geo.grid import Geometries, Grid
from ..geo.heights import HeightFiles
from ..geo.vectors import field_named, geometries_on, read_layer
from ..project.sources import Overview
from .crown_metrics import top_heights
from .field_plots import FieldFiles, read_field_plots
from .gaps import find_gaps, shows_gaps
from .mapped_crowns import MappedCrowns
from .plot_figures import Calibrated, calibrate
from .stand_changes import with_changes
from .stand_table import M2_PER_HA, names_of, stand_tables, with_species_figures

TABLES = ("stands.csv", "stand-totals.csv", "stands.xlsx")
PLOT_TABLES = ("calibration.csv", "calibration-plots.csv")
NAME_FIELDS = {
    "name": listed(
        "stand, stand id, stand name, stand no, name, compartment, id, Bestand, rodal, 小班, 小班号"
    )
}
WHOLE_MAP = translatable("Whole map")  # the name of the one stand, where none are given


@dataclass(frozen=True)
class StandRequest(FieldFiles):
    """The parameters of `stands` that decide its figures. Without stands, the whole map is one."""

    stands: str | None
    field: str | None = None
    height: str | None = None
    terrain: str | None = None
    height_unit: str | None = None
    height_kind: str | None = None
    least_gap: float = LEAST_GAP_M2

    @property
    def files(self) -> list[str | None]:
        return [self.stands, self.stems, self.plots, self.coefficients]


@dataclass(frozen=True)
class Stands:
    rows: pd.DataFrame  # by stand and species
    layer: GeoDataFrame  # by stand, in the crowns' CRS
    gaps: GeoDataFrame
    members: pd.DataFrame  # as `MappedCrowns.within` gives them
    legend: Legend
    outside: int  # crowns in no stand
    picture: Overview
    least_gap_m2: float
    calibrated: Calibrated | None

    @property
    def totals(self) -> pd.DataFrame:
        return pd.DataFrame(self.layer.drop(columns="geometry"))

    @property
    def main_classes(self) -> Legend:
        """The classes that are the main species of some stand."""
        codes = set(self.layer["main_species"].dropna())
        return tuple(entry for entry in self.legend if entry.code in codes)


def _outlines(
    source: str, field: str | None, grid: Grid, reporter: Reporter
) -> tuple[pd.Series, Geometries]:
    """Read the stands' names and shapes. Polygons that share a name are one stand."""
    table = read_layer(source)
    shapes = geometries_on(grid, table, source)
    if not (shapely.area(shapes) > 0).any():
        raise RefusalError(Message.VECTOR_NO_POLYGONS, path=source)
    if not shapely.intersects(shapes, grid.outline(grid.box)).any():
        raise RefusalError(Message.STANDS_ELSEWHERE, path=source)
    # A field is only taken for the name unasked if no two polygons share a value.
    distinct = [str(name) if table[name].dropna().is_unique else "" for name in table.columns]
    usual = (table.columns[place] for place in columns_named(distinct, NAME_FIELDS).values())
    column = field_named(table, field, source) if field else next(usual, None)
    typed = table[column].astype("string").fillna("") if column else [""] * len(table)
    names = pd.Series([tidy_name(name) or f"#{row}" for row, name in enumerate(typed, 1)])
    names = names[shapely.area(shapes) > 0]
    groups = names.groupby(names, sort=False).groups
    if shared := names.duplicated(keep=False).sum():
        reporter.note(Message.STANDS_JOINED, count=shared, field=column)
    joined = [
        shapes[rows[0]] if len(rows) == 1 else shapely.union_all(shapes[rows])
        for rows in groups.values()
    ]
    return pd.Series(list(groups), dtype="string"), np.array(joined, object)


def _whole_map(crowns: MappedCrowns) -> tuple[pd.Series, Geometries]:
    outline = crowns.grid.outline(crowns.grid.box)
    return pd.Series([translated(WHOLE_MAP)], dtype="string"), np.array([outline], object)


def _add_top_heights(
    rows: pd.DataFrame, totals: pd.DataFrame, members: pd.DataFrame, hectares: pd.Series
) -> None:
    """A species' top height is that of its tallest crowns, in the share that the stand's has."""
    living = members[(members["crowns"] > 0) & ~members["dead"]].rename(columns={"stand": "unit"})
    totals["top_height_m"] = top_heights(living, hectares.to_numpy()).reindex(totals.index).round(1)
    by_species = top_heights(living, hectares.to_numpy(), "species")
    keys = pd.MultiIndex.from_arrays([rows.index, rows["species"]])
    rows["top_height_m"] = by_species.reindex(keys).round(1).to_numpy()


def _with_stems(
    rows: pd.DataFrame, totals: pd.DataFrame, calibrated: Calibrated
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Species that grow under the crowns, and have none of their own, get rows too."""
    figures, by_species = calibrated.by_stand, calibrated.by_species
    if "top_height_m" in figures:  # The field's heights correct those of the crowns.
        rows["top_height_m"] += (
            (figures["top_height_m"] - totals["top_height_m"]).reindex(rows.index).to_numpy()
        )
        rows["top_height_m"] = rows["top_height_m"].round(1)
        totals = totals.drop(columns="top_height_m")
    else:
        totals = totals.assign(top_height_ci95=np.nan)
    mapped = by_species.index.isin(list(zip(rows.index, rows["species"], strict=True)))
    by_species = by_species[mapped | (by_species["stems_ha"] > 0)]
    largest_first = by_species.sort_values("basal_area_m2_ha", ascending=False)
    return with_species_figures(rows, totals, largest_first), totals.join(figures)


def tabulate(crowns: MappedCrowns, request: StandRequest, reporter: Reporter) -> Stands:
    grid = crowns.grid
    names, outlines = (
        _outlines(request.stands, request.field, grid, reporter)
        if request.stands
        else _whole_map(crowns)
    )
    plots = read_field_plots(request, grid, crowns.legend, reporter)
    reporter.progress(Message.SUMMING, 0.5)
    if request.height:
        places = np.append(outlines, plots.outlines) if plots else outlines
        files = HeightFiles(
            request.height, request.terrain, request.height_unit, request.height_kind
        )
        crowns.measure_heights(files, places, reporter)
    members, extents = crowns.within(outlines), crowns.extents(outlines)
    if plots and not extents["imaged_ha"].any():
        raise RefusalError(Message.STANDS_ELSEWHERE, path=request.stands)
    extents.insert(0, "stand", names)
    rows, totals = stand_tables(members.drop(columns="row"), extents, crowns.legend)
    _add_top_heights(rows, totals, members, extents["imaged_ha"])

    reporter.progress(Message.FINDING_GAPS, 0.65)
    picture = crowns.picture_round(outlines)
    gaps = find_gaps(picture, outlines, request.least_gap)
    imaged_m2 = M2_PER_HA * extents["imaged_ha"].where(extents["imaged_ha"] > 0)
    gap_m2 = np.minimum(np.bincount(gaps["stand"], gaps["area_m2"], len(names)), imaged_m2)
    totals["gaps"] = np.bincount(gaps["stand"], minlength=len(names))
    totals["gap_area_m2"], totals["gap_pct"] = gap_m2.round(1), (100 * gap_m2 / imaged_m2).round(1)
    if not shows_gaps(picture):
        totals[["gaps", "gap_area_m2", "gap_pct"]] = np.nan
    gaps["share_pct"] = (100 * gaps["area_m2"] / gaps["stand"].map(imaged_m2)).round(2)
    gaps = gaps.assign(stand=gaps["stand"].map(names), area_m2=gaps["area_m2"].round(1))

    reporter.progress(Message.CALIBRATING if plots else Message.SUMMING, 0.75)
    calibrated = calibrate(plots, crowns, members, extents, reporter) if plots else None
    if calibrated:
        rows, totals = _with_stems(rows, totals, calibrated)
    rows, totals = with_changes(rows, totals, crowns.source.project, outlines)
    if not crowns.raster:  # Then all of a stand is taken to be imaged, but nobody knows.
        for table in (rows, totals):
            table[["imaged_ha", "unimaged_ha"]] = np.nan
    rows.insert(2, "name", names_of(rows["species"], crowns.legend))
    outside = int(crowns.counted.sum()) - members["row"].nunique()
    layer = GeoDataFrame(totals, geometry=outlines, crs=grid.crs)
    return Stands(
        rows, layer, gaps, members, crowns.legend, outside, picture, request.least_gap, calibrated
    )


def write_tables(stands: Stands, folder: Path) -> None:
    """Write the TABLES and, if the stands are calibrated, the PLOT_TABLES."""
    sheets = {"By species": stands.rows, "By stand": stands.totals}
    if stands.calibrated:
        sheets |= {"Calibration": stands.calibrated.errors, "Plots": stands.calibrated.plots}
    for name, table in zip((*TABLES[:2], *PLOT_TABLES), sheets.values(), strict=False):
        write_frame(folder / name, table)
    write_workbook(folder / TABLES[2], sheets)


def announce(stands: Stands, reporter: Reporter) -> dict[str, object]:
    """Say what was found, and give the same for a job's summary."""
    totals = stands.totals
    summary: dict[str, object] = {
        "stands": len(totals),
        "crowns": int(totals["crowns"].sum()),
        "outside": stands.outside,
    }
    reporter.note(Message.SUMMED, **summary)
    if stands.calibrated:
        errors = stands.calibrated.errors.query("species == ''").set_index("figure")
        basal = errors.loc["basal_area_m2_ha"]
        reporter.note(
            Message.CALIBRATED,
            plots=len(stands.calibrated.plots),
            error=f"{basal['rmse_pct']:.0f}",
            plain=f"{basal['rmse_of_plots_mean_pct']:.0f}",
        )
        if len(unlike := totals["stand"][totals["unlike_plots"].fillna("") != ""]):
            reporter.warn(Message.UNLIKE_PLOTS, count=len(unlike), stands=", ".join(unlike[:10]))
        summary["calibration"] = errors.drop(columns="species").to_dict("index")
    return summary
