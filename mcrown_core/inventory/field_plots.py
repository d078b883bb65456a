"""Field plots in which every stem was measured, and what each stem adds to a stand's figures."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame, GeoSeries
from numpy.typing import NDArray

from ..contract.codes import code_key, tidy_code
from ..contract.legend import DEAD, UNKNOWN, Legend
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..files.tables import TABLE_ENDINGS, columns_named, listed, numbers_in, read_rows
from ..geo.grid import Geometries, Grid, crs_named
from ..geo.vectors import file_of, geometries_on, read_layer
from .stem_headings import HEADINGS
from .stem_labels import in_legend
from .stem_table import points_of, read_stems

PLOT_HEADINGS = {
    "plot": [*HEADINGS["plot"], "name", "id", "Nr", "编号"],
    "radius": listed("radius, radius m, plot radius, r, r m, radio, radio m, 半径, 半径 m"),
}
EQUATION_HEADINGS = {
    "species": HEADINGS["species"],
    "figure": listed("figure, quantity, variable, equation, for"),
    **{name: [name] for name in "abc"},
}
AMOUNTS = ("volume", "biomass", "carbon")
OTHER_SPECIES = "*"
RADII_M = (1, 200)
DIAMETERS_CM = (3, 150)  # A median outside these is in another unit, and so is any over 10 m.
MOST_UNMEASURED = 0.1  # of the stems may lack a diameter
LEAST_SAMPLE_TREES = 10  # with a height or a volume, for the others' to be estimated from
ON_BOUNDARY_M = 0.05


@dataclass(frozen=True, kw_only=True)
class FieldFiles:
    """The parameters of `stands` that say where the field data are, and how to read them."""

    stems: str | None = None
    plots: str | None = None
    plot_radius: float | None = None
    coefficients: str | None = None
    species_column: str | None = None
    stems_crs: str | None = None
    statuses: str | None = None

    def __post_init__(self) -> None:
        if (self.stems or self.plots or self.coefficients) and not (self.stems and self.plots):
            raise RefusalError(Message.PLOTS_WITH_STEMS)


@dataclass(frozen=True)
class FieldPlots:
    names: pd.Series
    outlines: Geometries
    stems: GeoDataFrame  # the living ones, with `plot` as the plot's number


def _plot_table(source: str, grid: Grid, crs: str | None) -> GeoDataFrame:
    """Read a layer or a table of plots, with `plot` and `radius` as text."""
    if file_of(source).suffix.lower() not in TABLE_ENDINGS:
        layer = read_layer(source)
        found = columns_named(list(map(str, layer.columns)), PLOT_HEADINGS)
        table = pd.DataFrame(
            {key: layer.iloc[:, place] for key, place in found.items()}, layer.index
        )
        table = table.reindex(columns=list(PLOT_HEADINGS)).astype("string").fillna("")
        return GeoDataFrame(table, geometry=layer.geometry).set_axis(layer.index + 1)
    coordinates = {key: HEADINGS[key] for key in ("x", "y", "lon", "lat")}
    rows = {
        place["row"]: cells
        for cells, place in read_rows(file_of(source), PLOT_HEADINGS | coordinates)
    }
    table = pd.DataFrame.from_dict(rows, "index", columns=[*PLOT_HEADINGS, *coordinates])
    for key in coordinates:
        table[key] = np.array(numbers_in(table[key].to_dict(), source), float)
    return GeoDataFrame(table, geometry=points_of(table, crs_named(crs), grid.crs))


def _read_plots(
    source: str, grid: Grid, radius_m: float | None, crs: str | None
) -> tuple[pd.Series, Geometries]:
    """The plots' names and outlines. A point becomes a circle of true ground metres."""
    table = _plot_table(source, grid, crs)
    shapes = geometries_on(grid, table, source)
    radii = pd.Series(numbers_in(table["radius"].to_dict(), source)).fillna(radius_m or np.nan)
    for row in np.flatnonzero(shapely.get_dimensions(shapes) == 0):
        if not RADII_M[0] <= radii[row] <= RADII_M[1]:
            raise RefusalError(Message.PLOT_RADIUS, path=source, row=table.index[row])
        centre = shapely.get_coordinates(shapes[row])[0]
        circle = shapely.get_coordinates(shapely.Point(0, 0).buffer(radii[row], 32))
        shapes[row] = shapely.Polygon(centre + circle / grid.metres_per_unit(*centre)[:, 0])
    if not (usable := shapely.area(shapes) > 0).any():
        raise RefusalError(Message.PLOTS_EMPTY, path=source)
    if len(unplaced := table.index[~usable & radii.notna().to_numpy()]):
        raise RefusalError(Message.PLOT_UNPLACED, path=source, row=unplaced[0])
    names = [tidy_code(name) or f"#{row}" for row, name in table["plot"].items()]
    return pd.Series(names, dtype="string")[usable].reset_index(drop=True), shapes[usable]


