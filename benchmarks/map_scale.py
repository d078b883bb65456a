"""Everything but the network, at any size: python -m benchmarks.map_scale [MEGAPIXELS...]

The network is replaced by a constant: the starter's prediction for one window of dense forest, spread
over 11 species. Each size runs in its own process. Memory is that of all its processes together.
"""

import argparse
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
import psutil
import torch
from numpy.typing import NDArray

from mcrown_core import Reporter, run
from mcrown_core.contract.legend import LegendClass, extended
from mcrown_core.contract.messages import Message
from mcrown_core.crowns.maps import SPECIES
from mcrown_core.geo.grid import Box
from mcrown_core.geo.orthophoto import Orthophoto
from mcrown_core.inference.windows import WINDOW
from mcrown_core.model.device import choose_device
from mcrown_core.model.model import Images, Model, Predictions, load_model

from .forests import decode_seconds, write_forest

CLASSES = 11


class Constant(Model):
    def __init__(self, image: Path) -> None:
        starter = load_model("starter", choose_device())
        legend = extended((), (LegendClass.of_code(f"species {n}") for n in range(CLASSES)))
        file = replace(starter.base, card=replace(starter.card, legend=legend))
        super().__init__(file, starter.device, starter.network)
        with Orthophoto(str(image)) as orthophoto:
            window = orthophoto.read(orthophoto.grid, Box(0, 0, WINDOW, WINDOW))
        cells, descriptors = starter.predict((window.rgb[None], window.valid[None]))
        noise = torch.randn(1, CLASSES, 12, 12, generator=torch.Generator().manual_seed(0))
        species = torch.nn.functional.interpolate(3 * noise, cells.shape[-2:], mode="bilinear")
        channels = cells[:, : SPECIES.start].float(), species.softmax(1).to(cells.device)
        self._constant = torch.cat(channels, dim=1).contiguous(), descriptors

    def predict(
        self,
        images: Images,
        zoomed: Images | None = None,
        heights: NDArray[np.float32] | None = None,
    ) -> Predictions:
        return Predictions._make(one.expand(len(images[0]), -1, -1, -1) for one in self._constant)


class Stopwatch(Reporter):
    def __init__(self) -> None:
        self.began: dict[Message, float] = {}

    def progress(self, stage: Message, done: float) -> None:
        self.began.setdefault(stage, time.perf_counter())


def one_size(image: Path, runs: int) -> None:
    with patch("mcrown_core.jobs.map.start_model", return_value=Constant(image)):
        for number in range(runs):
            watch, started = Stopwatch(), time.perf_counter()
            summary = run(
                "map", input=image, output=image.with_name(f"map{number}"), reporter=watch
            )
            ended = time.perf_counter()
    print(ended - started, ended - watch.began[Message.WRITING], summary["crowns"])


def measured(command: list[str]) -> tuple[str, float]:
    """What it prints, and the peak in GB of its processes' proportional set sizes."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        while process.poll() is None:
            try:
                family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(True)]
                infos = (each.memory_full_info() for each in family)
                peak = max(peak, sum(getattr(info, "pss", info.rss) for info in infos))
            except psutil.Error:
                continue
            time.sleep(0.5)
        assert process.stdout
        return process.stdout.readline(), peak / 1e9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("megapixels", type=float, nargs="*", default=[150, 1500])
    parser.add_argument("--one", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.one:
        return one_size(options.one, runs=2 if options.megapixels[0] < 500 else 1)
    print("| Mpx | crowns | s | of which writing | Mpx/s | times one decode | peak GB |")
    for megapixels in options.megapixels:
        with TemporaryDirectory() as scratch:
            image = write_forest(Path(scratch, "forest.tif"), round((megapixels * 1e6) ** 0.5))
            decode = decode_seconds(image)
            line, peak = measured(
                [sys.executable, "-m", __spec__.name, str(megapixels), "--one", str(image)]
            )
        taken, writing, crowns = map(float, line.split())
        print(
            f"| {megapixels:,.0f} | {crowns:,.0f} | {taken:.1f} | {writing:.1f} | "
            f"{megapixels / taken:.1f} | {taken / decode:.1f} | {peak:.2f} |",
            flush=True,
        )
    return None


if __name__ == "__main__":
    main()
