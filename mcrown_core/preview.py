"""Crowns drawn over their imagery: python -m mcrown_core.preview ORTHO FOLDER PNG [IMAGE_GSD]"""

import sys
from pathlib import Path

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray

from .contract.merge import PROJECT
from .contract.project import read_state
from .geo.grid import transformed
from .geo.orthophoto import Orthophoto
from .geo.vectors import read_layer
from .project.labels import species_and_classes

SUBPIXEL_BITS = 4
RIM = (20, 20, 20)  # A dark rim makes an outline visible on pale foliage too.


def draw_crowns(orthophoto: Orthophoto, folder: Path, side: int = 1200) -> NDArray[np.uint8]:
    """An RGB picture whose longer side has `side` pixels."""
    grid = orthophoto.grid.zoomed(side / max(orthophoto.grid.box.shape))
    picture = orthophoto.read(grid, grid.box).rgb
    crowns = read_layer(str(folder / PROJECT))
    legend = read_state(folder / PROJECT).legend
    classes = species_and_classes(crowns, legend)[1]
    for entry in legend:
        outlines = transformed(
            crowns.geometry[classes.isin([entry.code])].to_numpy(), ~grid.transform
        )
        rings = [
            ((shapely.get_coordinates(ring) - 0.5) * 2**SUBPIXEL_BITS).astype(np.int32)
            for ring in shapely.get_rings(shapely.get_parts(outlines))
        ]
        for colour, width in ((RIM, 4), (entry.rgb, 2)):
            cv2.polylines(picture, rings, True, colour, width, cv2.LINE_AA, SUBPIXEL_BITS)
    return picture


if __name__ == "__main__":
    image, folder, target, *gsd = sys.argv[1:]
    with Orthophoto(image, float(gsd[0]) if gsd else None) as opened:
        Path(target).write_bytes(
            cv2.imencode(".png", draw_crowns(opened, Path(folder))[..., ::-1])[1].tobytes()
        )
