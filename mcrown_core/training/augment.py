"""Random views of a patch: one geometric transform for all its layers, colour on the RGB alone."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from ..contract.legend import NO_DATA
from .patches import NOT_OUTLINED, Patch

Image = NDArray[np.float32]  # RGB in 0..1


def random_view(
    patch: Patch,
    side: int,
    max_zoom: float,
    rng: Generator,
    showing: ArrayLike | None = None,
    scale: float = 1.0,
) -> Patch:
    """Crop, zoom, turn and flip, round the point (x, y) `showing` if one is given.

    The zoom is `scale`, times up to `max_zoom` either way. What falls outside the patch has no data
    and no label.
    """
    zoom = scale * max_zoom ** rng.triangular(-1, 0, 1)
    angle = rng.uniform(0, 360) if rng.random() < 0.3 else 90 * rng.integers(4)
    size = np.array(patch.valid.shape[::-1])
    slack = np.abs(size - side / zoom) / 2
    middle, shift = (size - 1) / 2, rng.uniform(-1.2, 1.2, 2)
    shift = shift * slack if showing is None else showing - middle + shift * side / zoom / 4
    centre = middle + shift.clip(-slack, slack)
    linear = cv2.getRotationMatrix2D((0, 0), float(angle), zoom)[:, :2] * [
        rng.choice([-1, 1]),
        1,
    ]
    matrix = np.column_stack([linear, (side - 1) / 2 - linear @ centre])

    def warped(layer: NDArray, fill: float, smooth: bool = False) -> NDArray:
        flags = cv2.INTER_LINEAR if smooth else cv2.INTER_NEAREST
        border = cv2.BORDER_REPLICATE if smooth else cv2.BORDER_CONSTANT
        return cv2.warpAffine(layer, matrix, (side, side), None, flags, border, (fill,))

    valid = warped(patch.valid.view(np.uint8), 0).astype(bool)
    # Mapping averages finer pixels. Sampling them instead would make a shrunken image grainy.
    blur = 0.4 * np.sqrt(max(0, zoom**-2 - 1))
    rgb = cv2.GaussianBlur(patch.rgb, (0, 0), blur) if blur > 0.35 else patch.rgb
    return Patch(
        warped(rgb, 0, smooth=True),
        valid,
        warped(patch.classes, NO_DATA),
        warped(patch.crowns.astype(np.float32), NOT_OUTLINED).astype(np.int32),
        np.where(valid, warped(patch.heights, 0, smooth=True), np.float32("nan")),
        None
        if patch.is_pseudo is None
        else warped(patch.is_pseudo.astype(np.uint8), 0).astype(bool),
    )


def _other_season(image: Image, rng: Generator) -> Image:
    """Shift the hue of foliage, in blotches, towards spring or autumn."""
    hsv = cv2.cvtColor(image, cv2.COLOR_RGB2HSV)
    greenness = np.exp(-(((hsv[..., 0] - 95) / 45) ** 2))
    blotches = cv2.resize(rng.uniform(0, 1, (6, 6)), image.shape[1::-1])
    hsv[..., 0] = (hsv[..., 0] + rng.uniform(-60, 35) * greenness * blotches) % 360
    return np.asarray(cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB), np.float32)


def _other_light(image: Image, rng: Generator) -> Image:
    """Imitate another camera and exposure. Drones give more contrast and colour than hazy aircraft."""
    grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)[..., None]
    image = grey + (image - grey) * np.exp(rng.uniform(-0.5, 0.7))
    image = grey.mean() + (image - grey.mean()) * np.exp(rng.uniform(-0.45, 0.55))
    image *= np.exp(rng.normal(0, 0.06, 3) + rng.uniform(-0.35, 0.2)).astype(np.float32)
    return np.asarray(image.clip(0, 1) ** np.exp(rng.uniform(-0.3, 0.45)), np.float32)


def _equalised(image: Image, rng: Generator) -> Image:
    """Stretch the local contrast, as some mosaicking programs and public data sets leave it."""
    lab = cv2.cvtColor((255 * image.clip(0, 1)).astype(np.uint8), cv2.COLOR_RGB2LAB)
    tiles = int(rng.integers(1, 6))
    lab[..., 0] = cv2.createCLAHE(rng.uniform(2, 10), (tiles, tiles)).apply(lab[..., 0])
    return np.divide(cv2.cvtColor(lab, cv2.COLOR_LAB2RGB), 255, dtype=np.float32)


def _other_sharpness(image: Image, rng: Generator) -> Image:
    blurred = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.5, 1.3))
    image = image + rng.choice([-1, rng.uniform(0.3, 1.5)]) * (image - blurred)
    noise = rng.standard_normal(image.shape, np.float32) * rng.uniform(0, 0.02)
    return np.asarray(image + noise, np.float32)


def colour_jitter(patch: Patch, rng: Generator) -> Patch:
    """Change light, contrast and tint a little. Colour tells species apart, so it stays."""
    gains = np.exp(rng.normal(0, 0.08) + rng.normal(0, 0.01, 3))
    levels = (np.arange(256)[:, None] / 255) ** np.exp(rng.normal(0, 0.08)) * gains
    table = (255 * levels.clip(0, 1)).round().astype(np.uint8)
    return replace(patch, rgb=np.asarray(cv2.LUT(patch.rgb, table[None]), np.uint8))


def strong_colour_jitter(patch: Patch, rng: Generator) -> Patch:
    """Imitate any camera and season, for a model that is to find crowns everywhere."""
    image = np.divide(patch.rgb, 255, dtype=np.float32)
    changes = {_other_season: 0.25, _other_light: 0.7, _equalised: 0.25, _other_sharpness: 0.35}
    for change, probability in changes.items():
        if rng.random() < probability:
            image = change(image, rng)
    return replace(patch, rgb=(255 * image.clip(0, 1)).round().astype(np.uint8))


def jpeg_compressed(patch: Patch, rng: Generator) -> Patch:
    """Pass the image through JPEG, so that a compressed orthophoto gives the same crowns."""
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55, 95))]
    stored = cv2.imencode(".jpg", patch.rgb[..., ::-1], quality)[1]
    return replace(patch, rgb=np.asarray(cv2.imdecode(stored, cv2.IMREAD_COLOR_RGB), np.uint8))
