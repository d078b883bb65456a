"""Which files of a tile set an export replaces."""

from collections.abc import Iterable
from pathlib import Path

from ..contract.outputs import Outputs
from .outlines import YOLO
from .tileset import LAYERS, RECORD, SOURCES, TileSet, tile_file

TABLES = (RECORD, "legend.csv", "counts.csv", "tiles.csv", "tiles.gpkg", "contact-sheet.png")
LISTS = ("coco{}.json", "yolo{}.yaml", "yolo{}-train.txt", "yolo{}-val.txt")


def _unedited(folder: Path) -> list[Path]:
    """Give the files of a set that version 0.2 wrote, without those that were saved again after it."""
    if not (folder / RECORD).exists():
        return []
    finished = (folder / RECORD).stat().st_mtime + 60  # Copying the folder may take a while.
    # A GeoPackage's time also changes when QGIS only opens it.
    return [f for f in folder.rglob("*") if f.suffix == ".gpkg" or f.stat().st_mtime < finished]


def tile_outputs(folder: Path) -> Outputs:
    return Outputs(folder, "export", lambda: _unedited(folder))


def files_of(tiles: Iterable[str]) -> list[str]:
    """Give the paths, within the set, of all that may belong to the tiles with these names."""
    return [
        file
        for name in tiles
        for file in (*(tile_file(Path(), k, name).as_posix() for k in LAYERS), f"{YOLO}/{name}.txt")
    ]


def shared_files(tiles: TileSet, scenes: Iterable[str]) -> list[str]:
    """Besides its own tiles, an export of these orthophotos writes all of these anew."""
    return [
        *TABLES,
        *(name.format(ending) for name in LISTS for ending in ("", "-complete")),
        *(f"{SOURCES}/{key}.gpkg" for key in scenes),
        *(f"{YOLO}/{tile.name}.txt" for tile in tiles.tiles),
    ]
