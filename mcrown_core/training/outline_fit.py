"""Fitting the scale and the crown settings to outlines that people drew, changed or confirmed.

The network runs once for each of a few scales, and then every candidate setting is only a matter of
outlining again. A few scattered outlines say nothing of the ground between them, so a predicted crown
counts only where it meets a label.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import shapely
from affine import Affine
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.jobs.mapping import SCALES, USUAL_WIDTH_M
from ..contract.legend import Legend
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..crowns.delineate import delineate
from ..crowns.settings import MAX_RADIUS_M, CrownSettings
from ..geo.grid import Geometries, transformed
from ..geo.heights import HeightFiles
from ..geo.orthophoto import Orthophoto
from ..inference.maps import Maps, assemble
from ..inference.predict import Predictor
from ..inference.reader import WindowReader
from ..inference.windows import tiles_touching, windows_touching
from ..metrics.matching import HIT_IOU, Tally
from ..model.architecture import STRIDE
from ..model.model import Model
from ..model.model_file import BASE_PREFIX, TaughtCard, base_of, read_model, write_model
from ..project.truth import Role

LEAST_CROWNS = 5
SITE_M = 90  # the labels in one square of this side are looked at together
MAX_MEGAPIXELS = 10  # at the finest scale that is tried, which bounds the time
FOLDS = 5
CHANGE_COST = 0.01  # of F1, for each setting that a candidate changes. Few labels are a noisy guide


class Site(NamedTuple):
    """Labels that lie together, in their orthophoto's CRS."""

    orthophoto: Orthophoto
    crowns: Geometries
    rejected: Geometries
    complete: shapely.Geometry
    width_m: NDArray[np.float64]  # of each crown

    @property
    def bounds(self) -> NDArray[np.float64]:
        return np.asarray(shapely.total_bounds([*self.crowns, *self.rejected]))


@dataclass(frozen=True)
class OutlineFit:
    settings: CrownSettings | None  # None if nothing does better than the model does already
    before: Tally
    after: Tally  # each crown by the settings that were chosen without it

    @property
    def scores(self) -> dict[str, float]:
        tallies = {"before": self.before, "after": self.after}
        return {
            "count": self.before.reference,
            **{name: tally.hits for name, tally in tallies.items()},
            **{f"f1_{name}": round(tally.f1, 2) for name, tally in tallies.items()},
        }

    def announce(self, reporter: Reporter) -> None:
        message = Message.OUTLINES_LEARNT if self.settings else Message.OUTLINES_NO_GAIN
        reporter.note(message, **self.scores)

    def save(self, source: Path, path: Path) -> None:
        """Write the model of `source` with these settings, and with its species head if it has one."""
        file = read_model(source)
        base, card, tensors = base_of(file), file.card, file.tensors
        network = replace(base.card, crowns=self.settings) if self.settings else base.card  # type: ignore[call-arg]
        if isinstance(card, TaughtCard):
            card = replace(card, base=network)  # type: ignore[arg-type]
            tensors = tensors | {BASE_PREFIX + name: each for name, each in base.tensors.items()}
        else:
            card = network
        write_model(path, replace(card, scores=card.scores | {"outlines": self.scores}), tensors)


