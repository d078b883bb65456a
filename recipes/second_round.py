"""The images of the starter's second round: the first's, and those that its network labels.

The scales and colour limits here were chosen by looking at the teacher's crowns on these images.
"""

from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from mcrown_core.contract.legend import NO_TREE
from mcrown_core.model.model import Model

from . import dead_trees, neon, starter_data
from .canopies import CLOSED_SITES, read_rgb
from .self_training import dead_by_colour, pseudo_labelled, under_boxes
from .starter_data import SIDES, SITES_GSD_M, WIDEST_BOX, Labelled, boxed_patch

# The side, in pixels, at which the teacher sees each of deadtrees.earth's images. Their resolution is
# not known, so this also stands for it. Those on which the teacher outlines sand or logs are left out.
DRONE_SIDES = {
    0: 480,
    4: 480,
    6: 600,
    7: 416,
    8: 640,
    10: 768,
    11: 416,
    12: 480,
    13: 600,
    14: 900,
    16: 256,
    17: 352,
    18: 576,
    19: 448,
    20: 700,
    21: 416,
}
GREENEST_DEAD = {0: -6, 11: -16, 16: -4}  # in a*, where green shows through the snags; else -1
SMALL_CONIFERS = {"NIWO": 1.9, "BONA": 1.5}  # by site, the zoom for the teacher
SPARSE_SITES = ("HEAL", "KONZ", "MOAB")  # where the loose boxes miss next to no tree


def _drone_images(data: Path, teacher: Model) -> Labelled:
    for number, side in DRONE_SIDES.items():
        rgb = read_rgb(data / "drone_unlabelled" / f"deadtrees_{number:02}.jpg")
        zoom = side / len(rgb)
        patch = dead_by_colour(pseudo_labelled(teacher, rgb, zoom), GREENEST_DEAD.get(number, -1))
        for turn in (0, 1):
            yield from [(f"drone-{turn}", patch, teacher.gsd_m * zoom)] * (1 + (side > 500))


def _site_images(data: Path, teacher: Model) -> Labelled:
    """The teacher parts the groups of trees that share a box, and adds the trees that have none."""
    for name, own in starter_data.site_images(data).groupby("image"):
        rgb, boxes = read_rgb(data / "neon_sites" / "images" / name), own[SIDES].to_numpy()
        site = name[:4]
        if site in SPARSE_SITES:
            yield "sites-open", boxed_patch(rgb, boxes), SITES_GSD_M
            continue
        zoom = SMALL_CONIFERS.get(site, 0.85 if site in CLOSED_SITES else 1)
        pseudo, in_boxes = pseudo_labelled(teacher, rgb, zoom), boxed_patch(rgb, boxes).crowns > 0
        doubted = in_boxes & (pseudo.classes == NO_TREE)
        kind = "small" if site in SMALL_CONIFERS else "closed" if site in CLOSED_SITES else "open"
        if kind == "open":  # the teacher takes scrub for trees there, and the boxes miss few
            near = cv2.dilate(in_boxes.view(np.uint8), np.ones((15, 15), np.uint8)) > 0
            doubted |= ~near & (pseudo.classes != NO_TREE)
        widest = 22 if site == "NIWO" else WIDEST_BOX.get(site, 110)
        single = boxes[(boxes[:, 2:] - boxes[:, :2]).max(1) <= widest]
        patch = under_boxes(pseudo, boxed_patch(rgb, single), doubted)
        yield from [(f"sites-{kind}", patch, SITES_GSD_M)] * (1 + (site == "NIWO"))


def labelled_images(data: Path, teacher: Model, rng: Generator) -> Labelled:
    backgrounds = []
    for collection, patch, gsd_m in starter_data.labelled_images(data, rng):
        if collection != "neon-sites":
            yield collection, patch, gsd_m
        if collection in ("neon-SJER-0", "neon-TEAK-0", "neon-loose"):
            backgrounds.append(patch)
    crops = dead_trees.read_crops(data, "train")
    for scene in dead_trees.pasted_scenes(backgrounds, crops, 200, rng):
        yield "dead-crops", scene, neon.GSD_M
    yield from _drone_images(data, teacher)
    yield from _site_images(data, teacher)
