"""The starter's training folder: one subfolder for each collection, which `train` draws equally often.

All outlines are model-labelled, from boxes that people drew or from LiDAR heights.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import rasterio
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import ndimage
from skimage.feature import peak_local_max
from skimage.segmentation import watershed

from mcrown_core.contract.legend import NO_DATA, NO_TREE
from mcrown_core.datasets.boxes import crowns_in_boxes
from mcrown_core.datasets.tileset import NO_INSTANCE
from mcrown_core.training.patches import NOT_OUTLINED, Patch

from . import canopies, conifers, dead_trees, neon
from .canopies import read_rgb
from .dead_trees import DEAD, TREE

CREDITS = (
    neon.CREDIT,
    dead_trees.CREDIT,
    "Swedish Forest Agency 2021, Forest Damages: Larch Casebearer 1.0; CDLA-Permissive",
    "NEON; Tree-Top-View v6 on Roboflow Universe; Weinstein et al. 2021; CC BY 4.0",
    "deadtrees.earth's gallery, MIT; Brighton Beach, Piero Toffanin, BSD-2; "
    "pedrofernandss/cerrado_tree_species_id, MIT; OpenDroneMap's Caliterra and Garfield, CC0",
)
LARCH_GSD_M, SITES_GSD_M, DRONE_GSD_M = 0.05, 0.096, 0.06
SIDES = ["xmin", "ymin", "xmax", "ymax"]
TREE_HEIGHT_M = 3.0
# A loose box that is wider than this, in pixels, mostly holds a group of trees.
WIDEST_BOX = dict.fromkeys(canopies.CLOSED_SITES, 62) | dict.fromkeys(
    ("NIWO", "DEJU", "BONA", "HEAL"), 30
)
GREY_SNAGS = {"deadtrees_00": 125, "deadtrees_11": 150, "deadtrees_16": 105, "deadtrees_17": 150}

Labelled = Iterator[tuple[str, Patch, float]]  # the collection, the image and its resolution


def _patch(rgb: NDArray[np.uint8], classes: NDArray, crowns: NDArray | None = None) -> Patch:
    if crowns is None:
        crowns = np.where(classes == NO_TREE, 0, NOT_OUTLINED)
    nothing = np.full(classes.shape, np.nan, np.float32)
    return Patch(rgb, np.isnan(nothing), classes.astype(np.uint8), crowns.astype(np.int32), nothing)


def boxed_patch(rgb: NDArray[np.uint8], boxes: NDArray, every_tree: bool = True) -> Patch:
    crowns = crowns_in_boxes(rgb, boxes.astype(float))
    classes = np.where(crowns > 0, TREE, NO_TREE)
    if not every_tree:  # then only a crown's own rim is known to be no part of it
        far = cv2.dilate((crowns > 0).view(np.uint8), np.ones((5, 5), np.uint8)) == 0
        classes[crowns == 0], crowns[far] = NO_DATA, NOT_OUTLINED
    return _patch(rgb, classes, crowns)


def _lidar_boxes(heights: NDArray[np.float32]) -> NDArray[np.int_]:
    """Give boxes round the domes of a canopy height model, for plots on which nobody drew any."""
    smooth = cv2.GaussianBlur(np.nan_to_num(heights), (0, 0), 5)
    tops = peak_local_max(
        smooth, min_distance=14, threshold_abs=TREE_HEIGHT_M, exclude_border=False
    )
    seeds = np.zeros(smooth.shape, np.int32)
    seeds[tuple(tops.T)] = np.arange(1, len(tops) + 1)
    domes = watershed(-smooth, seeds, mask=smooth > 2, compactness=0.02)
    domes[smooth < 0.6 * np.append(0, smooth[tuple(tops.T)])[domes]] = 0
    found = [(x.start, y.start, x.stop, y.stop) for y, x in ndimage.find_objects(domes)]
    boxes = np.array(found, int).reshape(-1, 4)
    return np.asarray(boxes[(boxes[:, 2:] - boxes[:, :2]).min(1) >= 15])


def neon_patch(plot: neon.Plot) -> Patch:
    """Tall, sunlit growth outside every outline is canopy, though its crowns are not known."""
    patch = boxed_patch(plot.rgb, _lidar_boxes(plot.heights) if plot.boxes is None else plot.boxes)
    light = cv2.GaussianBlur(plot.rgb.mean(2), (0, 0), 2)
    tall = ndimage.minimum_filter(np.nan_to_num(plot.heights), 11) > TREE_HEIGHT_M
    missed = tall & (patch.crowns == 0) & (light > np.percentile(light, 20))
    patch.classes[missed], patch.crowns[missed] = TREE, NOT_OUTLINED
    return replace(patch, heights=plot.heights)


def _neon(data: Path, rng: Generator) -> Labelled:
    plots = [p for p in neon.read_plots(data, "train") if not (p.boxes is None and p.lidar is None)]
    crops = dead_trees.read_crops(data, "train")
    patches = dead_trees.with_dead_crowns(list(map(neon_patch, plots)), crops)
    for plot, patch in zip(plots, patches, strict=True):
        site = plot.path.name[:4]
        if plot.boxes is None or site not in ("SJER", "TEAK"):
            yield from [("neon-loose", patch, neon.GSD_M)] * (1 if plot.boxes is None else 2)
        else:  # these boxes fit tightly, so each site gets two turns, and a plot with more boxes more
            for half in (0, 1):
                yield from [(f"neon-{site}-{half}", patch, neon.GSD_M)] * (
                    1 + len(plot.boxes) // 12
                )
    boxed = [patch for plot, patch in zip(plots, patches, strict=True) if plot.boxes is not None]
    for scene in dead_trees.pasted_scenes(boxed, crops, 120, rng):
        yield "dead", scene, neon.GSD_M


def _larch(data: Path) -> Labelled:
    """However damaged, a larch is alive. Of the other trees, the bare and grey ones are dead."""
    table = pd.read_csv(data / "larch" / "boxes.csv").query("split == 'train'")
    for (site, name), own in table.groupby(["site", "image"]):
        rgb = read_rgb(data / "larch" / "images" / name)
        patch, lab = boxed_patch(rgb, own[SIDES].to_numpy()), cv2.cvtColor(rgb, cv2.COLOR_RGB2LAB)
        for number in np.flatnonzero(own["label"] == "other") + 1:
            if (crown := patch.crowns == number).any():
                _, redness, yellowness = np.median(lab[crown], axis=0) - 128
                if redness > -10:  # it is not green
                    patch.classes[crown] = DEAD if yellowness < 13 else NO_DATA
        yield f"larch-{site}", patch, LARCH_GSD_M


def site_images(data: Path) -> pd.DataFrame:
    """Give the loose boxes, without the validation plots in any year."""
    loose, tight = (pd.read_csv(data / "neon_sites" / f"{n}.csv") for n in ("loose_boxes", "boxes"))
    return loose[~loose["image"].str[:8].isin(tight["image"].str[:8])]


def _sites(data: Path) -> Labelled:
    for name, own in site_images(data).groupby("image"):
        rgb, boxes = read_rgb(data / "neon_sites" / "images" / name), own[SIDES].to_numpy()
        single = (boxes[:, 2:] - boxes[:, :2]).max(1) <= WIDEST_BOX.get(name[:4], 110)
        if single.sum() >= 5:
            yield "neon-sites", boxed_patch(rgb, boxes[single], every_tree=False), SITES_GSD_M


def _water(rng: Generator, side: int = 600) -> NDArray[np.uint8]:
    """Paint dark water with ripples, glints, and stones or weed that show through it."""
    image = np.full((side, side, 3), rng.uniform(35, 110) * np.exp(rng.normal((-0.2, 0, 0), 0.15)))
    for rows, columns, depth in ((3, 3, 0.2), (14, 14, 0.1), (40, 40, 0.12), (200, 40, 0.07)):
        noise = cv2.resize(
            rng.normal(0, 1, (rows, columns)), (side, side), interpolation=cv2.INTER_CUBIC
        )
        patchy = noise if rng.random() < 0.5 else 2 * np.tanh(3 * (noise - 0.9).clip(0))
        image *= 1 + patchy[..., None] * rng.normal(rng.uniform(-depth, depth), depth / 3, 3)
    image += 150 * (rng.random((side, side, 1)) < rng.choice([0, 0.002])) + rng.normal(
        0, 2, image.shape
    )
    return image.clip(0, 255).astype(np.uint8)


def _with_surfaces(rgb: NDArray[np.uint8], rng: Generator) -> NDArray[np.uint8]:
    """The treeless images hold hardly a roof, a crop or water, so paint plain and ribbed shapes."""
    image, side = rgb.astype(np.float32), len(rgb)
    y, x = np.indices(rgb.shape[:2])
    for _ in range(rng.integers(1, 6)):
        turn = rng.uniform(0, 180)
        corners = cv2.boxPoints((rng.uniform(0, side, 2), rng.uniform(40, 450, 2), turn))  # type: ignore[arg-type]
        inside = cv2.fillPoly(np.zeros(x.shape, np.uint8), [corners.astype(np.int32)], (1,)) > 0
        along = x * np.cos(np.radians(turn)) + y * np.sin(np.radians(turn))
        ribs = rng.choice([0, 0.1, 0.3]) * np.sin(along / rng.uniform(0.7, 4))
        mottle = cv2.resize(rng.normal(0, 0.08, (rng.integers(4, 60),) * 2), x.shape[::-1])
        light = 1 + ribs + mottle + rng.normal(0, rng.uniform(0, 0.1), x.shape)
        green = rng.random() < 0.35
        colour = rng.uniform(40, 200) * np.exp(rng.normal((-0.2, 0, -0.5) if green else 0, 0.15, 3))
        image[np.roll(inside, 12, (0, 1))] *= rng.uniform(0.4, 1)  # its shadow
        image[inside] = light[inside, None] * colour
    return image.clip(0, 255).astype(np.uint8)


def _treeless(data: Path, rng: Generator) -> Labelled:
    images = sorted((data / "treeless" / "train").iterdir())
    for path in images:
        rgb, one_of_many = read_rgb(path), path.name.startswith("caliterra")
        for _ in range(4 if one_of_many else 12):
            side = min(700, *rgb.shape[:2])
            top, left = (rng.integers(size - side + 1) for size in rgb.shape[:2])
            piece = rgb[top : top + side, left : left + side]
            gain = rng.uniform(1, 2.6) if one_of_many else 1  # that flight is very dark
            piece = np.asarray(cv2.convertScaleAbs(piece, alpha=gain), np.uint8)
            piece = _with_surfaces(piece, rng) if rng.random() < 0.45 else piece
            yield "treeless", _patch(piece, np.full((side, side), NO_TREE)), DRONE_GSD_M


def _drone_canopy(data: Path) -> Labelled:
    """These have no outlines. Living canopy is closed, and the pale grey crowns of four images are dead."""
    for foliage in canopies.drone_foliage(data)[:-1]:
        rgb = foliage.rgb[:1024, :1024]
        light = cv2.GaussianBlur(rgb.mean(2), (0, 0), 4)
        classes = np.where(light > 0.45 * np.median(light), TREE, NO_DATA)
        yield from [("dead", _patch(rgb, classes), 0.04)] * 4
    for name, least in GREY_SNAGS.items():
        rgb = read_rgb(data / "drone_unlabelled" / f"{name}.jpg")
        rgb = np.asarray(cv2.resize(rgb, (768, 768), interpolation=cv2.INTER_AREA), np.uint8)
        light, redness, _ = cv2.split(
            cv2.cvtColor(cv2.GaussianBlur(rgb, (0, 0), 4), cv2.COLOR_RGB2LAB)
        )
        dead = (light > least * 0.85) & (redness > 123)
        living = (light > 60) & (redness < 114) & (name != "deadtrees_00")
        classes = np.select([dead, living], [DEAD, TREE], NO_DATA)
        yield from [("dead", _patch(rgb, classes), DRONE_GSD_M)] * 10


def _closed_canopies(data: Path, rng: Generator) -> Labelled:
    drone, airborne = canopies.drone_foliage(data), []
    for name, own in site_images(data).groupby("image"):
        if name.startswith(canopies.CLOSED_SITES):
            rgb = read_rgb(data / "neon_sites" / "images" / name)
            for left, top, right, bottom in own[SIDES].to_numpy(int):
                piece = rgb[top:bottom, left:right]
                if 30 < min(piece.shape[:2]) <= max(piece.shape[:2]) < 60:
                    airborne.append(canopies.Foliage(piece, TREE))
    for number in range(220):
        scene = canopies.closed_canopy(drone, airborne * (number % 4 == 0), rng)
        yield f"canopies-{number % 2}", scene, neon.GSD_M


def _conifer_stands(
    labelled: list[tuple[str, Patch, float]], grounds: list[Patch], rng: Generator
) -> Labelled:
    by_source = [
        [
            crown
            for name, patch, _ in labelled
            if name == source
            for crown in conifers.cutouts(patch)
        ]
        for source in ("neon-TEAK-0", "larch-B02")
    ]
    for number in range(160):
        ground = grounds[rng.integers(len(grounds))].rgb
        yield "conifers", conifers.conifer_stand(by_source[number % 2], ground, rng), neon.GSD_M


def write_patch(folder: Path, number: int, patch: Patch, gsd_m: float) -> None:
    """Each image gets ground of its own, 200 m from the last, which also records its resolution."""
    place = rasterio.Affine(
        gsd_m, 0, 490_000 + 200 * (number % 99), 0, -gsd_m, 4e6 + 200 * (number // 99)
    )
    layers: dict[str, NDArray] = {
        "images": patch.rgb.transpose(2, 0, 1),
        "masks": patch.classes[None],
        "instances": np.where(patch.crowns < 0, NO_INSTANCE, patch.crowns).astype(np.uint16)[None],
    }
    if np.isfinite(patch.heights).any():
        layers["heights"] = patch.heights[None]
    for name, bands in layers.items():
        (folder / name).mkdir(parents=True, exist_ok=True)
        path, size = folder / name / f"{number}.tif", bands.shape[::-1]
        with rasterio.open(path, "w", "GTiff", *size, "EPSG:32611", place, bands.dtype) as file:
            file.write(bands)


def labelled_images(data: Path, rng: Generator) -> Labelled:
    real, treeless = [*_neon(data, rng), *_larch(data)], list(_treeless(data, rng))
    yield from chain(
        real,
        treeless,
        (
            ("treeless", _patch(_water(rng), np.full((600, 600), NO_TREE)), DRONE_GSD_M)
            for _ in range(25)
        ),
        _sites(data),
        _drone_canopy(data),
        _closed_canopies(data, rng),
        _conifer_stands(real, [patch for _, patch, _ in treeless], rng),
    )


def write_folder(images: Labelled, folder: Path) -> None:
    """The legend comes last, and marks the folder as finished."""
    for number, (collection, patch, gsd_m) in enumerate(images):
        write_patch(folder / collection, number, patch, gsd_m)
    legend = f"id,code,name,colour\n{TREE},tree,Tree,#ffe11a\n{DEAD},dead,Dead tree,#ff3d9a\n"
    (folder / "legend.csv").write_text(legend)
