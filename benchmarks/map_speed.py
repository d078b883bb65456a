"""Time the whole map job beside the literal baseline: python -m benchmarks.map_speed"""

import argparse
import subprocess
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from mcrown_core import run
from mcrown_core.geo.grid import Box
from mcrown_core.geo.orthophoto import Orthophoto, Pixels
from mcrown_core.inference.predict import Predictor
from mcrown_core.inference.reader import WindowInput, WindowReader
from mcrown_core.inference.windows import WINDOW, windows_touching
from mcrown_core.model.device import choose_device
from mcrown_core.model.model import Model, load_model

from .forests import write_forest
from .literal_baseline import LiteralBaseline
from .timing import MCROWN, measured, seconds


def networks_alone(model: Model, reader: WindowReader, windows: list[Pixels]) -> None:
    inputs = (WindowInput(Box(0, 0, WINDOW, WINDOW), pixels) for pixels in windows)
    for _ in Predictor(model, reader).predictions(inputs, len(windows)):
        pass


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=int, default=4096, help="of the image, in pixels")
    parser.add_argument("--sample", type=int, default=16, help="windows that the baseline runs")
    parser.add_argument("--deepforest", help="a Python that has deepforest installed")
    options = parser.parse_args()
    device = choose_device()
    with TemporaryDirectory() as scratch:
        image = Path(scratch, "forest.tif")
        write_forest(image, options.side)
        with Orthophoto(str(image)) as orthophoto:
            reader = WindowReader(orthophoto, orthophoto.grid)
            boxes = windows_touching(orthophoto.grid.box, orthophoto.grid.box)
            windows = [orthophoto.read(orthophoto.grid, box) for box in boxes]

        baseline, sample = LiteralBaseline().to(device.torch_device), windows[: options.sample]
        baseline(sample[0])
        literal = (
            sum(seconds(partial(baseline, window)) for window in sample)
            * len(windows)
            / len(sample)
        )
        times = {f"literal baseline, networks alone, from {len(sample)} windows": literal}
        if options.deepforest:
            peer = [options.deepforest, Path(__file__).with_name("deepforest_speed.py"), image]
            times["DeepForest's predict_tile, warm"] = float(
                subprocess.check_output(peer).split()[-1]
            )
        for precision in dict.fromkeys((device.precision, "fp32")):
            model = load_model("starter", choose_device(precision=precision))
            networks_alone(model, reader, windows[: model.batch_size])
            times[f"{precision}, networks alone"] = seconds(
                partial(networks_alone, model, reader, windows)
            )
            job = partial(
                run, "map", input=image, output=Path(scratch, precision), precision=precision
            )
            times[f"{precision}, whole job, warm engine"] = seconds(job)
            cold = ("map", image, "-o", f"{scratch}/cold-{precision}", "--precision", precision)
            times[f"{precision}, whole job, command line"] = measured(*MCROWN, *cold).seconds

    megapixels = options.side**2 / 1e6
    print(f"\n{megapixels:.1f} Mpx, {len(windows)} windows, on {device.name}\n")
    print("| run | s | Mpx/s | times the baseline |\n|---|---|---|---|")
    for name, taken in times.items():
        print(f"| {name} | {taken:.1f} | {megapixels / taken:.3f} | {literal / taken:.1f} |")


if __name__ == "__main__":
    main()
