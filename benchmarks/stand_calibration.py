"""Stand figures on the seven Lysva plots, each held out in turn: python -m benchmarks.stand_calibration DATA

The held-out plot is the stand, and the other six are the field plots. Its stems have no part in the
fit. Nor do they teach the species: in each turn, Learn has the stems of the other plots alone.
"""

import argparse
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import geopandas
import numpy as np
import pandas as pd

from mcrown_core import run

FIGURES = {
    "basal_area_m2_ha": "basal_area_ci95",
    "stems_ha": "stems_ci95",
    "mean_dbh_cm": "mean_dbh_ci95",
}


def measured(stems: pd.DataFrame, plots: geopandas.GeoDataFrame) -> pd.DataFrame:
    groups = stems.assign(basal_m2=np.pi * (stems["dbh"] / 200) ** 2).groupby("plot")
    hectares = plots.set_index("plot").area / 10_000
    columns = groups["basal_m2"].sum() / hectares, groups.size() / hectares, groups["dbh"].mean()
    return pd.DataFrame(dict(zip(FIGURES, columns, strict=True)))


def turn(lysva: Path, plot: int, work: Path) -> dict[str, pd.Series]:
    """The held-out plot's row of the stand table, without and with taught species."""
    shutil.rmtree(folder := work / f"without-{plot}", ignore_errors=True)
    project = shutil.copytree(work / "map", folder / "map") / "crowns.gpkg"
    plots, stems = geopandas.read_file(lysva / "plots.gpkg"), pd.read_csv(lysva / "stems.csv")
    field = {
        "stems": folder / "stems.csv",
        "plots": folder / "plots.gpkg",
        "stands": folder / "stand.gpkg",
    }
    stems[stems["plot"] != plot].to_csv(field["stems"], index=False)
    plots[plots["plot"] != plot].to_file(field["plots"])
    plots[plots["plot"] == plot].to_file(field["stands"])
    run("stems", input=project, stems=field["stems"], output=(labels := folder / "labels.gpkg"))
    run("import", project=project, crowns=labels, stems_only=True)
    run("learn", input=lysva / "ortho", project=project)
    rows = {}
    for name, crowns in (("starter", work / "map"), ("taught species", project)):
        run("stands", input=crowns, output=folder / name, **field)  # type: ignore[arg-type]
        rows[name] = pd.read_csv(folder / name / "stand-totals.csv").iloc[0]
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument(
        "--keep", type=Path, help="a folder for the reports. A map in it is used again"
    )
    options = parser.parse_args()
    lysva = options.data / "score_only" / "lysva"
    truth = measured(pd.read_csv(lysva / "stems.csv"), geopandas.read_file(lysva / "plots.gpkg"))
    with TemporaryDirectory() as scratch:
        work = options.keep or Path(scratch)
        if not (work / "map" / "run.json").exists():
            run("map", input=lysva / "ortho", output=work / "map")
        turns = {plot: turn(lysva, plot, work) for plot in truth.index}
    for figure, interval in FIGURES.items():
        true = truth[figure]
        print(f"\n{figure}: {true.round(1).tolist()}")
        others = (true.sum() - true) / (len(true) - 1)
        print(
            f"  the other plots' mean: RMSE {np.sqrt(((others - true) ** 2).mean()) / true.mean():.1%}"
        )
        for name in ("starter", "taught species"):
            rows = pd.DataFrame({plot: each[name] for plot, each in turns.items()}).T
            errors, widths = rows[figure].astype(float) - true, rows[interval].astype(float)
            print(
                f"  {name}: RMSE {np.sqrt((errors**2).mean()) / true.mean():.1%}, "
                f"bias {errors.mean() / true.mean():+.1%}, intervals ±{widths.mean() / true.mean():.0%}, "
                f"of which {(errors.abs() <= widths).sum()} of {len(true)} cover. "
                f"Estimates: {rows[figure].astype(float).tolist()}"
            )


if __name__ == "__main__":
    main()
