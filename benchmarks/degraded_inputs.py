"""What poor inputs do to a map: python -m benchmarks.degraded_inputs DATA

It moves the heights of NEON's validation plots, and compresses the Yellowstone sample as JPEG.
"""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

import rasterio
import rasterio.shutil
from affine import Affine

from mcrown_core import Reporter, run
from mcrown_core.contract.messages import Message
from mcrown_core.project.table import crowns_in
from recipes import neon

from .forests import write_forest

SHIFTS_M = (0, 5)
JPEG_FORMS = {"RGB": {}, "YCbCr": {"photometric": "ycbcr"}}


class Warnings(Reporter):
    def __init__(self) -> None:
        self.counts = Counter[Message]()

    def warn(self, message: Message, **values: object) -> None:
        self.counts[message] += 1


def shifted_heights(data: Path, scratch: Path) -> None:
    plots = [plot.path for plot in neon.read_plots(data, "val") if plot.lidar is not None]
    for shift_m in SHIFTS_M:
        heard = Warnings()
        for image in plots:
            rasterio.shutil.copy(
                data / "neon" / "height" / image.name, moved := scratch / image.name
            )
            with rasterio.open(moved, "r+") as file:
                file.transform = Affine.translation(shift_m, 0) @ file.transform
            run("map", input=image, height=moved, output=mkdtemp(dir=scratch), reporter=heard)
        noticed = heard.counts[Message.HEIGHTS_SHIFTED]
        print(f"Heights moved {shift_m} m east: warned of in {noticed} of {len(plots)} plots.")


def compressed(scratch: Path) -> None:
    def crown_area(image: Path) -> Any:
        run("map", input=image, output=image.with_suffix(""))
        return crowns_in(image.with_suffix("") / "crowns.gpkg")["area_m2"].sum()

    plain = write_forest(scratch / "plain.tif", 1024)
    area = crown_area(plain)
    for name, options in JPEG_FORMS.items():
        image = scratch / f"{name}.tif"
        rasterio.shutil.copy(plain, image, compress="jpeg", jpeg_quality=90, tiled=True, **options)
        print(f"JPEG {name} at quality 90: {crown_area(image) / area:.1%} of the crown area.")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        compressed(Path(folder))
        shifted_heights(Path(sys.argv[1]), Path(folder))
