"""`mcrown stands`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame

from ..contract.legend import CANOPY, DEAD, UNKNOWN, Legend, LegendClass, class_of, extended
from ..contract.messages import Message
from ..contract.outputs import Outputs
from ..contract.project import REJECTED, VOUCHED
from ..contract.reporting import RefusalError, Reporter
from ..contract.styles import stands_style, write_style
from ..crowns.measuring import crown_heights, warn_of_shift
from ..files.tables import columns_named, write_frame, write_workbook
from ..geo.grid import Geometries, Grid, ground_of
from ..geo.heights import HeightFiles, Heights, stored_heights
from ..geo.vectors import field_named, geometries_on, read_layer, write_layer
from ..inventory.report import STANDS_TITLE, write_report
from ..inventory.stand_table import M2_PER_HA, stand_tables, stands_of
from ..project.labels import review_status, species_and_classes
from ..project.sources import MapSource, Overview, SpeciesRaster
from ..reports.pages import REPORT

FILES = ("stands.csv", "stand-totals.csv", "stands.xlsx", "stands.gpkg")
FIELDS = ("species", "predicted_species", "status", "condition", "height_m")
NAME_FIELDS = {
    "name": (
        "stand",
        "stand id",
        "stand name",
        "stand no",
        "name",
        "compartment",
        "id",
        "Bestand",
        "rodal",
        "小班",
        "小班号",
    )
}
LARGEST_CROWN_M2 = 2000  # a larger polygon is an area, and is cut at the stands' boundaries
HEIGHTS_GSD_M = 0.4


@dataclass(frozen=True)
class Stands:
    rows: pd.DataFrame  # by stand and species
    layer: GeoDataFrame  # by stand, in the crowns' CRS
    legend: Legend
    outside: int  # crowns in no stand
    overview: Overview | None


def _outlines(
    source: str, field: str | None, grid: Grid, reporter: Reporter
) -> tuple[pd.Series, Geometries]:
    """Polygons that share a name are one stand."""
    table = read_layer(source)
    shapes = geometries_on(grid, table, source)
    if not (shapely.area(shapes) > 0).any():
        raise RefusalError(Message.VECTOR_NO_POLYGONS, path=source)
    # A field is only taken for the name unasked if no two polygons share a value.
    distinct = [str(name) if table[name].dropna().is_unique else "" for name in table.columns]
    place = columns_named(distinct, NAME_FIELDS).get("name")
    column = (
        field_named(table, field, source)
        if field
        else None
        if place is None
        else table.columns[place]
    )
    typed = (
        table[column].convert_dtypes().astype("string").str.strip()
        if column
        else pd.Series("", table.index)
    )
    names = typed.where(typed.fillna("") != "", [f"#{row + 1}" for row in table.index])[
        shapely.area(shapes) > 0
    ]
    groups = names.groupby(names, sort=False).groups
    if shared := names.duplicated(keep=False).sum():
        reporter.note(Message.STANDS_JOINED, count=shared, field=column)
    joined = [
        shapes[rows[0]] if len(rows) == 1 else shapely.union_all(shapes[rows])
        for rows in groups.values()
    ]
    return pd.Series(list(groups), dtype="string"), np.array(joined, object)


def tabulate(
    source: MapSource,
    stands: str,
    field: str | None,
    reporter: Reporter,
    height: HeightFiles | None = None,
) -> Stands:
    reporter.progress(Message.READING_CROWNS, 0)
    table, overview = source.crowns(FIELDS), None
    if source.project and source.project.raster:
        with SpeciesRaster(source) as raster:
            overview = raster.overview()
    grid = overview.grid if overview else ground_of(table, source.unit_m)
    names, outlines = _outlines(stands, field, grid, reporter)
    if not shapely.intersects(outlines, grid.outline(grid.box)).any():
        raise RefusalError(Message.STANDS_ELSEWHERE, path=stands)
    reporter.progress(Message.SUMMING, 0.5)
    status, shapes = review_status(table), table.geometry.to_numpy()
    species, classes = (c.fillna(UNKNOWN) for c in species_and_classes(table, source.legend))
    if "species" not in table.columns.str.casefold():
        reporter.warn(Message.NO_SPECIES_FIELD, path=source.file)
    areas = shapely.area(shapes)
    if len(
        odd := np.flatnonzero(
            areas < 0.5 * shapely.area(shapely.envelope(shapes)) if not source.project else ()
        )
    ):
        shapes[odd] = shapely.make_valid(shapes[odd])  # a bow tie's halves would cancel out
        areas[odd] = shapely.area(shapes[odd])
    counted = (status != REJECTED).to_numpy(bool) & (areas > 0)
    cover = classes.isin([entry.code for entry in source.legend if entry.cover]).to_numpy()
    wide = counted & (cover | (areas * grid.centre_unit_m.prod() > LARGEST_CROWN_M2))

    whole, parts = np.flatnonzero(counted & ~wide), np.flatnonzero(wide)
    stand, crown = stands_of(shapely.centroid(shapes[whole]), outlines)
    valid = shapely.make_valid(shapes[parts])
    cut_stand, piece = shapely.STRtree(valid).query(outlines, "intersects")
    cut_areas = shapely.area(shapely.intersection(outlines[cut_stand], valid[piece]))
    stand, rows = (
        np.append(stand, cut_stand[cut_areas > 0]),
        np.append(whole[crown], parts[piece[cut_areas > 0]]),
    )
    stand_m2 = grid.areas_m2(outlines)
    if not (height and height.surface):
        field_m = pd.to_numeric(pd.Series(table.get("height_m"), table.index), errors="coerce")
        heights = stored_heights(field_m.to_numpy(float)[rows], source.file, reporter)
    else:
        with Heights(height, fine := grid.at_gsd(HEIGHTS_GSD_M)) as measured:
            heights = crown_heights(
                shapes[rows], measured, fine, lambda: reporter.progress(Message.SUMMING, 0.6)
            )
            measured.report(int(np.isnan(heights).sum()), len(heights), reporter)
            index = shapely.STRtree(shapes[whole])
            warn_of_shift(
                lambda box: shapes[whole][index.query(shapely.box(*box))],
                measured,
                fine,
                shapes[whole],
                reporter,
            )
    has_status = "status" in table.columns.str.casefold()
    members = pd.DataFrame(
        {
            "stand": stand,
            "species": species.array.take(rows),
            "dead": classes.isin([DEAD]).to_numpy()[rows],
            "area": np.append(areas[whole[crown]], cut_areas[cut_areas > 0])
            * (stand_m2 / shapely.area(outlines))[stand],
            "crowns": ~wide[rows] * 1,
            "height": heights,
            "reviewed": status.isin(VOUCHED).to_numpy(float)[rows] if has_status else np.nan,
        }
    )
    imaged = overview.mapped_share(outlines) if overview else 1
    other = class_of(source.legend, CANOPY)
    shares = [overview.share_of(other.id, s) if overview and other else np.nan for s in outlines]
    extents = pd.DataFrame(
        {
            "stand": names,
            "area_ha": stand_m2 / M2_PER_HA,
            "imaged_ha": imaged * stand_m2 / M2_PER_HA,
            "other_canopy_m2": (shares * stand_m2).round(1),
        }
    )
    by_species, by_stand = stand_tables(members, extents)
    if not overview:  # then all of a stand is taken to be imaged, but nobody knows
        for table in (by_species, by_stand):
            table[["imaged_ha", "unimaged_ha"]] = np.nan
    legend = extended(
        source.legend, map(LegendClass.of_code, sorted({*species.unique(), *classes.unique()}))
    )
    by_species.insert(
        2,
        "name",
        by_species["species"].map(
            {code: entry.name for entry in legend for code in (*entry.aliases, entry.code)}
        ),
    )
    outside = int(counted.sum()) - np.count_nonzero(np.bincount(rows))
    return Stands(
        by_species,
        GeoDataFrame(by_stand, geometry=outlines, crs=grid.crs),
        legend,
        int(outside),
        overview,
    )


def summarise_stands(
    reporter: Reporter,
    *,
    input: str,
    stands: str,
    field: str | None,
    height: str | None,
    terrain: str | None,
    height_unit: str | None = None,
    height_kind: str | None = None,
    output: str,
) -> dict[str, Any]:
    folder, source = Path(output).resolve(), MapSource(input)
    outputs = Outputs(folder, "stands")
    outputs.refuse_losses(REPORT, *FILES, inputs=[stands, source.layer])
    heights = HeightFiles(height, terrain, height_unit, height_kind)
    result = tabulate(source, stands, field, reporter, heights)
    reporter.progress(Message.WRITING, 0.8)
    totals = pd.DataFrame(result.layer.drop(columns="geometry"))
    with outputs.staged() as stage:
        by_species, by_stand, workbook, layer = map(stage.joinpath, FILES)
        write_frame(by_species, result.rows)
        write_frame(by_stand, totals)
        write_workbook(workbook, {"By species": result.rows, "By stand": totals})
        write_layer(
            result.layer, layer, "stands", geometry_type="MultiPolygon", promote_to_multi=True
        )
        shown = tuple(
            entry for entry in result.legend if entry.code in set(totals["main_species"].dropna())
        )
        write_style(stands_style(shown), layer.with_suffix(".qml"))
        write_report(
            stage / REPORT, STANDS_TITLE, source, result.overview, result, None, result.legend
        )
    crowns = int(totals["crowns"].sum())
    reporter.note(Message.SUMMED, stands=len(totals), crowns=crowns, outside=result.outside)
    reporter.note(Message.REPORTED, path=folder / REPORT)
    return {
        "output": str(folder),
        "stands": len(totals),
        "crowns": crowns,
        "outside": result.outside,
    }
