"""Calibrating a stand table on field plots: from the user's files to the table's columns."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import shapely

from ..contract.legend import CANOPY, DEAD, NOT_A_SPECIES, TREE
from ..contract.messages import Message
from ..contract.reporting import Reporter
from ..project.labels import tidy_codes
from ..project.learning import species_mistakes
from .appearance import appearance_of
from .calibration import ALL, FIGURES, LEAST_PLOTS, Calibration, Estimates
from .field_plots import FieldPlots
from .mapped_crowns import MappedCrowns
from .plot_cells import cells_of
from .stand_table import M2_PER_HA
from .stem_matching import Trees, overtopped
from .tree_count import CountCheck

LEAST_IMAGED = 0.95  # of a plot
BARE = 0.1  # With more cover than this, a plot that lists no stem was not measured.
NEAR_CROWNS_M = 30  # Without a raster, a plot with no crown this near is off the map.


@dataclass(frozen=True)
class Calibrated:
    by_stand: pd.DataFrame  # by the stand's number
    by_species: pd.DataFrame  # by the stand's number and the species
    errors: pd.DataFrame
    plots: pd.DataFrame  # each one's measured and held-out figures
    count: CountCheck | None  # the crowns beside the stems that are not overtopped, or else all
    count_is_of_all: bool
    least_dbh_cm: float
    predictors: list[str]  # the groups of crown metrics that the fit uses


def _canopy(members: pd.DataFrame, extents: pd.DataFrame, looks: pd.DataFrame) -> pd.DataFrame:
    """Give the crowns as `Calibration` takes them, with the canopy outside crowns as one more area."""
    other = extents["other_canopy_m2"][extents["other_canopy_m2"] > 0]
    crowns = members.assign(species=members["species"].mask(members["dead"], DEAD))
    rest = pd.DataFrame(
        {"stand": other.index, "species": CANOPY, "area": other.to_numpy(), "crowns": 0}
    )
    crowns = crowns.join(looks, "row")[["stand", "species", "area", "crowns", "height", *looks]]
    table = pd.concat([crowns, rest], ignore_index=True)
    return table.rename(columns={"stand": "unit"}).astype({"species": "category"})


def _usable(plots: FieldPlots, crowns: MappedCrowns, reporter: Reporter) -> FieldPlots:
    """Keep the plots that were both mapped and measured."""
    extents, outlines = crowns.extents(plots.outlines), plots.outlines
    mapped = (extents["imaged_ha"] >= LEAST_IMAGED * extents["area_ha"]).to_numpy()
    if not crowns.raster:
        reach = NEAR_CROWNS_M / crowns.grid.centre_unit_m.max()
        mapped = np.isin(range(len(outlines)), crowns.centres.query(outlines, "dwithin", reach)[0])
    members = crowns.within(outlines)
    canopy = np.bincount(members["stand"], members["area"] * ~members["dead"], len(outlines))
    bare = (canopy < BARE * M2_PER_HA * extents["area_ha"]).to_numpy()
    measured = np.isin(range(len(outlines)), plots.stems["plot"]) | bare
    for message, odd in ((Message.PLOTS_UNMAPPED, ~mapped), (Message.PLOTS_UNMEASURED, ~measured)):
        if odd.any():
            reporter.warn(message, plots=", ".join(plots.names[odd]))
    kept = mapped & measured
    stems = plots.stems[kept[plots.stems["plot"]]]
    stems = stems.assign(plot=(kept.cumsum() - 1)[stems["plot"]]).reset_index(drop=True)
    return FieldPlots(plots.names[kept].reset_index(drop=True), outlines[kept], stems)


def _as_predicted(members: pd.DataFrame, in_plots: pd.Series, crowns: MappedCrowns) -> pd.DataFrame:
    """For the crowns' rows `in_plots` the model's species counts, even where stems have corrected it.

    Elsewhere there are no stems to correct it, so the fit has to learn the model's mistakes too.
    """
    if "predicted_species" not in crowns.table:
        return members
    rows = members["row"][members["row"].isin(in_plots)]
    typed = crowns.table["predicted_species"].iloc[rows].set_axis(rows.index)
    predicted = tidy_codes(typed, crowns.legend).replace(DEAD, TREE)
    # On a map that names species, a prediction of "tree" is from before they were learnt.
    if crowns.species.isin(NOT_A_SPECIES).mean() < 0.5:
        predicted = predicted.mask(predicted.isin(NOT_A_SPECIES))
    if project := crowns.source.project:  # Learn predicts no labelled crown, but it tests them.
        ids = crowns.table["crown_id"].iloc[rows].set_axis(rows.index)
        mistaken = ids.map(species_mistakes(project)).astype("string")
        predicted = tidy_codes(mistaken, crowns.legend).replace(DEAD, TREE).fillna(predicted)
    return members.assign(species=predicted.reindex(members.index).fillna(members["species"]))


def _count_check(
    plots: FieldPlots, members: pd.DataFrame, crowns: MappedCrowns
) -> tuple[CountCheck | None, bool]:
    """Living crowns, whose `stand` is their plot, beside living stems, and whether those are all stems."""
    stems, trees = plots.stems, members[(members["crowns"] > 0) & ~members["dead"]]
    placed = bool(
        len(trees)
        and shapely.dwithin(
            stems.geometry.to_numpy(),
            plots.outlines[stems["plot"]],
            NEAR_CROWNS_M / crowns.grid.centre_unit_m.max(),
        ).all()
    )
    if placed:
        places = shapely.get_coordinates(stems.geometry.to_numpy()) * crowns.grid.centre_unit_m
        measures = Trees(places, np.full(len(stems), np.nan), stems["diameter"].to_numpy())
        stems = stems[~overtopped(measures, np.sqrt(trees["area"].median() / np.pi))]
    mapped, counted = (
        np.bincount(n, minlength=len(plots.names)) for n in (trees["stand"], stems["plot"])
    )
    hectares = crowns.grid.areas_m2(plots.outlines).sum() / M2_PER_HA
    return CountCheck(mapped, counted, hectares) if len(stems) else None, not placed


def _columns(estimates: Estimates) -> pd.DataFrame:
    """Give a table by stand and species, with each figure's interval beside it."""
    values, widths = (table.stack(level=1) for table in (estimates.values, estimates.ci95))
    columns = {}
    for figure, (name, interval, decimals) in FIGURES.items():
        if figure in values:
            columns[name], columns[interval] = (
                values[figure].round(decimals),
                widths[figure].round(decimals),
            )
    classes = sorted(
        values.columns.difference(list(FIGURES)), key=lambda name: int(name.split("_")[3])
    )
    table = pd.DataFrame(columns).join(values[classes].fillna(0).round(1))
    return table[table["stems_ha"].notna()].rename_axis(["number", "species"])


