"""Time the review panel in the real QGIS, on small and large projects: python -m benchmarks.review_speed

The projects repeat the demo's real crowns over a virtual mosaic of its image. Their features are
the real ones with noise, already in the cache, and their labels are arbitrary: only time is measured.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import rasterio
import shapely

from mcrown_core import Reporter, run
from mcrown_core.contract.legend import LegendClass, extended
from mcrown_core.contract.merge import PROJECT
from mcrown_core.contract.project import CROWNS
from mcrown_core.geo.heights import HeightFiles
from mcrown_core.geo.orthophoto import Orthophoto
from mcrown_core.geo.vectors import read_layer, write_layer
from mcrown_core.inference.pooling import feature_context
from mcrown_core.jobs.project_model import opened
from mcrown_core.project.feature_cache import FeatureCache, cache_keys
from mcrown_core.project.table import complete_project
from tooling import BUILD
from tooling.checks import in_qgis
from tooling.demo import FLORIDA, SAMPLES, fetch_samples

SIZES = (2_000, 50_000, 200_000)
LEARNT_UP_TO = 50_000
LABELS = 500
SPECIES = [f"species {number}" for number in range(8)]
TILES, TILE_M = 90, 40


def write_mosaic(path: Path) -> None:
    with rasterio.open(SAMPLES / FLORIDA) as sample:
        side, place = sample.width, ",".join(map(str, sample.transform.to_gdal()))
        crs = sample.crs.to_string()
    bands = (
        f'<VRTRasterBand dataType="Byte" band="{band}">'
        + "".join(
            f"<SimpleSource><SourceFilename>{SAMPLES / FLORIDA}</SourceFilename>"
            f"<SourceBand>{band}</SourceBand>"
            f'<SrcRect xOff="0" yOff="0" xSize="{side}" ySize="{side}"/>'
            f'<DstRect xOff="{side * x}" yOff="{side * y}" xSize="{side}" ySize="{side}"/></SimpleSource>'
            for x, y in np.ndindex(TILES, TILES)
        )
        + "</VRTRasterBand>"
        for band in (1, 2, 3)
    )
    size = f'rasterXSize="{side * TILES}" rasterYSize="{side * TILES}"'
    path.write_text(
        f"<VRTDataset {size}><SRS>{crs}</SRS><GeoTransform>{place}</GeoTransform>"
        f"{''.join(bands)}</VRTDataset>"
    )


def write_project(path: Path, size: int, real: Path, mosaic: Path) -> None:
    random, crowns = np.random.default_rng(0), read_layer(str(real))
    tile, source = np.divmod(np.arange(size), len(crowns))
    crowns = crowns.iloc[source].reset_index(drop=True)
    points, owner = shapely.get_coordinates(crowns.geometry, return_index=True)
    shifts = np.column_stack([tile % TILES, -(tile // TILES)]) * TILE_M
    crowns["geometry"] = shapely.set_coordinates(
        crowns.geometry.to_numpy().copy(), points + shifts[owner]
    )
    species = pd.Series(SPECIES).iloc[source % len(SPECIES)].to_numpy()
    crowns = crowns.assign(
        crown_id=crowns.index + 1,
        species=species,
        predicted_species=species,
        confidence=random.random(size),
    )
    crowns.loc[random.choice(size, LABELS, replace=False), "status"] = "confirmed"
    path.parent.mkdir()
    write_layer(crowns, path, CROWNS)
    with Orthophoto(str(mosaic)) as image:
        legend = extended((), (LegendClass(0, code, code, "") for code in SPECIES))
        complete_project(path, image.grid, image.identity, legend)
    if size <= LEARNT_UP_TO:
        running = {"device": "auto", "precision": "auto"}
        with opened(
            Reporter(), input=str(SAMPLES / FLORIDA), project=str(real), **running
        ) as bench:
            features = bench.all_features("1")[1]
        noisy = features[source] + features.std(0) * random.standard_normal(
            (size, features.shape[1]), np.float32
        )
        with opened(Reporter(), input=str(mosaic), project=str(path), **running) as bench:
            outlines = [crown.wkb for page in bench.crowns("1") for crown in page]
            keys = cache_keys(
                feature_context(bench.describer, bench.orthophoto, HeightFiles()), outlines
            )
        FeatureCache.for_job(path, path).put(dict(zip(keys, noisy.astype(np.float16), strict=True)))


def main() -> None:
    fetch_samples(Path(sys.executable))
    with TemporaryDirectory(dir=BUILD) as scratch:
        real, mosaic = Path(scratch, "real"), Path(scratch, "mosaic.vrt")
        run("map", input=SAMPLES / FLORIDA, output=real)
        write_mosaic(mosaic)
        projects = [Path(scratch, str(size), PROJECT) for size in SIZES]
        for project, size in zip(projects, SIZES, strict=True):
            write_project(project, size, real / PROJECT, mosaic)
        in_qgis(Path(__file__).with_name("review_in_qgis.py"), mosaic, *projects)


if __name__ == "__main__":
    main()
