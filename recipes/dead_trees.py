"""The dead-or-alive crown crops: a probe that labels NEON's crowns, and crops pasted into scenes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import ndimage
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from mcrown_core.contract.legend import NO_DATA
from mcrown_core.model.architecture import TINY
from mcrown_core.model.convnext import Trunk
from mcrown_core.model.guided import standardised
from mcrown_core.training.patches import NOT_OUTLINED, Patch

CREDIT = "Dead and alive crowns: weecology/DeepTreeAttention; MIT"
TREE, DEAD = 1, 2
SCORED_SITES = ("HARV", "OSBS", "SJER", "TEAK", "YELL")  # their crops could show a held-out plot


@dataclass(frozen=True)
class Crop:
    rgb: NDArray[np.uint8]
    label: int


def read_crops(data: Path, split: str) -> list[Crop]:
    return [
        Crop(np.asarray(cv2.imread(path, cv2.IMREAD_COLOR_RGB), np.uint8), label)
        for name, label in (("alive", TREE), ("dead", DEAD))
        for path in sorted((data / "dead_or_alive" / split / name).glob("*.png"))
        if not any(site in path.name for site in SCORED_SITES)
    ]


@torch.no_grad()
def _features(trunk: Trunk, images: list[NDArray[np.uint8]]) -> NDArray[np.float32]:
    stack = torch.from_numpy(np.stack([cv2.resize(image, (64, 64)) for image in images]))
    parts = []
    for rgb in stack.split(64):
        stages = trunk(standardised(rgb, torch.ones(rgb.shape[:3]), torch.float32))
        parts.append(torch.cat([stage.mean((2, 3)) for stage in stages], dim=1))
    return torch.cat(parts).numpy()


def with_dead_crowns(patches: list[Patch], crops: list[Crop]) -> list[Patch]:
    """NEON's boxes do not say which trees are dead. A linear probe does, where it is sure."""
    trunk = Trunk(TINY, bands=3).eval()
    probe = make_pipeline(StandardScaler(), LogisticRegression(C=0.01, max_iter=500))
    probe.fit(_features(trunk, [crop.rgb for crop in crops]), [crop.label for crop in crops])
    labelled = []
    for patch in patches:
        boxes = {n: box for n, box in enumerate(ndimage.find_objects(patch.crowns), 1) if box}
        classes = patch.classes.copy()
        if boxes:
            features = _features(trunk, [patch.rgb[box] for box in boxes.values()])
            for number, dead in zip(boxes, probe.predict_proba(features)[:, 1], strict=True):
                if dead > 0.5:
                    classes[patch.crowns == number] = DEAD if dead > 0.8 else NO_DATA
        labelled.append(replace(patch, classes=classes))
    return labelled


def with_crop_pasted(patch: Patch, crop: Crop, random: Generator) -> Patch:
    """Living crops are pasted just as dead ones are, so that the seam says nothing about the class."""
    scale = random.uniform(30, 75) / max(crop.rgb.shape)
    rgb = cv2.resize(np.rot90(crop.rgb, int(random.integers(4))), None, fx=scale, fy=scale)
    rows, columns, _ = rgb.shape
    top, left = (random.integers(patch.valid.shape[axis] - rgb.shape[axis]) for axis in (0, 1))
    area = np.s_[top : top + rows, left : left + columns]
    if not patch.valid[area].all():
        return patch
    radius = np.hypot(np.linspace(-1, 1, rows)[:, None], np.linspace(-1, 1, columns))
    opacity = np.clip((1.05 - radius) / 0.2, 0, 1)[..., None]
    image, classes, crowns = patch.rgb.copy(), patch.classes.copy(), patch.crowns.copy()
    image[area] = opacity * rgb + (1 - opacity) * image[area]
    covered = np.unique(crowns[area][radius < 0.7])
    crowns[np.isin(crowns, covered[covered > 0])] = NOT_OUTLINED
    classes[area][radius < 1] = NO_DATA
    classes[area][radius < 0.65] = crop.label
    crowns[area][radius < 0.9] = patch.crowns.max(initial=0) + 1
    return replace(patch, rgb=image, classes=classes, crowns=crowns)


def pasted_scenes(
    backgrounds: list[Patch], crops: list[Crop], count: int, random: Generator
) -> Iterator[Patch]:
    """Each scene gets four living crops and four dead ones."""
    by_label = [[crop for crop in crops if crop.label == label] for label in (TREE, DEAD)]
    for _ in range(count):
        scene = backgrounds[random.integers(len(backgrounds))]
        for choices in by_label * 4:
            scene = with_crop_pasted(scene, choices[random.integers(len(choices))], random)
        yield scene
