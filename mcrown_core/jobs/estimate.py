"""How long a map will take, from timing the model on this machine."""

import time
from typing import Any

import numpy as np

from ..contract.reporting import Reporter
from ..crowns.maps import COARSE
from ..geo.orthophoto import Orthophoto
from ..geo.regions import read_region
from ..inference.windows import WINDOW, plan_blocks
from ..model.model import Images, Model, start_model

# Reading, outlining and writing one window's ground. On a GPU these take longer than the network.
OTHER_SECONDS = 0.03


def _seconds_per_window(model: Model) -> float:
    def grey(side: int) -> Images:
        return np.full((count, side, side, 3), 128, np.uint8), np.ones((count, side, side), bool)

    count = model.batch_size
    zoomed = grey(round(WINDOW * model.zoom)) if model.zoom != 1 else None
    for _ in range(2):  # the first pass chooses kernels
        started = time.perf_counter()
        model.predict(grey(WINDOW), zoomed, np.zeros((count, WINDOW, WINDOW), np.float32))[1].cpu()
    return (time.perf_counter() - started) / count


_timings: dict[object, float] = {}


def estimate(
    reporter: Reporter,
    *,
    input: str,
    region: str | None,
    model: str,
    crown_size: str,
    image_gsd: float | None,
    device: str,
    precision: str,
) -> dict[str, Any]:
    with Orthophoto(input, image_gsd) as orthophoto:
        area = read_region(region, orthophoto.grid, input)
        loaded = start_model(model, device, precision, reporter).for_crowns(crown_size)
        grid, imaged = orthophoto.model_grid(loaded.gsd_m), orthophoto.imaged(area)
    if (key := (loaded.hash, loaded.zoom, loaded.device)) not in _timings:
        _timings[key] = _seconds_per_window(loaded)
    windows = len(plan_blocks(grid, area, imaged=imaged).windows)
    return {
        "seconds": (windows + loaded.makes_coarse_pass * (1 + windows / COARSE**2))
        * (_timings[key] + OTHER_SECONDS),
        "hectares": float(orthophoto.grid.areas_m2(imaged).sum() / 10_000),
        "device": loaded.device.name,
    }