def _members(
    stems: GeoDataFrame, names: pd.Series, outlines: Geometries, grid: Grid
) -> pd.DataFrame:
    """Give pairs of `stem` and `plot`.

    A stem belongs to the plot that its row or its sheet names, as GPS can put it just outside. Its
    position decides if the names contradict the positions, or if the plot is only a part of the
    ground that was measured under that name.
    """
    points, keys = stems.geometry.to_numpy(), names.map(code_key)
    reach = ON_BOUNDARY_M / grid.centre_unit_m.max()
    plot, stem = shapely.STRtree(points).query(outlines, "dwithin", reach)
    inside = pd.DataFrame({"stem": stem, "plot": plot})
    numbers = {key: number for number, key in keys.drop_duplicates(keep=False).items()}
    typed = stems["plot"].where(stems["plot"] != "", stems["sheet"])
    named = typed.map({name: numbers.get(code_key(name), -1) for name in set(typed)}).to_numpy()
    at_home = pd.Series(named[stem] == plot).groupby(stem).any()[lambda s: named[s.index] >= 0]
    if len(at_home) and at_home.mean() < 0.7:
        return inside
    for number in np.intersect1d(named, plot):
        spread = shapely.convex_hull(shapely.multipoints(points[named == number]))
        if spread.area > 1.25 * shapely.area(outlines[number]):
            named = np.where(named == number, -1, named)
    by_name = pd.DataFrame({"stem": np.arange(len(named)), "plot": named})[named >= 0]
    return pd.concat([by_name, inside[named[stem] < 0]])


def _filled(stems: pd.DataFrame, name: str) -> pd.Series:
    """Give every stem a measure from the sample trees that have it, or all NaN if they are few.

    It follows one curve over the diameter, which is scaled for each species and then each plot.
    """
    values, size = stems[name], np.log(stems["diameter"])
    known = values.notna()
    if known.all():
        return values
    if size[known].nunique() < LEAST_SAMPLE_TREES:
        return values * np.nan
    curve = np.polynomial.Polynomial.fit(size[known], np.log(values[known]), 1 + (name == "height"))
    limits = (size[known].min(), size[known].max()) if name == "height" else (None, None)
    expected = pd.Series(np.exp(curve(size.clip(*limits))), stems.index)
    for group in (stems["species"], stems["plot"]):
        prior = 3 * expected[known].mean()  # A group with few sample trees stays near the curve.
        measured, fitted = (
            v.where(known).groupby(group).transform("sum") for v in (values, expected)
        )
        expected *= (measured + prior) / (fitted + prior)
    return values.fillna(expected)


def _read_equations(path: Path, legend: Legend) -> dict[str, dict[str, NDArray[np.float64]]]:
    """Give a, b and c by figure and by the key of the species' code."""
    equations: dict[str, dict[str, NDArray[np.float64]]] = {}
    for cells, place in read_rows(path, EQUATION_HEADINGS):
        figure = next(iter(columns_named([cells["figure"]], {k: HEADINGS[k] for k in AMOUNTS})), "")
        typed = (cells[k].replace(",", ".") for k in "abc")  # No coefficient has thousands.
        numbers = [numbers_in({place["row"]: text}, place["path"])[0] for text in typed]  # type: ignore[dict-item]
        species = code_key(in_legend(pd.Series([cells["species"]]), legend)[0][0])
        own = equations.setdefault(figure, {})
        if not (figure and species and numbers[0] > 0 and numbers[1] > 0) or species in own:
            raise RefusalError(Message.EQUATION_ROW, **place)
        own[species] = np.nan_to_num(numbers)
    if not equations:
        raise RefusalError(Message.EQUATION_ROW, path=path, row=2)
    return equations


