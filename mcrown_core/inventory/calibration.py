"""Stems, basal area and volume of stands, from their crowns and from field plots.

This is the semi-individual tree crown approach of Breidenbach et al. (2010): crowns stand for all
the stems under them, the hidden ones too. Crowns and stems are summed in cells of 20 m, where a few
metres of GPS error matter little, and `RidgeAverage` fits from the one to the other.
docs/calibration.md explains the method and its errors.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray
from scipy import stats

from ..geo.grid import Geometries, Grid
from .field_plots import AMOUNTS, FieldPlots
from .ridge_average import Floats, PlotData, RidgeAverage
from .stand_table import M2_PER_HA

LEAST_PLOTS = 5
CELL_M = 20
TOP_PER_HA = 100  # The top height is the mean height of so many of the largest trees.
CLASS_CM, LAST_CLASS_CM = 10, 100
MOST_CLASSES = 12  # of crowns, that predict
MEASURED_SHARE = 0.5  # of the crown area must have heights, for heights to be used
ALL = " all"  # in place of a species, for the stand's total. No code starts with a space.
COVER = ("cover", "share")
# Each figure that adds up: its column, that of its interval, and its decimals.
SUMS = {
    "stems": ("stems_ha", "stems_ci95", 0),
    "basal_area": ("basal_area_m2_ha", "basal_area_ci95", 2),
    "volume": ("volume_m3_ha", "volume_ci95", 1),
    "biomass": ("biomass_t_ha", "biomass_ci95", 1),
    "carbon": ("carbon_t_ha", "carbon_ci95", 1),
}
MEANS = {
    "mean_dbh": ("mean_dbh_cm", "mean_dbh_ci95", 1),
    "top_height": ("top_height_m", "top_height_ci95", 1),
}
FIGURES = SUMS | MEANS
# How far a stand's crowns may lie outside the range of the plots' before it is flagged.
MARGINS = {"cover": 0.15, "crown size": 0.2, "height": 3.0, "species": 0.2}


def top_heights(crowns: pd.DataFrame, hectares: Floats, *by: str) -> pd.Series:
    """By unit and any other columns. Where only some crowns have a height, they stand for the others."""
    share = TOP_PER_HA * hectares / np.bincount(crowns["unit"], minlength=len(hectares)).clip(1)
    measured = crowns.dropna(subset="height")
    groups = measured.groupby(["unit", *by])["height"]
    wanted = np.ceil(share[measured["unit"]] * groups.transform("size"))
    tallest = measured[groups.rank(ascending=False, method="first") <= wanted]
    return tallest.groupby(["unit", *by])["height"].mean()


def describe(crowns: pd.DataFrame, hectares: Floats, classes: list[str]) -> pd.DataFrame:
    """What the crowns say of each unit, which is a cell, a plot or a stand. Columns are (group, name).

    `crowns` has `unit`, `species`, `area`, `height`, and `crowns`, which is 0 for an area of canopy.
    All but the cover are means over the area, so they hardly change if the map misses some crowns.
    """
    unit, area, height = (crowns[name].to_numpy() for name in ("unit", "area", "height"))
    is_tree = crowns["crowns"].to_numpy() > 0
    tree_area = area * is_tree

    def total(values: NDArray) -> pd.Series:
        return pd.Series(np.bincount(unit, values, len(hectares)), dtype=float)

    canopy, outlined, measured = (
        total(area),
        total(tree_area),
        total(tree_area * np.isfinite(height)),
    )
    measured = measured.where((measured > 0) & (measured >= MEASURED_SHARE * outlined))
    height = np.nan_to_num(height)
    tops = top_heights(crowns[is_tree], hectares).reindex(measured.index)
    columns = {
        COVER: canopy / M2_PER_HA / hectares,
        ("crown size", "log width"): np.log(total(tree_area**1.5) / outlined),
        ("crown size", "count"): total(is_tree) / outlined,
        ("height", "mean"): total(tree_area * height) / measured,
        ("height", "square"): total(tree_area * height**2) / measured,
        ("height", "top"): tops.where(measured.notna()),
    }
    for code in classes:
        columns["species", code] = total(area * (crowns["species"] == code).to_numpy(bool)) / canopy
    return pd.DataFrame(columns)


def cells_of(
    plots: FieldPlots, grid: Grid
) -> tuple[Geometries, NDArray[np.intp], NDArray[np.intp]]:
    """The cells, the plot of each, and the cell of each stem.

    A plot is one cell if it is small, or if the place of one of its stems is not known.
    """
    cells: list[shapely.Geometry] = []
    owners, homes = [], np.zeros(len(plots.stems), np.intp)
    for number, outline in enumerate(plots.outlines):
        own = (plots.stems["plot"] == number).to_numpy()
        points, pieces = plots.stems.geometry.to_numpy()[own], np.array([outline])
        step, (west, south, east, north) = CELL_M / grid.centre_unit_m, outline.bounds
        placed = shapely.dwithin(points, outline, step.min() / 2).all()
        if placed and outline.area > 2 * step.prod():
            across, up = np.ceil(np.round([east - west, north - south] / step, 2)).astype(int)
            x, y = np.meshgrid(
                np.linspace(west, east, across + 1), np.linspace(south, north, up + 1)
            )
            boxes = shapely.box(x[:-1, :-1], y[:-1, :-1], x[1:, 1:], y[1:, 1:]).ravel()
            pieces = shapely.intersection(boxes, outline)
            pieces = pieces[shapely.area(pieces) > 1e-4 * step.prod()]
            homes[own] = shapely.STRtree(pieces).nearest(points) if own.any() else 0
        homes[own] += len(cells)
        cells += list(pieces)
        owners += [number] * len(pieces)
    return np.array(cells), np.array(owners), homes


def _stem_sums(stems: pd.DataFrame, units: NDArray[np.intp], count: int) -> pd.DataFrame:
    """By unit. Columns are (figure, species), where a diameter class is a figure too."""
    dbh = stems["diameter"]
    values = pd.DataFrame({"stems": 1.0, "basal_area": np.pi * (dbh / 200) ** 2})
    for name in (name for name in AMOUNTS if stems[name].notna().all()):
        values[name] = stems[name] / (1 if name == "volume" else 1000)
    lower = (dbh // CLASS_CM * CLASS_CM).clip(upper=LAST_CLASS_CM).astype(int)
    for low in range(lower.min(), lower.max() + 1, CLASS_CM):
        high = "up" if low == LAST_CLASS_CM else low + CLASS_CM
        values[f"stems_ha_dbh_{low}_{high}"] = (lower == low) * 1.0
    parts = values.groupby([units, stems["species"].astype(object)]).sum().unstack(fill_value=0)
    totals = values[[name for name in SUMS if name in values]].groupby(units).sum()
    totals.columns = pd.MultiIndex.from_product([totals.columns, [ALL]])
    parts = parts.loc[:, parts.sum() > 0]
    return pd.concat([totals, parts], axis=1).reindex(range(count), fill_value=0)


def _field_top_heights(stems: pd.DataFrame, hectares: Floats) -> pd.Series:
    """The mean height of each plot's thickest stems."""
    ranks = stems.groupby("plot")["diameter"].rank(ascending=False, method="first")
    thickest = stems[ranks <= np.ceil(TOP_PER_HA * hectares)[stems["plot"]]]
    return thickest.groupby("plot")["height"].mean()


