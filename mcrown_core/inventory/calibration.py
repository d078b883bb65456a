"""Stems, basal area and volume of stands, from their crowns and from field plots.

This is the semi-individual tree crown approach of Breidenbach et al. (2010): crowns stand for all
the stems under them, the hidden ones too. Crowns and stems are summed in cells of about 10 m, so no
stem has to be matched to a crown, and `regression` fits from the one to the other.
docs/development/inventory-methods.md explains the method and its errors.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import stdtrit

from .crown_metrics import (
    APPEARANCE,
    COVER,
    HEIGHT,
    MEAN_HEIGHT,
    TOP_HEIGHT,
    TOP_PER_HA,
    WIDTH,
    crown_metrics,
)
from .field_plots import AMOUNTS
from .regression import Floats, PlotData, predict

LEAST_PLOTS = 5
CLASS_CM, LAST_CLASS_CM = 10, 100
MOST_CLASSES = 12  # Only so many of the commonest mapped classes are predictors.
ALL = " all"  # in place of a species, for the stand's total. No code starts with a space.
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
MARGINS = {"cover": 0.15, "crown size": 0.2, "height": 3.0, "species": 0.2, "appearance": 0.5}
APPEARANCE_WEIGHT = 4  # All its components together may explain as much as so many other metrics.
COMPARED_COMPONENTS = 3

Groups = tuple[str, ...]


def _stem_sums(stems: pd.DataFrame, units: NDArray[np.intp], count: int) -> pd.DataFrame:
    """Sum the stems by unit. Columns are (figure, species), and a diameter class is a figure too."""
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
    """Give the mean height of each plot's thickest stems."""
    ranks = stems.groupby("plot")["diameter"].rank(ascending=False, method="first")
    thickest = stems[ranks <= np.ceil(TOP_PER_HA * hectares)[stems["plot"]]]
    return thickest.groupby("plot")["height"].mean()


def _lacking(units: pd.DataFrame) -> list[Groups]:
    """Name the groups of metrics that each unit lacks, although it has canopy."""
    unknown = units.isna().T.groupby(level=0).any().T.filter([HEIGHT, APPEARANCE])
    rows = unknown.to_numpy(bool) & (units[COVER] > 0).to_numpy()[:, None]
    return [tuple(unknown.columns[row]) for row in rows]


def _spreads(deviations: pd.DataFrame) -> pd.Series:
    """Give each metric's scale. Within a group that has many, the weak ones stay weak."""
    variances = deviations.pow(2).mean()
    if "species" in variances:
        variances["species"] = variances["species"].max()
    if APPEARANCE in variances:
        variances[APPEARANCE] = variances[APPEARANCE].sum() / APPEARANCE_WEIGHT
    return variances.pow(0.5)


@dataclass(frozen=True)
class Estimates:
    """Each table has a row for each stand. The columns of `values` and `ci95` are (figure, species)."""

    values: pd.DataFrame
    ci95: pd.DataFrame
    unlike: pd.Series  # what sets a stand apart from every plot, or ""