def _from_equations(
    stems: pd.DataFrame, path: Path, legend: Legend, reporter: Reporter
) -> dict[str, pd.Series]:
    """Give each stem's figures as a · dbh^b · height^c, from the user's table of coefficients."""
    amounts, (rows, codes) = {}, pd.factorize(stems["species"])
    equations, keys = _read_equations(path, legend), {code_key(code): code for code in codes}
    for figure, own in equations.items():
        chosen = [own.get(code_key(code), own.get(OTHER_SPECIES)) for code in codes]
        if lacking := [code for code, each in zip(codes, chosen, strict=True) if each is None]:
            raise RefusalError(
                Message.EQUATION_MISSING, path=path, figure=figure, codes=", ".join(lacking)
            )
        a, b, c = np.array(chosen)[rows].T
        amounts[figure] = a * stems["diameter"] ** b * stems["height"] ** c
        if amounts[figure].isna().any():
            raise RefusalError(Message.EQUATION_HEIGHTS, path=path, limit=LEAST_SAMPLE_TREES)
    named = {key for own in equations.values() for key in own} - {OTHER_SPECIES}
    unused, general = named - keys.keys(), [code for key, code in keys.items() if key not in named]
    if unused and general:
        lists = {"rows": ", ".join(sorted(unused)), "codes": ", ".join(general)}
        reporter.warn(Message.EQUATIONS_UNUSED, **lists)
    return amounts


def read_field_plots(
    files: FieldFiles, grid: Grid, legend: Legend, reporter: Reporter
) -> FieldPlots | None:
    """Put the living stems into their plots, and complete their measures. None without field data."""
    source, equations, crs = files.stems, files.coefficients, files.stems_crs
    if not (source and files.plots):
        return None
    names, outlines = _read_plots(files.plots, grid, files.plot_radius, crs)
    stems = read_stems(
        source, grid.crs, reporter, field=files.species_column, crs=crs, statuses=files.statuses
    ).table
    stems = stems.set_geometry(GeoSeries(geometries_on(grid, stems, source), crs=grid.crs))
    members = _members(stems, names, outlines, grid)
    if members.empty:
        raise RefusalError(Message.STEMS_IN_NO_PLOT, path=source)
    if outside := len(stems) - members["stem"].nunique():
        reporter.warn(Message.STEMS_OUTSIDE_PLOTS, count=outside, total=len(stems))
    stems = stems.iloc[members["stem"]].assign(plot=members["plot"].to_numpy())
    stems = stems[~stems["condition"].isin([DEAD])].reset_index(drop=True)
    stems["species"], _ = in_legend(stems["species"].fillna(UNKNOWN), legend)
    diameters = stems["diameter"]
    if (lacking := int(diameters.isna().sum())) >= max(1, MOST_UNMEASURED * len(stems)):
        raise RefusalError(Message.STEMS_NO_DIAMETER, path=source, count=lacking, total=len(stems))
    if not DIAMETERS_CM[0] <= diameters.median() <= DIAMETERS_CM[1] or diameters.max() > 1000:
        limits = {"least": f"{diameters.min():g}", "most": f"{diameters.max():g}"}
        raise RefusalError(Message.STEMS_DIAMETER_UNIT, path=source, **limits)
    if lacking:
        reporter.warn(Message.DIAMETERS_FILLED, count=lacking)
        for group in (["plot", "species"], ["species"], np.zeros(len(stems))):
            stems["diameter"] = stems["diameter"].fillna(
                stems.groupby(group)["diameter"].transform("median")
            )
    stems["height"] = _filled(stems, "height")
    computed = _from_equations(stems, Path(equations), legend, reporter) if equations else {}
    for name in AMOUNTS:
        given = stems[name].notna().any()
        stems[name] = (
            stems[name].fillna(computed[name]) if name in computed else _filled(stems, name)
        )
        if given and stems[name].isna().any():
            reporter.warn(Message.TOO_FEW_SAMPLE_TREES, name=name, limit=LEAST_SAMPLE_TREES)
    return FieldPlots(names, outlines, stems)
