"""`mcrown sample`."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from geopandas import GeoDataFrame, points_from_xy
from numpy.typing import NDArray

from ..contract.messages import Message
from ..contract.outputs import Outputs
from ..contract.reporting import RefusalError, Reporter
from ..contract.sample import SAMPLE, SAMPLE_FIELDS, Design, is_as_drawn, write_design
from ..contract.styles import sample_style, write_style
from ..geo.vectors import write_layer
from ..inventory.assessment import unnamed_classes
from ..inventory.estimators import Z95
from ..project.sources import MapSource, SpeciesRaster

MAX_POINTS_PER_HA = 5000
EXPECTED_ACCURACY = 0.7  # in each stratum. If the map is better, the interval comes out narrower


def allocation(
    weights: NDArray[np.float64], margin: float, size: int | None, minimum: int | NDArray[np.intp]
) -> NDArray[np.intp]:
    """Points for each stratum: in proportion to its area, and at least its `minimum`.

    The size is that of Olofsson et al. (2014), eq. 13. A given size is kept, and lowers the minimum.
    """
    if size is None:
        needed = EXPECTED_ACCURACY * (1 - EXPECTED_ACCURACY) * (Z95 / margin) ** 2
        return np.maximum(np.ceil(needed * weights), minimum).astype(np.intp)
    if size < 2 * len(weights):
        raise RefusalError(Message.SAMPLE_TOO_SMALL, size=size, least=2 * len(weights))
    counts = np.minimum(np.full(len(weights), size // len(weights)), minimum)
    for _ in range(size - counts.sum()):
        counts[(weights / (counts + 0.5)).argmax()] += 1
    return counts


def draw_sample(
    reporter: Reporter,
    *,
    input: str,
    margin: float,
    size: int | None,
    minimum: int,
    seed: int,
    output: str,
) -> dict[str, Any]:
    path = Path(output).resolve()
    if path.suffix.lower() != ".gpkg":
        raise RefusalError(Message.OUTPUT_FORMAT, path=path, endings=".gpkg")
    outputs = Outputs.of_file(path, lambda: filter(is_as_drawn, [path]))
    outputs.refuse_losses(path.name)
    rng = np.random.default_rng(seed)
    with SpeciesRaster(MapSource(input)) as current:
        census = current.census(lambda done: reporter.progress(Message.SAMPLING, 0.6 * done))
        ids = np.flatnonzero(census.hectares)
        hectares = census.hectares[ids]
        codes = [current.codes[id_] for id_ in ids.tolist()]
        least = np.where(np.isin(codes, list(unnamed_classes(codes))), 2, minimum)
        counts = allocation(hectares / hectares.sum(), margin / 100, size, least)
        if size is None:  # a class of one small crown does not take 30 looks
            useful = np.maximum(np.ceil(MAX_POINTS_PER_HA * hectares).astype(np.intp), 2)
            counts = np.minimum(
                counts,
                np.maximum(useful, allocation(hectares / hectares.sum(), margin / 100, None, 2)),
            )
        # Each pixel of a stratum has a rank, block after block, and the ranks are drawn.
        ends, picks = census.pixels.cumsum(0), []
        for id_, count in zip(ids.tolist(), counts, strict=True):
            ranks = rng.choice(ends[-1, id_], min(count, ends[-1, id_]), replace=False)
            blocks = np.searchsorted(ends[:, id_], ranks, side="right")
            within = ranks - (ends - census.pixels)[blocks, id_]
            picks.append(pd.DataFrame({"id": id_, "block": blocks, "rank": within}))
        points = pd.concat(picks, ignore_index=True).assign(column=0, row=0)
        for done, (block, own) in enumerate(groups := points.groupby("block")):
            reporter.progress(Message.SAMPLING, 0.6 + 0.4 * done / len(groups))
            box = current.blocks[block]
            pixels = current.read(current.grid, box)
            for id_, rows in own.groupby("id"):
                row, column = np.divmod(np.flatnonzero(pixels == id_)[rows["rank"]], box.shape[1])
                points.loc[rows.index, ["column", "row"]] = np.column_stack(
                    [column + box.left, row + box.top]
                )
    # In random order, so that the order betrays nothing and the first part is a sample too.
    points = points.iloc[rng.permutation(len(points))]
    x, y = current.grid.transform @ (
        points["column"].to_numpy() + 0.5,
        points["row"].to_numpy() + 0.5,
    )
    fields = pd.DataFrame({"sample_id": np.arange(1, len(points) + 1)}).reindex(
        columns=SAMPLE_FIELDS
    )
    fields = fields.astype(dict.fromkeys(SAMPLE_FIELDS[1:], "string"))
    design = Design(
        seed=seed,
        map_path=str(current.path.resolve()),
        map_digest=census.digest,
        unit_m=float(current.grid.centre_unit_m[1]),
        legend=current.legend,
        strata_ha={current.codes[id_]: float(census.hectares[id_]) for id_ in ids.tolist()},
        points=[
            (current.codes[id_], east, north)
            for id_, east, north in zip(points["id"], x.tolist(), y.tolist(), strict=True)
        ],
    )
    with outputs.staged() as stage:
        partial = stage / path.name
        write_layer(
            GeoDataFrame(fields, geometry=points_from_xy(x, y), crs=current.grid.crs),
            partial,
            SAMPLE,
        )
        write_design(partial, design)
        write_style(sample_style(), partial.with_suffix(".qml"))
    reporter.note(Message.SAMPLED, points=len(points), strata=len(ids), path=path)
    sizes = points["id"].map(current.codes).value_counts().to_dict()
    return {"output": str(path), "points": len(points), "strata": sizes}