def _plot_table(plots: FieldPlots, calibration: Calibration) -> pd.DataFrame:
    table = pd.DataFrame({"plot": plots.names, "area_ha": calibration.hectares.round(4)})
    held_out = calibration.held_out
    for figure, (name, _, decimals) in FIGURES.items():
        if (figure, ALL) in held_out:
            table[name] = calibration.measured[figure, ALL].round(decimals)
            table[f"{name}_held_out"] = held_out[figure, ALL].round(decimals)
    return table


def calibrate(
    plots: FieldPlots,
    crowns: MappedCrowns,
    members: pd.DataFrame,
    extents: pd.DataFrame,
    reporter: Reporter,
) -> Calibrated | None:
    """Estimate the stands with these `members` and `extents`, or warn that the plots are too few."""
    plots = _usable(plots, crowns, reporter)
    if (count := plots.stems["plot"].nunique()) < LEAST_PLOTS:
        reporter.warn(Message.TOO_FEW_PLOTS, count=count, least=LEAST_PLOTS)
        return None
    outlines, owners, homes = cells_of(plots, crowns.grid)
    in_cells, cells = crowns.within(outlines), crowns.extents(outlines)
    in_cells, members = (_as_predicted(m, in_cells["row"], crowns) for m in (in_cells, members))
    looks = appearance_of(
        crowns,
        np.union1d(members["row"], in_cells["row"]),
        in_cells["row"].unique(),
        lambda done: reporter.progress(Message.CALIBRATING, 0.75 + 0.05 * done),
    )
    calibration = Calibration(
        pd.DataFrame(plots.stems.drop(columns="geometry")),
        pd.DataFrame({"plot": owners, "hectares": cells["area_ha"]}),
        homes,
        _canopy(in_cells, cells, looks),
    )
    estimates = calibration.estimate(
        _canopy(members, extents, looks), extents["imaged_ha"].to_numpy()
    )
    table = _columns(estimates)
    is_total = table.index.get_level_values("species") == ALL
    by_stand = table[is_total].droplevel("species").assign(unlike_plots=estimates.unlike)
    by_species = table[~is_total].drop(columns=list(FIGURES["top_height"][:2]), errors="ignore")
    errors = calibration.errors().round(2)
    errors["figure"] = errors["figure"].map({figure: names[0] for figure, names in FIGURES.items()})
    errors["species"] = errors["species"].replace(ALL, "")
    return Calibrated(
        by_stand,
        by_species,
        errors,
        _plot_table(plots, calibration),
        *_count_check(plots, in_cells.assign(stand=owners[in_cells["stand"]]), crowns),
        float(plots.stems["diameter"].min()),
        calibration.groups,
    )
