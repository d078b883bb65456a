"""A training set from elsewhere: images with masks, such as TreeAI, or with annotation files."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path, PureWindowsPath

import geopandas
import numpy as np
import pyproj

from ..contract.codes import tidy_text
from ..contract.jobs.training import FOLDS
from ..contract.legend import NO_DATA, NO_TREE
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..files.legend_tables import allows_canopy_masks, legend_in
from ..files.tables import text_of
from ..geo.grid import Box
from ..geo.mosaic import IMAGE_ENDINGS
from ..geo.orthophoto import Orthophoto
from ..geo.rasters import open_raster, reading
from .annotated_folder import annotated_examples
from .examples import TEST, TRAIN, VALIDATION, Example, Examples, pieces_of
from .folds import assign_folds, spatial_blocks
from .tileset import HEIGHTS, IMAGES, INSTANCES, MASKS

FOLDER_NAMES = {
    **dict.fromkeys(("images", "image", "img", "imgs", "rgb"), IMAGES),
    **dict.fromkeys(("masks", "mask", "labels", "label", "annotations"), MASKS),
    **{layer: layer for layer in (INSTANCES, HEIGHTS)},
}
SPLIT_NAMES = {
    **dict.fromkeys(("train", "training"), TRAIN),
    **dict.fromkeys(("val", "valid", "validation"), VALIDATION),
    **dict.fromkeys(("test", "testing"), TEST),
}
SAME_RESOLUTION = 1.5

Key = tuple[str, ...]  # a file's path without its layer's folder and its ending


def _pairs(folder: Path) -> dict[Key, dict[str, Path]]:
    found: dict[Key, dict[str, Path]] = defaultdict(dict)
    for path in sorted(folder.rglob("*")):
        *parts, _ = (part.casefold() for part in path.relative_to(folder).parts)
        layers = [part for part in parts if part in FOLDER_NAMES]
        hidden = any(part.startswith(".") for part in (*parts, path.name))
        if layers and path.suffix.lower() in IMAGE_ENDINGS and not hidden:
            parts.remove(layers[-1])
            found[*parts, path.stem.casefold()][FOLDER_NAMES[layers[-1]]] = path
    pairs = {key: files for key, files in found.items() if IMAGES in files}
    return pairs if any(MASKS in files for files in pairs.values()) else {}


def _listed_splits(folder: Path) -> dict[str, str]:
    """Read each image's split, by its name, from lists such as train.txt."""
    splits: dict[str, str] = {}
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() == ".txt" and (split := SPLIT_NAMES.get(path.stem.casefold())):
            for line in filter(str.strip, (text_of(path.read_bytes()) or "").splitlines()):
                file = PureWindowsPath(
                    tidy_text(line).strip('",').casefold()
                )  # It knows both slashes.
                name = file.stem if file.suffix in IMAGE_ENDINGS else file.name
                if splits.setdefault(name, split) != split:
                    raise RefusalError(Message.SPLIT_TWICE, name=name, path=folder)
    return splits


def _pieces(files: dict[str, Path], split: str) -> list[Example]:
    if MASKS not in files:
        raise RefusalError(Message.MASK_MISSING, path=files[IMAGES])
    with open_raster(str(files[IMAGES])) as image:
        whole = Box(0, 0, image.width, image.height)
    for path in files.values():
        with open_raster(str(path)) as file:
            if file.shape != whole.shape:
                raise RefusalError(Message.MASK_SIZE, path=path)
    pieces, origin = [], f"{split}/{files[IMAGES].name} {files[IMAGES].stat().st_size}"
    with open_raster(str(files[MASKS])) as mask, reading(str(files[MASKS])):
        for box in pieces_of(whole):
            bands = mask.read((1, 2, 3) if mask.count > 2 else (1,), window=box.window)
            if mask.nodata:
                bands = np.where(bands == mask.nodata, np.uint8(NO_DATA), bands)
            values = bands[0].astype(np.uint8)
            if (bands != values).any():
                raise RefusalError(Message.MASK_VALUES, path=files[MASKS])
            counts = np.bincount(values.ravel(), minlength=256)[: NO_DATA + (not mask.nodata)]
            if pixels := {value: int(counts[value]) for value in np.flatnonzero(counts).tolist()}:
                pieces.append(Example(files, box, pixels, split=split, origin=origin))
    return pieces


def _labelled(items: list[Example], folder: Path) -> tuple[list[Example], dict[int, int]]:
    """Give the pieces that have labels, and the mask values that stand for other ids.

    255 means not labelled, unless the masks hold only 0 and 255 as image tools write them.
    """
    values = {value for example in items for value in example.pixels}
    if values - {NO_TREE} == {NO_DATA} and allows_canopy_masks([folder]):
        return items, {NO_DATA: 1}
    pixels = ({v: n for v, n in example.pixels.items() if v != NO_DATA} for example in items)
    return [replace(e, pixels=own) for e, own in zip(items, pixels, strict=True) if own], {}


