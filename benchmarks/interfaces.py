"""Time every job through every interface: python -m benchmarks.interfaces DATA

Python and the dock have a warm engine. The command line and qgis_process start cold.
`job_inputs.py` gives the sizes. Each row is printed as soon as it is measured.
QGIS is ended after 20 minutes, so time the size `tenfold` one job at a time.
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tooling.checks import in_qgis

from .job_inputs import CASES, SIZES, Inputs

INTERFACES = ("Python", "mcrown", "dock", "qgis_process")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--jobs", nargs="+", choices=list(CASES), default=list(CASES))
    parser.add_argument("--sizes", nargs="+", choices=list(SIZES), default=["small", "large"])
    parser.add_argument("--interfaces", nargs="+", choices=INTERFACES, default=INTERFACES)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        inputs = {name: Inputs(Path(scratch, name), options.data, SIZES[name]) for name in SIZES}
        for own in inputs.values():
            own.folder.mkdir()

        def row(name: str, sizes: list[str]) -> tuple[object, ...]:
            job, ending, values = CASES[name]
            return job, ending, [values(inputs[size]) for size in sizes]

        print(*(f"{name}: {SIZES[name]}" for name in options.sizes), sep="\n", flush=True)
        plan = {
            "rows": {name: row(name, options.sizes) for name in options.jobs},
            "interfaces": options.interfaces,
            "warm_up": [
                row(name, ["small"]) for name in ("map", "stands")
            ],  # the dock's two engines
        }
        (file := Path(scratch, "plan.json")).write_text(json.dumps(plan, default=str))
        in_qgis(Path(__file__).with_name("interfaces_in_qgis.py"), file)


if __name__ == "__main__":
    main()
