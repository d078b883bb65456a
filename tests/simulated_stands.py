"""Generated stands whose every stem is known, and the crowns that a fallible map shows of them."""

from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd
from scipy.spatial import KDTree

from mcrown_core.inventory.calibration import ALL, Calibration
from mcrown_core.inventory.plot_cells import CELL_M

SPECIES = np.array(["spruce", "birch", "aspen"])
CROWN_WIDTH, THICKNESS = np.array([0.75, 1.1, 1.0]), np.array([0.85, 1.0, 1.25])


def stand(
    random: np.random.Generator, side_m: float, variety: float
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Its stems and its crowns, with x and y from its corner.

    `variety` is how much stands differ in age and stocking: 0.1 for one forest type, 0.4 for many.
    Each stand has its own site quality, GPS shift, and shares of missed and of split crowns.
    """
    typical_cm = max(8, 22 * random.lognormal(0, variety))
    density = 750 * (22 / typical_cm) ** 1.5 * random.lognormal(0, 0.05 + variety / 2)
    count = max(3, random.poisson(density * side_m**2 / 10_000))
    kind = random.choice(3, count, p=random.dirichlet([3, 2, 1.5]))
    dbh = 4 + random.gamma(4, (typical_cm - 4) / 4, count) * THICKNESS[kind]
    height = 1.3 + 36 * random.lognormal(0, 0.06) * dbh / (dbh + 16)
    places = random.uniform(0, side_m, (count, 2))
    radius = (0.6 + 0.055 * dbh) * CROWN_WIDTH[kind] * random.lognormal(0, 0.07)
    own, other = np.vstack(
        [pairs := KDTree(places).query_pairs(6, output_type="ndarray"), pairs[:, ::-1]]
    ).T
    under = (np.hypot(*(places[own] - places[other]).T) < radius[other]) & (dbh[other] > dbh[own])
    seen = ~np.isin(np.arange(count), own[under]) & (random.random(count) < random.uniform(0.75, 1))
    named = np.where(random.random(count) < 0.25, random.choice(3, count), kind)
    x, y = ((places + random.normal(0, 2, 2)) % side_m).T
    stems = {"species": SPECIES[kind], "diameter": dbh, "height": height, "x": x, "y": y}
    crowns = {
        "species": SPECIES[named],
        "crowns": 1,
        "area": np.pi * (radius * random.lognormal(0, 0.2, count)) ** 2,
        "height": height + random.normal(-0.5, 1, count),
        "x": places[:, 0],
        "y": places[:, 1],
    }
    amounts = {
        "volume": 0.45 * height * np.pi * (dbh / 200) ** 2,
        "biomass": np.nan,
        "carbon": np.nan,
    }
    # The imagery shows a little of each tree's species and size, under the stand's own light.
    shown = np.column_stack([np.eye(3)[kind], np.log(dbh), np.zeros((count, 4))])
    looks = shown + random.normal(0, 0.2, 8) + random.normal(0, 0.7, shown.shape)
    crowns |= {f"appearance {number}": values for number, values in enumerate(looks.T)}
    pieces = 1 + (random.random(count) < random.uniform(0, 0.4))
    table = pd.DataFrame(crowns | {"area": crowns["area"] / pieces})
    return pd.DataFrame(stems | amounts), table.iloc[np.repeat(range(count), pieces * seen)]


def _joined(tables: Sequence[pd.DataFrame], name: str) -> pd.DataFrame:
    return (
        pd.concat(tables, keys=range(len(tables)), names=[name, None])
        .reset_index(level=0)
        .reset_index(drop=True)
    )


def survey(
    seed: int,
    plots: int,
    plot_m: int,
    variety: float,
    heights: bool,
    stands: int = 10,
    stand_m: int = 100,
) -> pd.DataFrame:
    """Calibrate on plots, and estimate other stands: their truth, estimate, interval and the plots' mean."""
    random, across = np.random.default_rng(seed), max(1, plot_m // CELL_M)
    stems, crowns = (
        _joined(each, "plot")
        for each in zip(*(stand(random, plot_m, variety) for _ in range(plots)), strict=True)
    )
    truth, mapped = (
        _joined(each, "unit")
        for each in zip(*(stand(random, stand_m, variety) for _ in range(stands)), strict=True)
    )
    if not heights:
        crowns["height"] = mapped["height"] = np.nan

    def cell(table: pd.DataFrame) -> np.ndarray:
        column, row = (table[["x", "y"]] * across // plot_m).astype(int).to_numpy().T
        return np.asarray((table["plot"].to_numpy() * across + row) * across + column)

    cells = pd.DataFrame(
        {"plot": np.repeat(range(plots), across**2), "hectares": (plot_m / across / 100) ** 2}
    )
    calibration = Calibration(stems, cells, cell(stems), crowns.assign(unit=cell(crowns)))
    found = calibration.estimate(mapped, np.full(stands, (stand_m / 100) ** 2))
    truth = truth.assign(stems=1, basal_area=np.pi * (truth["diameter"] / 200) ** 2).groupby("unit")
    sums = truth[["stems", "basal_area", "volume"]].sum() / (stand_m / 100) ** 2
    sums["mean_dbh"] = truth["diameter"].mean()
    estimate, ci95, measured = (
        t.xs(ALL, axis=1, level=1)[sums.columns]
        for t in (found.values, found.ci95, calibration.measured)
    )
    return pd.concat(
        {
            "truth": sums,
            "estimate": estimate,
            "ci95": ci95,
            "plots_mean": 0 * sums + measured.mean(),
        },
        axis=1,
    )


def scores(surveys: Iterable[pd.DataFrame]) -> pd.DataFrame:
    """For each figure: how often its interval holds the truth, and the errors in percent."""
    table = pd.concat(surveys)
    truth = table["truth"]
    errors = {
        name: 100 * (table[name] - truth).pow(2).mean() ** 0.5 / truth.mean()
        for name in ("estimate", "plots_mean")
    }
    covered = ((table["estimate"] - truth).abs() <= table["ci95"]).mean()
    return pd.DataFrame(
        {"covered": covered, "ci95": 100 * table["ci95"].mean() / truth.mean(), **errors}
    )
