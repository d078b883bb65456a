"""Model-labelled crown outlines from boxes, LiDAR heights and the image's own colours.

A network learns the shape of its labels, so these must follow the foliage and not the boxes.
"""

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from skimage.feature import peak_local_max
from skimage.graph import MCP_Geometric
from skimage.segmentation import watershed
from sklearn.ensemble import ExtraTreesClassifier

from mcrown_core.contract.legend import NO_DATA, NO_TREE
from mcrown_core.training.patches import Patch

from .neon import Plot

TREE = 1
TREE_HEIGHT_M = 3.0

Field = NDArray[np.float32]


def _blurred(image: NDArray, sigma: float) -> Field:
    return np.asarray(cv2.GaussianBlur(image.astype(np.float32), (0, 0), sigma), np.float32)


def lidar_boxes(heights: Field) -> NDArray[np.int_]:
    """Boxes round the domes of a canopy height model, for plots on which nobody drew any."""
    smooth = _blurred(np.nan_to_num(heights), 5)
    tops = peak_local_max(
        smooth, min_distance=14, threshold_abs=TREE_HEIGHT_M, exclude_border=False
    )
    seeds = np.zeros(smooth.shape, np.int32)
    seeds[tuple(tops.T)] = np.arange(1, len(tops) + 1)
    domes = watershed(-smooth, seeds, mask=smooth > 2, compactness=0.02)
    top_heights = np.append(0, smooth[tuple(tops.T)])
    domes[smooth < 0.6 * top_heights[domes]] = 0
    boxes = np.array([(x.start, y.start, x.stop, y.stop) for y, x in ndimage.find_objects(domes)])
    return boxes[(boxes[:, 2:] - boxes[:, :2]).min(1) >= 15] if len(boxes) else boxes


def _remoteness(box: NDArray[np.int_], shape: tuple[int, ...]) -> Field:
    """0 at a box's centre and 1 at the middle of its sides. A side on the plot's border cuts a crown."""
    offsets = []
    for low, high, size in zip(box[1::-1], box[:1:-1], shape, strict=True):
        offset = (np.arange(size) + 0.5 - (low + high) / 2) / ((high - low) / 2)
        if low <= 2:
            offset[offset < 0] *= 0.5
        if high >= size - 2:
            offset[offset > 0] *= 0.5
        offsets.append(offset)
    return np.asarray(np.hypot(offsets[0][:, None], offsets[1]), np.float32)


def _foliage(plot: Plot, remoteness: Field, heights: Field, shade: Field) -> Field:
    """How much each pixel looks like the boxes' middles rather than the gaps, in this plot's light."""
    lab = cv2.cvtColor(plot.rgb, cv2.COLOR_RGB2LAB).astype(np.float32)
    texture = _blurred(np.abs(lab[..., 0] - _blurred(lab[..., 0], 1.5)), 2.5)
    features = np.dstack([_blurred(lab, 1.2), _blurred(lab, 3), texture, _blurred(heights, 4)])
    crown = remoteness < 0.65
    gap = (remoteness > 1.1) & (heights < TREE_HEIGHT_M) | (remoteness > 0.9) & (shade > 0.8)
    random = np.random.default_rng(0)
    examples = np.concatenate([random.choice(features[side], 3000) for side in (gap, crown)])
    forest = ExtraTreesClassifier(24, min_samples_leaf=8, random_state=0)
    forest.fit(examples, np.repeat([0, 1], 3000))
    likeness = forest.predict_proba(features.reshape(-1, features.shape[-1]))[:, 1]
    return _blurred(likeness.reshape(heights.shape), 1.5)


def outlined(plot: Plot) -> Patch:
    heights = np.nan_to_num(plot.heights)
    boxes = lidar_boxes(heights) if plot.boxes is None else plot.boxes
    shape = heights.shape
    crowns = np.zeros(shape, np.int32)
    if len(boxes):
        grey = plot.rgb.mean(2)
        shade = (_blurred(grey, 14) - _blurred(grey, 1.5)) / _blurred(grey, 1.5).std()
        dip = np.clip(_blurred(heights, 12) - _blurred(heights, 3), 0, 2)
        distances = [_remoteness(box, shape) for box in boxes]
        foliage = _foliage(plot, np.min(distances, 0), heights, shade)
        resistance = 1 + 5 * shade.clip(0, 1.5) + 1.5 * dip + 4 * (1 - foliage)
        cheapest = np.full(shape, np.inf)
        for number, (box, remoteness) in enumerate(zip(boxes, distances, strict=True), start=1):
            left, top, right, bottom = (box + np.array([-2, -2, 2, 2])).clip(0)
            area = np.s_[top:bottom, left:right]
            core = np.argwhere(remoteness[area] < 0.5)
            cost = MCP_Geometric(resistance[area]).find_costs(core)[0]
            cost /= np.sqrt(np.prod(box[2:] - box[:2]))
            # The nearer the box's rim, the more a pixel must look like foliage to belong.
            belongs = foliage[area] > np.interp(
                remoteness[area], [0.45, 0.75, 1.05, 1.3], [0, 0.5, 0.65, 1]
            )
            won = belongs & (cost < cheapest[area])
            cheapest[area][won], crowns[area][won] = cost[won], number
        crowns = _tidied(crowns)
    classes = np.where(crowns > 0, TREE, NO_TREE).astype(np.uint8)
    # Tall, sunlit growth far from every outline may be a tree that was left out.
    far = ndimage.distance_transform_edt(crowns == 0) > 5
    far &= _blurred(plot.rgb.mean(2), 2) > np.percentile(plot.rgb.mean(2), 25)
    classes[far & (ndimage.minimum_filter(heights, 11) > TREE_HEIGHT_M)] = NO_DATA
    return Patch(plot.rgb, np.ones(shape, bool), classes, crowns, plot.heights)


def _tidied(crowns: NDArray[np.int32]) -> NDArray[np.int32]:
    """Keep each crown's largest piece, without holes or whiskers."""
    tidy = np.zeros_like(crowns)
    for number in np.argsort(-np.bincount(crowns.ravel())):
        pieces, count = ndimage.label(_blurred(crowns == number, 1.5) > 0.5)
        if number and count:
            largest = np.bincount(pieces.ravel())[1:].argmax() + 1
            tidy[ndimage.binary_fill_holes(pieces == largest)] = number
    return tidy
