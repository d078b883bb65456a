"""Learning outlines: choosing a scale and crown settings, and perhaps a fine-tuned crown head.

The network runs once for each of a few scales, and then every candidate setting is only a matter of
outlining again. At the scale that the labels suggest, it also runs with a fine-tuned head.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

import numpy as np
from affine import Affine
from numpy.typing import NDArray

from ..contract.jobs.mapping import SCALES, USUAL_WIDTH_M
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..crowns.delineate import delineate
from ..crowns.settings import MAX_RADIUS_M, CrownSettings
from ..geo.grid import Geometries, transformed
from ..geo.heights import HeightFiles
from ..inference.maps import Maps, assemble
from ..inference.predict import Predictor
from ..inference.reader import WindowReader
from ..inference.windows import tiles_touching, windows_touching
from ..metrics.matching import HIT_IOU, Tally
from ..model.architecture import STRIDE
from ..model.model import Model
from ..model.model_file import ModelFile, with_crown_head
from .head_tuning import LabelledWindow, labelled_windows, tuned_head
from .outline_sites import Site, judge

LEAST_CROWNS = 5
MAX_MEGAPIXELS = 10  # at the finest scale that is tried, which bounds the time
FOLDS = 3
SAME_SCALE = 0.12  # scales whose logarithms differ by less are not both tried
CHANGE_COST = 0.01  # of F1, for each setting that a candidate changes. Few labels are a noisy guide
TUNED_BONUS = (
    2  # changes, since a head is scored on two thirds of the labels and then gets them all
)

Judged = NDArray[np.float64]  # candidates, labelled crowns, and the two columns of `judge`


@dataclass(frozen=True)
class OutlineFit:
    network: ModelFile | None  # None if nothing does better than the model does already
    settings: CrownSettings
    scores: dict[str, float]

    def announce(self, reporter: Reporter) -> None:
        message = Message.OUTLINES_LEARNT if self.network else Message.OUTLINES_NO_GAIN
        reporter.note(message, **self.scores)


def _scales(sites: Sequence[Site], current: float) -> tuple[list[float], float]:
    """Give the scales to try, the current one first, and the one that the crowns' width suggests."""
    suggested = np.median(np.concatenate([site.width_m for site in sites])) / USUAL_WIDTH_M
    scales = [current]
    for scale in np.clip(suggested * np.array([1, 0.75, 1.3]), *SCALES).round(2).tolist():
        scales += [scale] * all(abs(np.log(scale / other)) > SAME_SCALE for other in scales)
    return scales, min(scales, key=lambda scale: abs(np.log(scale / suggested)))


def _affordable(sites: Sequence[Site], gsd_m: float) -> list[Site]:
    """Give the sites with the most crowns, as far as the time allows."""
    ordered = sorted(sites, key=lambda site: -len(site.crowns))
    sides_m = (
        np.diff(s.bounds.reshape(2, 2).T).T[0] * s.orthophoto.grid.centre_unit_m for s in ordered
    )
    megapixels = np.cumsum([np.prod(sides / gsd_m + 600) / 1e6 for sides in sides_m])
    enough = np.searchsorted(np.cumsum([len(site.crowns) for site in ordered]), LEAST_CROWNS)
    return ordered[: max(enough + 1, np.searchsorted(megapixels, MAX_MEGAPIXELS))]


def _candidates(start: CrownSettings, scale: float) -> Iterator[tuple[CrownSettings, int]]:
    """Give settings near the current ones, which come first, each with its number of changes."""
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


def _judged(
    model: Model,
    candidates: Sequence[CrownSettings],
    sites: Sequence[Site],
    heights: HeightFiles,
    check_cancelled: Callable[[], None],
) -> Judged:
    """Judge candidates that all have one scale."""
    scaled, by_site = model.with_crowns(candidates[0]), {}
    for site, maps, to_map in _predicted(scaled, sites, heights, check_cancelled):
        check_cancelled()
        by_site[id(site)] = [judge(site, _outlined(maps, scaled, c, to_map)) for c in candidates]
    return np.concatenate([by_site[id(site)] for site in sites], axis=1)


