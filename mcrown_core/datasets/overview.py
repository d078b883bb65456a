"""What lets a person check a tile set: its tables, its index layer and a contact sheet."""

from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.jobs.training import FOLDS
from ..contract.language import translated
from ..contract.legend import NO_DATA, NO_TREE, LegendClass, distinct_colour
from ..contract.styles import NO_TREE_NAME, categories_style, write_style
from ..files.tables import write_csv
from ..geo.rasters import open_raster
from ..geo.vectors import write_layer
from .layout import footprints
from .tileset import IMAGES, INSTANCES, MASKS, Tile, TileSet

INDEX, SHEET = "tiles.gpkg", "contact-sheet.png"
THUMBNAIL, SHEET_COLUMNS = 256, 6


def write_tables(folder: Path, tiles: TileSet) -> None:
    entries = [(entry.id, entry.code, entry.name, entry.colour) for entry in tiles.legend]
    write_csv(folder / "legend.csv", ("id", "code", "name", "colour"), entries)

    folds = range(1, FOLDS + 1)
    counts = [
        (
            id_,
            code,
            sum(tile.crowns.get(id_, 0) for tile in tiles.tiles),
            sum(tile.pixels.get(id_, 0) for tile in tiles.tiles),
            *(sum(t.pixels.get(id_, 0) for t in tiles.tiles if t.fold == fold) for fold in folds),
        )
        for id_, code in [(NO_TREE, NO_TREE_NAME), *(entry[:2] for entry in entries)]
    ]
    header = ("id", "code", "crowns_on_tiles", "pixels", *(f"pixels_fold_{k}" for k in folds))
    write_csv(folder / "counts.csv", header, counts)

    header = ("tile", "fold", "place", "orthophoto", "crowns", "labelled_share", "complete")
    rows = [
        (
            tile.name,
            tile.fold,
            tile.place,
            Path(tiles.scenes[tile.scene].path).name,
            sum(tile.crowns.values()),
            round(sum(tile.pixels.values()) / tiles.size**2, 4),
            int(tile.complete),
        )
        for tile in tiles.tiles
    ]
    write_csv(folder / "tiles.csv", header, rows)
    ground = footprints(tiles.scenes, tiles.tiles, (tile.box for tile in tiles.tiles))
    write_layer(GeoDataFrame(rows, columns=header, geometry=ground), folder / INDEX, "tiles")
    classes = [
        LegendClass(k, str(k), translated("Fold {number}").format(number=k), distinct_colour(k))
        for k in folds
    ]
    write_style(categories_style("fold", classes), (folder / INDEX).with_suffix(".qml"))


def _thumbnail(tile: Tile, tiles: TileSet, file_of: Callable[[str, str], Path]) -> NDArray:
    """Crowns are outlined in their colours, and what is not labelled is darkened."""
    layers = []
    for layer, method in ((IMAGES, cv2.INTER_AREA), (MASKS, 0), (INSTANCES, 0)):
        with open_raster(str(file_of(layer, tile.name))) as file:
            pixels = cv2.merge(list(file.read()))
        layers.append(cv2.resize(pixels, (THUMBNAIL, THUMBNAIL), interpolation=method))
    picture, classes, crowns = layers
    picture[classes == NO_DATA] //= 2
    square = np.ones((3, 3), np.uint8)
    rims = sum(
        cv2.morphologyEx(layer, cv2.MORPH_GRADIENT, square) > 0 for layer in (classes, crowns)
    )
    for entry in tiles.legend:
        picture[(rims > 0) & (classes == entry.id)] = entry.rgb
    for colour, weight in (((0, 0, 0), 3), ((255, 255, 255), 1)):
        font = cv2.FONT_HERSHEY_SIMPLEX
        cv2.putText(picture, f"fold {tile.fold}", (6, 18), font, 0.5, colour, weight, cv2.LINE_AA)
    return np.pad(picture, ((2, 2), (2, 2), (0, 0)), constant_values=255)


def write_contact_sheet(folder: Path, tiles: TileSet, file_of: Callable[[str, str], Path]) -> None:
    """Show the best tile of each class, and then others from all over the set."""
    ids = sorted({id_ for tile in tiles.tiles for id_ in tile.pixels})
    best = [max(tiles.tiles, key=lambda tile: tile.pixels.get(id_, 0)) for id_ in ids]
    room = SHEET_COLUMNS * 4
    spread = tiles.tiles[:: max(1, len(tiles.tiles) // room)]
    shown = list({tile.name: tile for tile in (*best, *spread)}.values())[:room]
    pictures = [_thumbnail(tile, tiles, file_of) for tile in shown]
    columns = min(SHEET_COLUMNS, len(pictures))
    pictures += [np.full_like(pictures[0], 255)] * (-len(pictures) % columns)
    sheet = np.vstack(
        [np.hstack(pictures[i : i + columns]) for i in range(0, len(pictures), columns)]
    )
    (folder / SHEET).write_bytes(cv2.imencode(".png", sheet[..., ::-1])[1].tobytes())
