"""Everything but the network, at any size: python -m benchmarks.map_scale [MEGAPIXELS...]

The network is replaced by a constant. Each size runs in a process of its own.
"""

import argparse
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from mcrown_core import Reporter, run
from mcrown_core.contract.messages import Message

from .constant_network import constant_network
from .forests import write_forest
from .timing import decode_seconds, measured


class Stopwatch(Reporter):
    def __init__(self) -> None:
        self.began: dict[Message, float] = {}

    def progress(self, stage: Message, done: float) -> None:
        self.began.setdefault(stage, time.perf_counter())


def one_size(image: Path, runs: int) -> None:
    with constant_network(image):
        for number in range(runs):
            watch, started = Stopwatch(), time.perf_counter()
            summary = run(
                "map", input=image, output=image.with_name(f"map{number}"), reporter=watch
            )
            ended = time.perf_counter()
    print(ended - started, ended - watch.began[Message.WRITING], summary["crowns"])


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
            outcome = measured(sys.executable, "-m", __spec__.name, megapixels, "--one", image)
        taken, writing, crowns = map(float, outcome.output.split())
        print(
            f"| {megapixels:,.0f} | {crowns:,.0f} | {taken:.1f} | {writing:.1f} | "
            f"{megapixels / taken:.1f} | {taken / decode:.1f} | {outcome.peak_gb:.2f} |",
            flush=True,
        )
    return None


if __name__ == "__main__":
    main()