def _judged_with_tuned_heads(
    model: Model,
    candidates: Sequence[CrownSettings],
    sites: Sequence[Site],
    heights: HeightFiles,
    windows: Sequence[LabelledWindow],
    folds: NDArray[np.int_],
    stages: Iterator[Callable[[], None]],
) -> Judged:
    """Judge the crowns of each fold with a head that was tuned on all the other crowns."""
    trial = Model(model.base, model.device)  # a network of its own, whose head can be replaced
    site_of = np.repeat(np.arange(len(sites)), [len(site.crowns) for site in sites])
    judged = np.zeros((len(candidates), len(folds), 2))
    for fold in range(FOLDS):
        check_cancelled, held = next(stages), folds == fold
        head = tuned_head(model, windows, ~held, check_cancelled)
        trial.network.mcrown.crowns.load_state_dict(head.state_dict())
        needed = np.unique(site_of[held])
        own = _judged(trial, candidates, [sites[n] for n in needed], heights, check_cancelled)
        judged[:, held] = own[:, held[np.isin(site_of, needed)]]
    return judged


def _best(judged: Judged, changes: NDArray[np.int_]) -> int:
    """Choose by an F1 in which a near miss counts in part, since that varies less between crowns."""
    hits = np.interp(judged[..., 0], (HIT_IOU - 0.2, HIT_IOU + 0.3), (0, 1)).sum(1)
    f1 = 2 * hits / (judged.shape[1] + judged[..., 1].sum(1))
    return int((f1 - CHANGE_COST * changes).argmax())


def _scores(before: Tally, after: Tally) -> dict[str, float]:
    return {
        "count": before.reference,
        "before": before.hits,
        "after": after.hits,
        "f1_before": round(before.f1, 2),
        "f1_after": round(after.f1, 2),
    }


def fit_outlines(
    model: Model, sites: Sequence[Site], heights: HeightFiles, progress: Callable[[float], None]
) -> OutlineFit:
    """Each crown is scored with a head and settings that were fitted without it.

    Crowns from which the model has learnt before teach it again, but would flatter every score.
    """
    start, base, known = model.card.crowns, model.without_head(), set(model.card.fitted_crowns)
    with_new = [site for site in sites if set(site.keys) - known]
    if (count := sum(len(set(site.keys) - known) for site in with_new)) < LEAST_CROWNS:
        raise RefusalError(Message.TOO_FEW_OUTLINES, count=count, least=LEAST_CROWNS)
    scales, suggested = _scales(sites, start.scale)
    sites = _affordable(with_new, model.card.gsd_m * min(scales))
    keys = [key for site in sites for key in site.keys]
    is_new = np.array([key not in known for key in keys])
    folds = np.where(is_new, np.cumsum(is_new) % FOLDS, -1)
    stages = (partial(progress, done) for done in np.linspace(0, 1, len(scales) + FOLDS + 2))

    options = [list(_candidates(start, scale)) for scale in (*scales, suggested)]
    options[-1] = [(settings, changes - TUNED_BONUS) for settings, changes in options[-1]]
    *plain, tuned = ([settings for settings, _ in own] for own in options)
    results = [_judged(base, plain[0], sites, heights, next(stages))]
    if (before := _tally(results[0][0, is_new])).f1 == 1:
        return OutlineFit(None, start, _scores(before, before))
    results += [_judged(base, own, sites, heights, next(stages)) for own in plain[1:]]

    windows = list(labelled_windows(base.with_crowns(tuned[0]), sites, heights, next(stages)))
    results.append(_judged_with_tuned_heads(base, tuned, sites, heights, windows, folds, stages))

    judged = np.concatenate(results)
    candidates, changes = zip(*(option for own in options for option in own), strict=True)
    held_out = [
        judged[_best(judged[:, is_new & (folds != fold)], np.array(changes)), folds == fold]
        for fold in range(FOLDS)
    ]
    after = _tally(np.concatenate(held_out))
    best, scores = _best(judged[:, is_new], np.array(changes)), _scores(before, after)
    if not best or after.f1 <= before.f1:
        return OutlineFit(None, start, scores)
    network = model.base
    if best >= len(judged) - len(tuned):
        everything = np.ones(len(keys), bool)
        network = with_crown_head(network, tuned_head(base, windows, everything, next(stages)))
    card = replace(
        model.card,
        crowns=candidates[best],
        scores=model.card.scores | {"outlines": scores},
        fitted_crowns=tuple(sorted({*known, *keys})),
        tuned_from=model.origin,
    )
    return OutlineFit(replace(network, card=card), card.crowns, scores)
