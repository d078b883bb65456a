"""The README's picture: the starter's unedited crowns on three drone images of a held-out site.

python -m benchmarks.readme_picture DATA
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mcrown_core import run
from mcrown_core.geo.orthophoto import Orthophoto
from mcrown_core.preview import draw_crowns
from recipes.starter_data import LARCH_GSD_M

IMAGES = ("B05_0011.jpg", "B05_0031.jpg", "B05_0211.jpg")  # chosen to differ, before mapping them
PICTURE = Path(__file__).parents[1] / "docs" / "images" / "drone.jpg"
SIDE, MARGIN, WIDTH = 900, 12, 1500  # pixels. Outlines that are drawn larger come out finer.


def with_crowns(image: Path) -> NDArray[np.uint8]:
    with TemporaryDirectory() as folder, Orthophoto(str(image), LARCH_GSD_M) as orthophoto:
        run("map", input=image, image_gsd=LARCH_GSD_M, output=folder)
        return draw_crowns(orthophoto, Path(folder), SIDE)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder: see docs/models.md")
    folder = parser.parse_args().data / "larch" / "images"
    strip = Image.new("RGB", (len(IMAGES) * (SIDE + MARGIN) - MARGIN, SIDE), "white")
    for place, name in enumerate(IMAGES):
        strip.paste(Image.fromarray(with_crowns(folder / name)), (place * (SIDE + MARGIN), 0))
    strip.thumbnail((WIDTH, SIDE), Image.Resampling.LANCZOS)
    strip.save(PICTURE, quality=70, optimize=True)
