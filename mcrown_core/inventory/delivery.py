"""What a client gets: layers, rasters, tables and the report, with nothing of the work behind them."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element  # nosec B405 - only writes

import numpy as np
import pandas as pd
import pyproj
import shapely
from geopandas import GeoDataFrame
from rasterio.vrt import WarpedVRT

from ..contract.legend import Legend
from ..contract.merge import CONFIDENCE, SPECIES
from ..contract.messages import Message
from ..contract.outputs import scratch_in
from ..contract.reporting import RefusalError, Reporter
from ..contract.styles import (
    GAP_COLOUR,
    attribute_table,
    categories_style,
    confidence_style,
    gaps_style,
    species_style,
    stands_style,
    tree_tops_style,
    write_style,
)
from ..files.tables import write_csv
from ..geo.grid import Grid, crs_named
from ..geo.rasters import open_raster, write_cog
from ..geo.vectors import making_room, write_layer
from ..project.compose import add_part, join_parts
from ..project.project import Project
from ..project.sources import MapSource, SpeciesRaster
from .mapped_crowns import MappedCrowns
from .stand_table import names_of
from .stands import Stands
from .vector_formats import short_names, write_kmz

LAYERS = ("crowns", "tree-tops", "stands", "gaps")
ENDINGS = {
    "gpkg": (".gpkg", ".qml"),
    "shp": (".shp", ".shx", ".dbf", ".prj", ".cpg", ".qml"),
    "kmz": (".kmz",),
}
RASTERS = (SPECIES, f"{SPECIES}.aux.xml", "species.qml", CONFIDENCE, "confidence.qml")
LEGEND, FIELDS, HISTORY = "legend.csv", "fields.csv", "history.csv"
OTHER_FILES = (*RASTERS, LEGEND, FIELDS, HISTORY)
# Who did what and when, with the copies that a clash of names has left of those fields.
PRIVATE = re.compile(r"(reviewer|reviewed_at)(_original_*)?", re.IGNORECASE)
WORKING = re.compile(
    r"predicted_(species|condition)|runner_up|outline|model|stem_(match|chance|distance_m|species)|fid"
)
SHAPEFILE_BYTES, KMZ_CROWNS = 2**31, 200_000  # Beyond these, other programs cannot open them.
STAND_COLOUR = "#ffffff"


@dataclass(frozen=True)
class Layer:
    name: str
    table: GeoDataFrame
    style: Element
    colours: pd.Series  # of each row, for a KMZ
    label: str | None = None


def client_crs(name: str | None, form: str, grid: Grid) -> pyproj.CRS | None:
    """Give the CRS to deliver in, if it is not the map's own."""
    crs = crs_named(name)
    if (crs or form == "kmz") and not (grid.crs and grid.crs.geodetic_crs):
        raise RefusalError(Message.DELIVERY_NOT_PLACED)
    if not crs or crs.equals(grid.crs, ignore_axis_order=True):
        return None
    centre = grid.outline(grid.box).centroid
    lon, lat = pyproj.Transformer.from_crs(grid.crs, 4326, always_xy=True).transform(
        centre.x, centre.y
    )
    west, south, east, north = crs.area_of_use.bounds if crs.area_of_use else (-180, -90, 180, 90)
    # Countries use one zone somewhat beyond its edge. Far beyond, the code was mistyped.
    near = (
        south - 10 <= lat <= north + 10
        and (lon - west + 10) % 360 <= ((east - west) % 360 or 360) + 20
    )
    if not (near and (crs.is_projected or crs.is_geographic)):
        raise RefusalError(Message.DELIVERY_CRS, value=f"{name} ({crs.name})")
    return crs


def refuse_too_many(crowns: MappedCrowns, form: str) -> None:
    size = 16 * shapely.get_num_coordinates(crowns.shapes).sum() + 100 * len(crowns.shapes)
    if (form == "kmz" and crowns.counted.sum() > KMZ_CROWNS) or (
        form == "shp" and size > SHAPEFILE_BYTES
    ):
        raise RefusalError(Message.DELIVERY_TOO_LARGE, count=f"{crowns.counted.sum():,}", form=form)


def _crown_table(crowns: MappedCrowns, stands: Stands, history: bool) -> GeoDataFrame:
    """Give all crowns but the rejected, by their row. `class` is what the map shows: a species, or dead."""
    rows = np.flatnonzero(crowns.counted)
    homes = (
        stands.members.drop_duplicates("row").set_index("row")["stand"].reindex(rows, fill_value=-1)
    )
    table = crowns.table.iloc[rows].set_geometry(crowns.shapes[rows], crs=crowns.grid.crs)
    areas = crowns.grid.areas_m2(crowns.shapes[rows]) if len(rows) else np.zeros(0)
    ours = {
        "crown_id": table["crown_id"].array if crowns.source.project else rows + 1,
        "stand": stands.layer["stand"].array.take(homes.to_numpy(), allow_fill=True),
        "species": crowns.species.array.take(rows),
        "species_name": names_of(crowns.species, crowns.legend).array.take(rows),
        "class": crowns.classes.array.take(rows),
        "area_m2": areas.round(2),
        "diameter_m": np.where(
            np.isin(rows, crowns.trees), 2 * np.sqrt(areas / np.pi), np.nan
        ).round(2),
        "height_m": crowns.heights[rows].round(1),
    }
    dropped = [
        name
        for name in table
        if not history and (PRIVATE.fullmatch(name) or WORKING.fullmatch(name))
    ]
    measures = {"species", "area_m2", "diameter_m", "height_m"} | (
        {"crown_id"} if crowns.source.project else set()
    )
    theirs = table.drop(
        columns=[*dropped, *(name for name in table if name.casefold() in measures)]
    )
    theirs = making_room(theirs, [*ours, "fid", "geom"], Reporter())
    return theirs.assign(**ours)[[*ours, *theirs.columns]].set_axis(rows)