def sites_of(orthophoto: Orthophoto, labels: GeoDataFrame, legend: Legend) -> list[Site]:
    """Group a table with `role`, as `truth.placed` gives it. Cover types have no crowns."""
    grid = orthophoto.grid
    labels = labels[labels.representative_point().intersects(grid.outline(grid.box))]
    labels = labels[~labels["code"].isin([entry.code for entry in legend if entry.cover])]
    complete = labels[labels["role"] == Role.COMPLETE].union_all()
    judged = labels[labels["role"].isin([Role.CROWN, Role.REJECTED])]
    centres = shapely.get_coordinates(shapely.centroid(judged.geometry.to_numpy()))
    squares, sites = pd.DataFrame(centres * grid.centre_unit_m // SITE_M), []
    for rows in squares.groupby([0, 1]).indices.values():
        shapes, is_crown = judged.geometry.to_numpy()[rows], judged["role"].iloc[rows] == Role.CROWN
        if is_crown.any():
            widths = 2 * np.sqrt(grid.areas_m2(shapes[is_crown]) / np.pi)
            sites.append(Site(orthophoto, shapes[is_crown], shapes[~is_crown], complete, widths))
    return sites


def _scales(sites: Sequence[Site], current: float) -> list[float]:
    """The current scale, and three round the one that the labelled crowns' width suggests."""
    suggested = np.median(np.concatenate([site.width_m for site in sites])) / USUAL_WIDTH_M
    scales = [current]
    for scale in np.clip(suggested * np.array([1, 0.75, 1.3]), *SCALES).round(2).tolist():
        scales += [scale] * all(abs(np.log(scale / other)) > 0.12 for other in scales)
    return scales


def _affordable(sites: Sequence[Site], gsd_m: float) -> list[Site]:
    """The sites with the most crowns, as far as the time allows."""
    ordered = sorted(sites, key=lambda site: -len(site.crowns))
    sides_m = (
        np.diff(s.bounds.reshape(2, 2).T).T[0] * s.orthophoto.grid.centre_unit_m for s in ordered
    )
    megapixels = np.cumsum([np.prod(sides / gsd_m + 600) / 1e6 for sides in sides_m])
    enough = np.searchsorted(np.cumsum([len(site.crowns) for site in ordered]), LEAST_CROWNS)
    return ordered[: max(enough + 1, np.searchsorted(megapixels, MAX_MEGAPIXELS))]


def _candidates(start: CrownSettings, scale: float) -> Iterator[tuple[CrownSettings, int]]:
    """Settings near the current ones, which come first, each with its number of changes."""
    larges = [{}, {"large_width_m": 0.0}, {"large_score": start.large_score - 0.1}]
    for shift, overlap, large in product((0, 0.07, -0.07), (1, 0.5, 1.7), larges):
        if start.large_width_m or not large:
            scores = {
                "report_score": start.report_score + shift,
                "seed_score": start.seed_score + shift,
            }
            changed = replace(start, scale=scale, seed_overlap=overlap * start.seed_overlap)
            yield replace(changed, **scores, **large), bool(shift) + (overlap != 1) + bool(large)


def _predicted(
    model: Model, sites: Sequence[Site], heights: HeightFiles, check_cancelled: Callable[[], None]
) -> Iterator[tuple[Site, Maps | None, Affine]]:
    """Give each site's maps, and the transform of their cells. Sites share the windows that they can."""
    for orthophoto in dict.fromkeys(site.orthophoto for site in sites):
        grid, own = (
            orthophoto.model_grid(model.gsd_m),
            [s for s in sites if s.orthophoto is orthophoto],
        )
        margin = round(MAX_RADIUS_M / model.gsd_m * max(1, model.card.crowns.scale) ** 0.5)
        boxes = [
            grid.box_around(tuple(site.bounds)).grown(margin).intersection(grid.box) for site in own
        ]
        boxes = [box.scaled(1 / STRIDE).scaled(STRIDE) for box in boxes]
        windows = {window for box in boxes for window in windows_touching(box, grid.box)}
        with heights.on(grid) as measured:
            reader = WindowReader(orthophoto, grid, measured.read if measured else None)
            predictor = Predictor(model, reader)
            tiles = {}
            for box, tile in predictor.tiles(
                {t for b in boxes for t in tiles_touching(b)}, windows
            ):
                check_cancelled()
                tiles[box] = tile
        for site, box in zip(own, boxes, strict=True):
            maps = assemble(box, ((place, tiles.get(place)) for place in tiles_touching(box)))
            yield site, maps, grid.transform @ Affine.scale(STRIDE)


def judge(site: Site, found: Geometries) -> NDArray[np.float64]:
    """Give two columns for the labelled crowns: each one's best IoU, and its share of predicted crowns.

    A predicted crown counts if it lies mostly on labelled ground, or swallows most of a labelled crown.
    It is charged to the nearest labelled crown, so that any subset of those can be scored alone.
    """
    labelled, areas = np.append(site.crowns, site.rejected), shapely.area(found)
    mine, theirs = shapely.STRtree(labelled).query(found)
    shared, sizes = (
        shapely.area(shapely.intersection(found[mine], labelled[theirs])),
        shapely.area(labelled),
    )
    best, is_crown = np.zeros(len(labelled)), theirs < len(site.crowns)
    np.maximum.at(best, theirs, shared / (areas[mine] + sizes[theirs] - shared))
    counted = np.bincount(mine, shared, len(found)) > areas / 2
    counted[mine[is_crown & (shared > sizes[theirs] / 2)]] = True
    # Beyond the site's own labels, a complete area's trees belong to another site.
    centres = shapely.centroid(found)
    counted |= shapely.intersects(site.complete, centres) & shapely.intersects(
        shapely.convex_hull(shapely.multipoints(shapely.centroid(site.crowns))), centres
    )
    nearest = shapely.STRtree(site.crowns).nearest(centres[counted])
    charged = np.bincount(np.asarray(nearest, np.intp), minlength=len(site.crowns))
    return np.column_stack([best[: len(site.crowns)], charged])


def _outlined(
    maps: Maps | None, model: Model, settings: CrownSettings, to_map: Affine
) -> Geometries:
    if maps is None:
        return np.empty(0, object)
    extent, cells = maps.box.scaled(1 / STRIDE), np.moveaxis(maps.cells, 0, -1)
    crowns = delineate(
        cells, maps.heights, extent, extent, STRIDE * model.gsd_m, settings, maps.coarse
    )
    return transformed(crowns.outlines, to_map)


def _tally(judged: NDArray[np.float64]) -> Tally:
    hits = int((judged[:, 0] > HIT_IOU).sum())
    return Tally(hits, max(hits, int(judged[:, 1].sum())), len(judged))


def fit_outlines(
    model: Model, sites: Sequence[Site], heights: HeightFiles, progress: Callable[[float], None]
) -> OutlineFit:
    if (count := sum(len(site.crowns) for site in sites)) < LEAST_CROWNS:
        raise RefusalError(Message.TOO_FEW_OUTLINES, count=count, least=LEAST_CROWNS)
    start, base = model.card.crowns, model.without_head()
    scales = _scales(sites, start.scale)
    sites = _affordable(sites, model.card.gsd_m * min(scales))
    candidates, results = [], []
    for done, scale in enumerate(scales):
        scaled, own = base.with_crowns(replace(start, scale=scale)), list(_candidates(start, scale))
        report = partial(progress, done / len(scales))
        by_site = []
        for site, maps, to_map in _predicted(scaled, sites, heights, report):
            report()
            by_site.append([judge(site, _outlined(maps, scaled, each, to_map)) for each, _ in own])
        candidates += own
        results.append(np.concatenate(by_site, axis=1))
    judged = np.concatenate(results)  # candidates, crowns, 2
    costs = CHANGE_COST * np.array([changes for _, changes in candidates])

    def best_on(crowns: NDArray[np.bool_]) -> int:
        """By an F1 in which a near miss counts in part, since that varies less from crown to crown."""
        hits = np.interp(judged[:, crowns, 0], (HIT_IOU - 0.2, HIT_IOU + 0.3), (0, 1)).sum(1)
        return int((2 * hits / (crowns.sum() + judged[:, crowns, 1].sum(1)) - costs).argmax())

    folds = np.arange(judged.shape[1]) % FOLDS
    held_out = np.concatenate([judged[best_on(folds != k), folds == k] for k in range(FOLDS)])
    before, after, best = _tally(judged[0]), _tally(held_out), best_on(folds >= 0)
    return OutlineFit(candidates[best][0] if best and after.f1 > before.f1 else None, before, after)