class Calibration:
    """A fit to the field plots, with each plot's `measured` and `held_out` figures."""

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
        plots = crown_metrics(by_plot, self.hectares, self.classes)
        self._plots = plots.drop(
            columns=list({g for each in _lacking(plots) for g in each}), level=0
        )
        self.groups = list(self._plots.columns.unique(0))  # of the metrics that every plot has
        self._cells = cells
        self._cell_metrics = crown_metrics(crowns, areas, self.classes)[self._plots.columns]
        self._spreads = _spreads(self._cell_metrics - self._plots.mean())
        cell_sums = _stem_sums(stems, homes, len(cells))
        self._y = cell_sums.groupby(owners).sum().div(self.hectares, axis=0)
        means = {"mean_dbh": stems.groupby("plot")["diameter"].mean()}
        if stems["height"].notna().all():
            means["top_height"] = _field_top_heights(stems, self.hectares)
        for name, values in means.items():  # A bare plot has none, and must pull no fit its way.
            self._y[name, ALL] = values.reindex(self._y.index).fillna(values.mean())
        diameters = pd.concat([stems, stems.assign(species=ALL)]).groupby("species")["diameter"]
        self._diameters = diameters.agg(
            least="min", most="max", ratio=lambda d: d.mean() / np.sqrt((d**2).mean())
        )
        self._cell_y = cell_sums.div(areas, axis=0).reindex(columns=self._y.columns, fill_value=0)
        self.measured, self.held_out = self._figures(self._y), self._hold_out(())

    def _predictors(self, units: pd.DataFrame, without: Groups) -> pd.DataFrame:
        """Standardise the metrics. A mean is weighted by the cover, so stems add up as crowns do."""
        scores = ((units - self._plots.mean()) / self._spreads.where(self._spreads > 1e-9)).fillna(
            0
        )
        scores = scores.loc[:, ~scores.columns.isin(without, level=0)]
        weighted = ~scores.columns.isin([COVER, TOP_HEIGHT])
        cover = units[COVER].to_numpy() / max(self._plots[COVER].mean(), 1e-9)
        return scores * np.where(weighted, cover[:, None], 1)

    def _plot_data(self, without: Groups) -> PlotData:
        """Cells are compared by their totals, so that a sliver at a plot's rim counts for little."""
        owners, hectares = self._cells["plot"], self._cells["hectares"]
        sizes = hectares / hectares.median()
        weights = sizes / sizes.groupby(owners).transform("sum")
        dx, dy = (
            (table - table.mul(weights, axis=0).groupby(owners).transform("sum"))
            .mul(sizes, axis=0)
            .to_numpy()
            for table in (self._predictors(self._cell_metrics, without), self._cell_y)
        )
        plots = owners.groupby(owners).indices.values()
        xx, xy = (np.array([dx[rows].T @ each[rows] for rows in plots]) for each in (dx, dy))
        x = self._predictors(self._plots, without).to_numpy()
        return PlotData(np.arange(len(x)), x, self._y.to_numpy(), xx, xy)

    def _predict(self, data: PlotData, units: pd.DataFrame, without: Groups) -> pd.DataFrame:
        """Predict each target for these units, from the plots in `data` alone.

        Plots in closed forest cannot show that open ground has no stems. So a unit with much less
        cover than any plot is taken to be part forest and part clearing.
        """
        least = max(self._plots[COVER][data.plots].min(), 1e-9)
        wooded = np.interp(units[COVER] / least, (0, 0.6, 0.8), (0, 0.6, 1))
        forest = units.copy()
        forest[COVER] /= wooded.clip(1e-9)
        predicted = predict(data, self._predictors(forest, without).to_numpy())
        is_mean = self._y.columns.get_level_values(0).isin(MEANS)
        values = predicted.clip(data.y.mean(0) / 50) * np.where(is_mean, 1, wooded[:, None])
        return pd.DataFrame(values, units.index, self._y.columns)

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

    def _hold_out(self, without: Groups) -> pd.DataFrame:
        """Give each plot's figures as the other plots predict them."""
        data = self._plot_data(without)
        parts = [self._predict(data.without(n), self._plots.loc[[n]], without) for n in data.plots]
        return self._figures(pd.concat(parts))

    def _traits(self, units: pd.DataFrame) -> pd.DataFrame:
        """Give the few metrics by which a stand is compared with the plots."""
        looks = [name for name in self._plots if name[0] == APPEARANCE][:COMPARED_COMPONENTS]
        species = [("species", code) for code in self.classes]
        return units.loc[:, units.columns.isin([COVER, WIDTH, MEAN_HEIGHT, *species, *looks])]

    def _unlike(self, units: pd.DataFrame) -> pd.Series:
        traits, plots = self._traits(units), self._traits(self._plots)
        beyond = np.maximum(plots.min() - traits, traits - plots.max())
        flags = beyond > traits.columns.get_level_values(0).map(MARGINS).to_numpy(float)
        flags = flags.T.groupby(level=0, sort=False).any().T
        if self.classes:  # It may also be made of classes that the plots hardly have.
            others = 1 - units["species"].sum(axis=1, min_count=1)
            known = 1 - self._plots["species"].sum(axis=1, min_count=1)
            flags["species"] |= others > known.max() + MARGINS["species"]
        return pd.Series([", ".join(flags.columns[row]) for row in flags.to_numpy()], units.index)

    def _remoteness(self, units: pd.DataFrame) -> pd.Series:
        """A regression's error grows with the distance from its data. This is the variance's factor."""
        plots = self._traits(self._plots)
        least = plots.columns.get_level_values(0).map(MARGINS).to_numpy(float) / 3
        scores = (self._traits(units) - plots.mean()) / np.fmax(plots.std(), least)
        return 1 + scores.pow(2).max(axis=1) / len(plots)

    def _ci95(self, values: pd.DataFrame, units: pd.DataFrame, without: Groups) -> pd.DataFrame:
        """Student's interval from the held-out errors. A sum's variance grows with its size."""
        typical = self.measured.mean()
        adds_up = values.columns.get_level_values(0).isin(SUMS)
        # A species can be plentiful where little was predicted, so its interval never narrows.
        least = np.where(values.columns.get_level_values(1) == ALL, 0.25, 1)

        def sizes(figures: pd.DataFrame) -> Floats:
            return np.where(adds_up, np.maximum(figures / typical, least), 1)

        predicted = self._hold_out(without) if without else self.held_out
        squares = (predicted - self.measured) ** 2 / sizes(predicted)
        freedom = (squares.count() - 1).where(squares.count() > 2)
        remoteness = (self._remoteness(units) / self._remoteness(self._plots).mean()).clip(lower=1)
        spread = np.sqrt(sizes(values) * squares.mean().to_numpy() * remoteness.to_numpy()[:, None])
        widths = pd.DataFrame(
            spread * stdtrit(freedom.to_numpy(), 0.975), values.index, values.columns
        )
        return widths.where(values.notna())

    def estimate(self, crowns: pd.DataFrame, hectares: Floats) -> Estimates:
        """Estimate the stands with these imaged areas, whose number is each crown's `unit`."""
        units = crown_metrics(crowns, np.where(hectares > 0, hectares, np.nan), self.classes)
        units = units.loc[hectares > 0, self._plots.columns]
        lacking, values, widths = _lacking(units), [], []
        for without in set(lacking):
            part = units[[each == without for each in lacking]]
            values.append(self._figures(self._predict(self._plot_data(without), part, without)))
            widths.append(self._ci95(values[-1], part, without))
        # A stand smaller than a plot is less certain. A larger one is not taken to be more so.
        small = np.sqrt(np.median(self.hectares) / hectares[units.index]).clip(1)
        stands = range(len(hectares))
        return Estimates(
            pd.concat(values).reindex(stands),
            pd.concat(widths).sort_index().mul(small, axis=0).reindex(stands),
            self._unlike(units).reindex(stands),
        )

    def errors(self) -> pd.DataFrame:
        """Give each figure's held-out error by species, beside that of using the plots' mean."""
        measured = self.measured.loc[:, self.measured.columns.get_level_values(0).isin(FIGURES)]
        missed = self.held_out[measured.columns] - measured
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