def layers_of(crowns: MappedCrowns, stands: Stands, history: bool) -> list[Layer]:
    table = _crown_table(crowns, stands, history)
    shown = tuple(entry for entry in crowns.legend if entry.code in set(table["class"].unique()))
    colours = table["class"].map({entry.code: entry.colour for entry in shown})
    trees = table[table["diameter_m"].notna()]
    shapes = trees.geometry.to_numpy()
    tops = shapely.centroid(shapes)
    astray = ~shapely.intersects(shapes, tops)  # The centroid of a crescent lies outside it.
    tops[astray] = shapely.point_on_surface(shapes[astray])
    return [
        Layer("crowns", table, categories_style("class", shown), colours),
        Layer(
            "tree-tops",
            trees.set_geometry(tops, crs=trees.crs),
            tree_tops_style(shown),
            colours[trees.index],
        ),
        Layer(
            "stands",
            stands.layer,
            stands_style(stands.main_classes),
            pd.Series(STAND_COLOUR, stands.layer.index),
            "stand",
        ),
        Layer("gaps", stands.gaps, gaps_style(), pd.Series(GAP_COLOUR, stands.gaps.index)),
    ]


def _rename_fields(style: Element, names: dict[str, str]) -> None:
    """Rename the fields in the style's categories and labels."""
    for element in style.iter():
        for key in element.attrib.keys() & {"attr", "fieldName"}:
            element.set(key, re.sub(r"\w+", lambda m: names.get(m[0], m[0]), element.attrib[key]))


def write_layers(layers: list[Layer], folder: Path, form: str, crs: pyproj.CRS | None) -> None:
    """With shapefiles, FIELDS gives the full name of each field."""
    fields = []
    for layer in layers:
        path = folder / f"{layer.name}.{form}"
        if form == "kmz":
            if len(layer.table):  # GDAL takes an empty KMZ for a damaged one.
                write_kmz(layer.table, path, layer.colours, layer.label)
            continue
        table = layer.table.to_crs(crs) if crs else layer.table
        if form == "shp":
            short = short_names(table.columns.drop("geometry"))
            fields += [(path.name, new, old) for old, new in short.items()]
            table = table.rename(columns=short)
            _rename_fields(layer.style, short)
        kind = "Point" if layer.name == "tree-tops" else "MultiPolygon"
        write_layer(
            table,
            path,
            layer.name,
            geometry_type=kind,
            promote_to_multi=kind != "Point",
            encoding="UTF-8",
        )
        write_style(layer.style, path.with_suffix(".qml"))
    if fields:
        write_csv(folder / FIELDS, ("file", "field", "full_name"), fields)


def _copy_raster(source: Path, target: Path, crs: pyproj.CRS | None) -> None:
    if not crs:
        shutil.copyfile(source, target)
        return
    with open_raster(str(source)) as file, WarpedVRT(file, crs=crs) as warped:
        write_cog(warped, target)


def write_rasters(
    source: MapSource, project: Project, folder: Path, crs: pyproj.CRS | None, reporter: Reporter
) -> None:
    """Write the species and the confidence with every edit, warped by the nearest pixel if need be."""
    with scratch_in(folder) as scratch, SpeciesRaster(source) as raster:
        grid, confidence = raster.grid, raster.path.with_name(CONFIDENCE)
        # Each raster's way to be read with the edits, and whether its file shows them all already.
        rasters = {SPECIES: (raster.read, project.state.is_painted)}
        if confidence.is_file():
            rasters[CONFIDENCE] = project.confidence, False
            write_style(confidence_style(), folder / RASTERS[4])
        for name, (read, is_current) in rasters.items():
            path = raster.path if is_current else scratch / name
            if not is_current:
                for done, box in enumerate(raster.blocks):
                    reporter.progress(Message.WRITING, 0.9 + 0.1 * done / len(raster.blocks))
                    add_part(path, grid, box, read(grid, box))
                join_parts(path, grid, grid.box, project.legend)
            _copy_raster(path, folder / name, crs)
    write_style(attribute_table(project.legend), folder / RASTERS[1])
    write_style(species_style(project.legend), folder / RASTERS[2])


def write_legend(legend: Legend, folder: Path) -> None:
    rows = ((entry.id, entry.code, entry.name, entry.colour) for entry in legend)
    write_csv(folder / LEGEND, ("id", "code", "name", "colour"), rows)


def write_history(project: Project, folder: Path) -> None:
    names = ("at", "reviewer", "action", "state")
    write_csv(
        folder / HISTORY,
        names,
        project.query(f"SELECT {', '.join(names)} FROM history ORDER BY id"),  # nosec B608
    )
