"""`mcrown doctor --benchmark`: what this computer achieves, on imagery that it makes itself.

The report is in English, like the rest of the doctor's.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import geopandas
import psutil
import rasterio
import torch
from affine import Affine

from ..contract.jobs import JOBS
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..geo.grid import Box
from ..geo.orthophoto import Orthophoto
from ..inference.blocks import find_crowns
from ..inference.predict import Predictor
from ..inference.reader import WindowReader
from ..inference.windows import SPACING, windows_touching
from ..model.device import Device
from ..model.model import load_model, starter_answers
from ..model.self_check import REFERENCE, TOLERANCE, difference, real_window
from .export import export
from .map import map_orthophoto
from .train import train

SECONDS = 15  # of the network's time, which decides the image's size
PIECE, MOST_PIECES = 800, 20  # the bundled picture and its mirror images; how many along a side
STEPS = 1_000_000  # the estimate for so many is all steps, and no validation


class _Watcher(Reporter):
    """Notes when writing begins, and the most memory that the process and its helpers hold."""

    def __init__(self, reporter: Reporter, device: Device, span: tuple[float, float]) -> None:
        self._reporter, self._span, self._looked = reporter, span, 0.0
        self._gpu = device.torch_device
        self.writing_since, self._bytes, self._gpu_bytes = math.inf, 0, 0
        if self._gpu.type == "cuda":
            torch.cuda.empty_cache()
            torch.cuda.reset_peak_memory_stats(self._gpu)

    def progress(self, stage: Message, done: float) -> None:
        self._reporter.progress(stage, self._span[0] + done * (self._span[1] - self._span[0]))
        if stage is Message.WRITING:
            self.writing_since = min(self.writing_since, time.perf_counter())
        if time.perf_counter() > self._looked + 0.25:
            self.memory()

    def memory(self) -> str:
        self._looked, process = time.perf_counter(), psutil.Process()
        with suppress(psutil.Error):  # a helper has just ended
            held = sum(each.memory_info().rss for each in (process, *process.children(True)))
            self._bytes = max(self._bytes, held)
        if self._gpu.type == "cuda":
            self._gpu_bytes = torch.cuda.max_memory_reserved(self._gpu)
        elif self._gpu.type == "mps":
            self._gpu_bytes = max(self._gpu_bytes, torch.mps.driver_allocated_memory())
        on_gpu = f", and {self._gpu_bytes / 1e9:.1f} GB on the GPU" * bool(self._gpu_bytes)
        return f"peak memory {self._bytes / 1e9:.1f} GB{on_gpu}"


def _write_forest(path: Path, pieces: int) -> Path:
    """Write repeated forest as a tiled JPEG GeoTIFF, as photogrammetry programs do."""
    side, piece = pieces * PIECE, real_window(PIECE).transpose(2, 0, 1)
    place = {"crs": "EPSG:32617", "transform": Affine(0.1, 0, 500_000, 0, -0.1, 3_300_000)}
    layout = {"tiled": True, "blockxsize": PIECE // 2, "blockysize": PIECE // 2, "compress": "jpeg"}
    with rasterio.open(path, "w", "GTiff", side, side, 3, dtype="uint8", **place, **layout) as file:
        for left, top in product(range(0, side, PIECE), repeat=2):
            file.write(piece, window=Box(left, top, left + PIECE, top + PIECE).window)
    return path


def _timed(work: Callable[[], Any]) -> tuple[float, Any]:
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def _stages_alone(image: Path, device: Device) -> dict[str, float]:
    """Time each stage alone, in seconds a megapixel. In a map they overlap, and the slowest counts."""
    model = load_model("starter", device)
    with Orthophoto(str(image), None) as orthophoto:
        reader = WindowReader(orthophoto, orthophoto.model_grid(model.gsd_m))
        predictor, box = Predictor(model, reader), reader.grid.box
        windows = list(windows_touching(box, box))
        reading, inputs = _timed(lambda: list(reader.read(windows, 1, threads=1)))
        maps = predictor.maps(box)  # which also warms the device up

        def predict() -> None:
            batches = list(predictor.predictions(inputs, len(inputs)))
            if layers := batches[-1][-1].layers:
                layers.cells.cpu()  # waits for the device

        network, _ = _timed(predict)
    outlining, _ = _timed(lambda: maps and find_crowns(maps, box, model.gsd_m, model.card.crowns))
    megapixels = len(windows) * SPACING**2 / 1e6
    return {
        "reading": reading / megapixels,
        "network": network / megapixels,
        "outlining": outlining / (math.prod(box.shape) / 1e6),
    }


def _values(job: str, device: Device, **given: object) -> dict[str, Any]:
    where = {"device": str(device.torch_device), "precision": device.precision}
    values = JOBS[job].checked({**given, **where})
    return {name: value for name, value in values.items() if name != "bands"}


def _training(folder: Path, image: Path, device: Device, watcher: _Watcher) -> str:
    """Time training on the map's crowns: the paper's recipe on CUDA, and elsewhere fine-tuning."""
    recipe = "paper" if device.torch_device.type == "cuda" else "fine-tune"
    with rasterio.open(image) as file:
        crowns = geopandas.read_file(
            folder / "map/crowns.gpkg", layer="crowns", bbox=file.bounds[:]
        )
    crowns[["geometry"]].assign(species="oak").to_file(labels := folder / "labels.gpkg")
    tiles, model = folder / "tiles", folder / "model.safetensors"
    settings = {"recipe": recipe, "steps": STEPS, "fold": 0, "estimate": True}
    try:
        export(watcher, **_values("export", device, input=image, labels=labels, output=tiles))
        timing = train(watcher, **_values("train", device, input=tiles, output=model, **settings))
    except RefusalError as refusal:
        return f"training ({recipe}): {refusal}"
    return f"training ({recipe}): {timing['seconds'] / STEPS:.2f} s a step, {watcher.memory()}"


def measurements(reporter: Reporter, device: Device) -> Iterator[str]:
    """Give the report's lines as they are measured."""
    share = difference(starter_answers, device, starter_answers(REFERENCE))
    yield f"difference from the CPU in fp32: {share:.1%} (the limit is {TOLERANCE:.0%})"
    with TemporaryDirectory() as name:
        folder = Path(name)
        plot = _write_forest(folder / "plot.tif", 1 if device.is_cpu else 3)
        stages = _stages_alone(plot, device)
        pieces = math.sqrt(SECONDS / stages["network"] * 1e6) / PIECE
        image = _write_forest(folder / "forest.tif", min(math.ceil(pieces), MOST_PIECES))
        watcher = _Watcher(reporter, device, (0.1, 0.8))
        values = _values("map", device, input=image, output=folder / "map")
        seconds, run = _timed(lambda: map_orthophoto(watcher, **values))
        megapixels = run["pixels"] / 1e6
        stages["writing at the end"] = (time.perf_counter() - watcher.writing_since) / megapixels
        yield f"map: {megapixels:.1f} Mpx at {megapixels / seconds:.2f} Mpx/s, {watcher.memory()}"
        times = ", ".join(f"{stage} {1000 * each:.0f}" for stage, each in stages.items())
        yield f"ms for a Mpx, each stage alone: {times}"
        yield _training(folder, plot, device, _Watcher(reporter, device, (0.8, 1)))
