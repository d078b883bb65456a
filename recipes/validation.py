"""Score a model on NEON's val plots, through the map job: python -m recipes.validation DATA [MODEL]"""

import json
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import geopandas
import numpy as np
import rasterio
import shapely

from mcrown_core import run
from mcrown_core.geo.grid import transformed
from mcrown_core.metrics.matching import BOX_IOU, Tally, overlaps, tally

from . import neon


def scores(data: Path, model: str | Path, with_lidar: bool = False) -> dict[str, Any]:
    """`with_lidar` takes only the plots that have boxes and heights, and gives the model those."""
    sites: dict[str, Tally] = defaultdict(Tally)
    correlations = []
    for plot in neon.read_plots(data, "val"):
        if with_lidar and (plot.lidar is None or plot.boxes is None):
            continue
        height = data / "neon" / "height" / plot.path.name if with_lidar else None
        with TemporaryDirectory() as folder:
            run("map", input=plot.path, model=model, output=folder, height=height, save_depth=True)
            crowns = geopandas.read_file(Path(folder, "crowns.gpkg"), layer="crowns")
            with rasterio.open(Path(folder, "depth.tif")) as raster:
                depth, transform = raster.read(1), raster.transform
        if plot.lidar is not None and depth.any():
            correlations.append(plot.correlation_with(depth))
        if plot.boxes is not None:
            reference = transformed(shapely.box(*plot.boxes.T), transform)
            sites[plot.path.name[:4]] += tally(
                overlaps(crowns.envelope.to_numpy(), reference), BOX_IOU
            )
    total = sum(sites.values(), Tally())
    return {
        "box_f1": round(total.f1, 3),
        "precision": round(total.precision, 3),
        "recall": round(total.recall, 3),
        "reference_boxes": total.reference,
        "box_f1_by_site": {site: round(own.f1, 3) for site, own in sites.items()},
        "prior_median_plot_correlation": round(float(np.median(correlations or np.nan)), 3),
        "method": f"Crowns' bounding boxes at IoU {BOX_IOU} on NEON's val plots, which were not "
        "trained on, but on which the crown settings were chosen.",
    }


if __name__ == "__main__":
    print(json.dumps(scores(Path(sys.argv[1]), (*sys.argv, "starter")[2]), indent=2))
