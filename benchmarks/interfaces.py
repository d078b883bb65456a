"""Every job through every interface, on a small and a large input: python -m benchmarks.interfaces DATA

The inputs are mirrored forest with the starter's crowns and made-up species, so only times count.
The panel and Python have a warm engine. qgis_process and the command line start cold.
"""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import geopandas
import numpy as np
import shapely

from mcrown_core import run
from mcrown_core.geo.vectors import write_layer
from tooling.checks import in_qgis

from .composed_plots import composed, single_trees, write_cloud
from .forests import seconds, write_forest

SIZES = {"small": (500, 3), "large": (1580, 30)}  # the image's side, and the scan's trees
INTERFACES = ("Python", "command line", "panel", "qgis_process")


def jobs_for(folder: Path, data: Path, side: int, trees: int) -> dict[str, dict[str, Any]]:
    folder.mkdir()
    image, crowns = write_forest(folder / "forest.tif", side), folder / "map" / "crowns.gpkg"
    run("map", input=image, output=crowns.parent)
    table = geopandas.read_file(crowns, layer="crowns")
    labels = table[["geometry"]].assign(species=np.resize(["fir", "pine", "spruce"], len(table)))
    write_layer(labels, known := folder / "labels.gpkg", "labels")
    write_layer(labels.set_geometry(labels.centroid), stems := folder / "stems.gpkg", "stems")
    whole = geopandas.GeoDataFrame(geometry=[shapely.box(*table.total_bounds)], crs=table.crs)
    write_layer(whole, stands := folder / "stands.gpkg", "stands")
    points = geopandas.read_file(run("sample", input=crowns, output=folder / "s.gpkg")["output"])
    write_layer(points.assign(reference="tree"), sample := folder / "sample.gpkg", "sample")
    tiles = run("export", input=image, labels=known, size=256, output=folder / "tiles")["output"]
    scan = write_cloud(folder / "scan.laz", composed(single_trees(data), trees, 2, 200)[0])
    species = crowns.with_name("species.tif")
    return {
        "map": {"input": image, "output": ""},
        "teach": {"input": image, "labels": known, "field": "species", "output": ".safetensors"},
        "classify": {
            "input": image,
            "crowns": known,
            "model": "florida-example",
            "output": ".gpkg",
        },
        "export": {"input": image, "labels": known, "output": ""},
        "train": {"input": tiles, "steps": 4, "output": ".safetensors"},
        "score": {"input": species, "reference": known, "output": ""},
        "stems": {"input": crowns, "stems": stems, "output": ".gpkg"},
        "stands": {"input": crowns, "stands": stands, "output": ""},
        "sample": {"input": species, "output": ".gpkg"},
        "assess": {"input": species, "sample": sample, "output": ""},
        "cloud": {"input": scan, "output": ""},
    }


def main() -> None:
    with TemporaryDirectory() as scratch:
        plan, times = [], {}
        for size, amounts in SIZES.items():
            for job, given in jobs_for(Path(scratch, size), Path(sys.argv[1]), *amounts).items():
                for number, interface in enumerate(INTERFACES):
                    output = Path(scratch, f"{size}-{job}-{number}", f"result{given['output']}")
                    output.parent.mkdir()
                    values, key = {**given, "output": output}, f"{job} {interface} {size}"
                    if interface == "Python":
                        times[key] = seconds(partial(run, job, **values))
                    elif interface == "command line":
                        options = (
                            f"--{k}={v}" if k != "input" else str(v) for k, v in values.items()
                        )
                        command = [sys.executable, "-m", "mcrown_core", job, *options]
                        times[key] = seconds(partial(subprocess.check_output, command))
                    else:
                        plan.append((key, job, {k.upper(): v for k, v in values.items()}))
        (file := Path(scratch, "plan.json")).write_text(json.dumps(plan, default=str))
        in_qgis(Path(__file__).with_name("interfaces_in_qgis.py"), file)
        times |= json.loads(file.read_text())
    print("| s, small and large |", " | ".join(INTERFACES), "|")
    for job in dict.fromkeys(key.split()[0] for key in times):
        cells = (
            ", ".join(f"{times[f'{job} {way} {size}']:.1f}" for size in SIZES) for way in INTERFACES
        )
        print(f"| `{job}` |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