@dataclass(frozen=True)
class Estimates:
    """By stand. The columns of `values` and `ci95` are (figure, species)."""

    values: pd.DataFrame
    ci95: pd.DataFrame
    unlike: pd.Series  # what sets a stand apart from every plot, or ""


class Calibration:
    def __init__(
        self,
        stems: pd.DataFrame,
        cells: pd.DataFrame,
        homes: NDArray[np.intp],
        crowns: pd.DataFrame,
    ) -> None:
        """`cells` has `plot` and `hectares`, `homes` is each stem's cell, and a crown's `unit` its cell."""
        owners, areas = cells["plot"].to_numpy(), cells["hectares"].to_numpy()
        self.hectares = np.bincount(owners, areas).astype(float)
        shares = crowns.groupby("species", observed=True)["area"].sum() / crowns["area"].sum()
        self.classes = list(shares[shares >= 0.01].nlargest(MOST_CLASSES).index)
        by_plot = crowns.assign(unit=owners[crowns["unit"]])
        self._plots = describe(by_plot, self.hectares, self.classes)
        self._cells, self._owners = describe(crowns, areas, self.classes), owners
        self._weights = areas / self.hectares[owners]
        self._cell_y = _stem_sums(stems, homes, len(cells)).div(areas, axis=0)
        means = {"mean_dbh": stems.groupby("plot")["diameter"].mean()}
        if stems["height"].notna().all():
            means["top_height"] = _field_top_heights(stems, self.hectares)
        for name, values in means.items():  # A bare plot has none, and must pull no fit its way.
            self._cell_y[name, ALL] = values.reindex(owners).fillna(values.mean()).to_numpy()
        self._y = self._cell_y.mul(self._weights, axis=0).groupby(owners).sum()
        wooded = self._plots[self._plots[COVER] > 0]
        self.has_heights = bool(len(wooded) and wooded["height"].notna().all(axis=None))
        diameters = pd.concat([stems, stems.assign(species=ALL)]).groupby("species")["diameter"]
        self._diameters = diameters.agg(
            least="min", most="max", ratio=lambda d: d.mean() / np.sqrt((d**2).mean())
        )
        self._data = {heights: self._plot_data(heights) for heights in {False, self.has_heights}}
        self._held_out: dict[bool, pd.DataFrame] = {}
        self.measured = self._figures(self._y)

    def _predictors(self, units: pd.DataFrame, heights: bool) -> pd.DataFrame:
        """Each mean over the crowns is weighted by the cover, so that stems add up as crowns do."""
        plots = self._plots if heights else self._plots.drop(columns="height", level=0)
        spread = (self._cells[plots.columns] - plots.mean()).pow(2).mean().pow(0.5).fillna(0)
        if self.classes:  # They share one scale, or a rare class would weigh as much as any.
            spread["species"] = spread["species"].max()
        scores = ((units[plots.columns] - plots.mean()) / spread.where(spread > 1e-9)).fillna(0)
        weighted = ~scores.columns.isin([COVER, ("height", "top")])
        cover = units[COVER].to_numpy() / max(plots[COVER].mean(), 1e-9)
        return scores * np.where(weighted, cover[:, None], 1)

    def _plot_data(self, heights: bool) -> PlotData:
        x, cells = (self._predictors(each, heights) for each in (self._plots, self._cells))
        dx = cells - cells.mul(self._weights, axis=0).groupby(self._owners).transform("sum")
        dy = self._cell_y.to_numpy() - self._y.to_numpy()[self._owners]
        rows = [self._owners == plot for plot in range(len(x))]
        weighted = dx.to_numpy().T * self._weights
        xx, xy = (np.array([weighted[:, r] @ d[r] for r in rows]) for d in (dx.to_numpy(), dy))
        return PlotData(x.to_numpy(), self._y.to_numpy(), xx, xy)

    def _predict(
        self, known: NDArray[np.bool_], units: pd.DataFrame, heights: bool
    ) -> pd.DataFrame:
        """The figures of these units, from the `known` plots alone.

        Plots in closed forest cannot show that open ground has no stems. So a unit with much less
        cover than any plot is taken to be part forest and part clearing.
        """
        least = max(self._plots[COVER][known].min(), 1e-9)
        wooded = np.interp(units[COVER] / least, (0, 0.6, 0.8), (0, 0.6, 1))
        forest = units.copy()
        forest[COVER] /= wooded.clip(1e-9)
        x, y = self._predictors(forest, heights), self._y[known]
        model = RidgeAverage(x.columns.get_level_values(0))
        predicted = model.predict(self._data[heights].subset(known), x.to_numpy())
        raw = pd.DataFrame(np.maximum(predicted, y.mean().to_numpy() / 50), units.index, y.columns)
        is_mean = y.columns.get_level_values(0).isin(MEANS)
        return self._figures(raw * np.where(is_mean, 1, wooded[:, None]))

    def _figures(self, raw: pd.DataFrame) -> pd.DataFrame:
        """Scale species to their total and diameter classes to their species, and find each mean dbh."""

        def scaled(parts: pd.DataFrame, total: pd.Series) -> pd.DataFrame:
            return parts.mul(total / parts.sum(axis=1), axis=0).fillna(0)

        figures = {name: raw[name].copy() for name in raw.columns.unique(0)}
        for table in (figures[name] for name in SUMS if name in figures):
            table.update(scaled(table.drop(columns=ALL), table[ALL]))
        stems, classes = figures["stems"], [name for name in figures if name not in FIGURES]
        listed = raw[classes].T.groupby(level=1).sum().T
        for name in classes:
            own = figures[name].columns
            table = (figures[name] * stems[own] / listed[own]).fillna(0)
            figures[name] = table.assign(**{ALL: table.sum(axis=1)})
        # A species' quadratic mean follows from its two sums, and says how it differs from the stand.
        known = self._diameters.loc[stems.columns]
        means = np.sqrt(figures["basal_area"] / stems.where(stems > 0)) * known["ratio"]
        means = means.mul(figures["mean_dbh"][ALL] / means[ALL], axis=0)
        figures["mean_dbh"] = means.clip(known["least"], known["most"], axis=1)
        if "top_height" in figures:
            figures["top_height"] = figures["top_height"].where(stems[[ALL]] > 0)
        return pd.concat(figures, axis=1)

    def held_out(self, heights: bool) -> pd.DataFrame:
        """Each plot's figures as the other plots predict them. It had no part in any choice."""
        if heights not in self._held_out:
            folds = self._data[heights].folds()
            parts = [self._predict(~out, self._plots[out], heights) for out in folds]
            self._held_out[heights] = pd.concat(parts).sort_index()
        return self._held_out[heights]

    def _signs(self, units: pd.DataFrame) -> pd.DataFrame:
        """The few columns by which a stand is compared with the plots."""
        chosen = [COVER, ("crown size", "log width"), *[("height", "mean")] * self.has_heights]
        return units[chosen + [("species", code) for code in self.classes]]

    def _unlike(self, units: pd.DataFrame) -> pd.Series:
        signs, plots = self._signs(units), self._signs(self._plots)
        beyond = np.maximum(plots.min() - signs, signs - plots.max())
        flags = beyond > signs.columns.get_level_values(0).map(MARGINS).to_numpy(float)
        flags = flags.T.groupby(level=0, sort=False).any().T
        if self.classes:  # It may also be made of classes that the plots hardly have.
            others = 1 - units["species"].sum(axis=1, min_count=1)
            known = 1 - self._plots["species"].sum(axis=1, min_count=1)
            flags["species"] |= others > known.max() + MARGINS["species"]
        return pd.Series([", ".join(flags.columns[row]) for row in flags.to_numpy()], units.index)

    def _remoteness(self, units: pd.DataFrame) -> pd.Series:
        """A regression's error grows with the distance from its data. This is the variance's factor."""
        plots = self._signs(self._plots)
        least = plots.columns.get_level_values(0).map(MARGINS).to_numpy(float) / 3
        scores = (self._signs(units) - plots.mean()) / np.fmax(plots.std(), least)
        return 1 + scores.pow(2).max(axis=1) / len(plots)

    def _ci95(self, values: pd.DataFrame, units: pd.DataFrame, heights: bool) -> pd.DataFrame:
        """Student's interval from the held-out errors. A sum's variance grows with its size."""
        typical = self.measured.mean()
        adds_up = values.columns.get_level_values(0).isin(SUMS)
        # A species can be plentiful where little was predicted, so its interval never narrows.
        least = np.where(values.columns.get_level_values(1) == ALL, 0.25, 1)

        def sizes(figures: pd.DataFrame) -> Floats:
            return np.where(adds_up, np.maximum(figures / typical, least), 1)

        predicted = self.held_out(heights)
        squares = (predicted - self.measured) ** 2 / sizes(predicted)
        freedom = (squares.count() - 1).where(squares.count() > 2)
        remoteness = (self._remoteness(units) / self._remoteness(self._plots).mean()).clip(lower=1)
        spread = np.sqrt(sizes(values) * squares.mean().to_numpy() * remoteness.to_numpy()[:, None])
        widths = pd.DataFrame(spread * stats.t.ppf(0.975, freedom), values.index, values.columns)
        return widths.where(values.notna())

    def estimate(self, crowns: pd.DataFrame, hectares: Floats) -> Estimates:
        """For the stands with these imaged areas, whose number is each crown's `unit`."""
        units = describe(crowns, np.where(hectares > 0, hectares, np.nan), self.classes)
        units, every_plot = units[hectares > 0], np.ones(len(self._plots), bool)
        tall = (units["height", "mean"].notna() | (units[COVER] == 0)) & self.has_heights
        values, widths = [], []
        for heights, part in units.groupby(tall):
            values.append(self._predict(every_plot, part, heights))
            widths.append(self._ci95(values[-1], part, heights))
        # A stand smaller than a plot is less certain. A larger one is not taken to be more so.
        small = np.sqrt(np.median(self.hectares) / hectares[units.index]).clip(1)
        stands = range(len(hectares))
        return Estimates(
            pd.concat(values).reindex(stands),
            pd.concat(widths).sort_index().mul(small, axis=0).reindex(stands),
            self._unlike(units).reindex(stands),
        )

    def errors(self) -> pd.DataFrame:
        """For each figure and species, the held-out error beside that of using the plots' mean."""
        measured = self.measured.loc[:, self.measured.columns.get_level_values(0).isin(FIGURES)]
        missed = self.held_out(self.has_heights)[measured.columns] - measured
        others_mean = (measured.sum() - measured) / (measured.count() - 1)
        table = pd.DataFrame(
            {
                "plots": measured.count(),
                "plots_mean": measured.mean(),
                "bias": missed.mean(),
                "rmse": missed.pow(2).mean() ** 0.5,
                "rmse_of_plots_mean": (others_mean - measured).pow(2).mean() ** 0.5,
            }
        )
        for name in ("rmse", "rmse_of_plots_mean"):
            table[f"{name}_pct"] = 100 * table[name] / table["plots_mean"]
        return table.rename_axis(["figure", "species"]).reset_index()