def _warn_of_unmatched(
    listed: dict[str, str], images: list[Path], folder: Path, reporter: Reporter
) -> None:
    names = {tidy_text(image.stem).casefold() for image in images}
    unlisted = {image.stem for image in images if not _split_of(image, folder, listed)}
    for message, odd in (
        (Message.SPLIT_UNMATCHED, listed.keys() - names),
        (Message.SPLIT_UNLISTED, unlisted if TRAIN in listed.values() else set()),
    ):
        if odd:
            reporter.warn(message, count=len(odd), names=", ".join(sorted(odd)[:5]))


def _ground(items: list[Example]) -> tuple[list[float], geopandas.GeoSeries | None]:
    """Give the images' resolutions and footprints, if all are georeferenced."""
    resolutions, shapes = [], []
    crs: pyproj.CRS | None = None
    for example in items:
        try:
            with Orthophoto(str(example.files[IMAGES])) as image:
                grid = image.grid
                resolutions.append(image.gsd_m)
        except RefusalError as refusal:
            if refusal.message is Message.IMAGE_NOT_PLACED:
                return [], None
            raise
        crs, shape = crs or grid.crs, grid.outline(example.box)
        shapes.append(
            shape if grid.crs == crs else geopandas.GeoSeries([shape], crs=grid.crs).to_crs(crs)[0]
        )
    return resolutions, geopandas.GeoSeries(shapes)


def _split_of(image: Path, folder: Path, listed: dict[str, str], *others: str) -> str:
    """Find the split in a word such as train in `others` or the image's folders, or else in the lists."""
    names = " ".join([*others, *image.parent.relative_to(folder).parts]).casefold()
    named = (SPLIT_NAMES[word] for word in re.findall("[a-z]+", names) if word in SPLIT_NAMES)
    return next(named, listed.get(tidy_text(image.stem).casefold(), ""))


def _collection_of(image: Path, folder: Path) -> str:
    """Give the first subfolder whose name says neither what its files are nor their split."""
    parts = map(str.casefold, image.parent.relative_to(folder).parts)
    return next((part for part in parts if part not in SPLIT_NAMES | FOLDER_NAMES), "")


def plain_examples(folder: Path, gsd_m: float | None, reporter: Reporter) -> Examples:
    listed, pairs = _listed_splits(folder), _pairs(folder)
    items, legend = ([], ()) if pairs else annotated_examples(folder, reporter)
    items = [
        replace(e, split=_split_of(e.files[IMAGES], folder, listed, e.split, e.files[MASKS].stem))
        for e in items
    ]
    if pairs:
        _warn_of_unmatched(listed, [files[IMAGES] for files in pairs.values()], folder, reporter)
    for files in pairs.values():
        reporter.progress(Message.READING_CROWNS, 0)
        split = _split_of(files[IMAGES], folder, listed)
        # Test masks may be withheld.
        if (split or TRAIN not in listed.values()) and (split != TEST or MASKS in files):
            items += _pieces(files, split)
    items, recoded = _labelled(items, folder) if pairs else (items, {})
    if recoded:
        reporter.note(Message.MASKS_BINARY)
    items = [replace(e, collection=_collection_of(e.files[IMAGES], folder)) for e in items]
    if not items:
        raise RefusalError(Message.NO_TILES, path=folder)
    resolutions, ground = _ground(items)
    if not gsd_m and not resolutions:
        raise RefusalError(Message.IMAGE_NOT_PLACED, path=items[0].files[IMAGES])
    if not gsd_m and max(resolutions) > SAME_RESOLUTION * min(resolutions):
        limits = {"finest": f"{min(resolutions):.3f}", "coarsest": f"{max(resolutions):.3f}"}
        raise RefusalError(Message.TILES_RESOLUTIONS, path=folder, **limits)
    if resolutions:
        items = [replace(e, gsd_m=round(own, 4)) for e, own in zip(items, resolutions, strict=True)]
    legend = legend or legend_in([folder], {recoded.get(v, v) for e in items for v in e.pixels})
    gsd_m = gsd_m or round(float(np.median(resolutions)), 3)
    examples = Examples(folder, items, legend, gsd_m, recoded=recoded)

    zeros = np.zeros(len(items), int)
    if ground is not None:
        blocks = spatial_blocks(ground.to_numpy(), zeros)
    else:  # neighbours tend to have neighbouring names
        blocks = np.arange(len(items)) * min(len(items), 4 * FOLDS) // len(items)
        if not any(example.split for example in items):
            reporter.warn(Message.FOLDS_BY_NAME)
    folds = assign_folds(blocks, examples.pixel_counts(items), zeros)
    rows = zip(items, blocks.tolist(), folds.tolist(), strict=True)
    return replace(examples, items=[replace(e, block=block, fold=fold) for e, block, fold in rows])
