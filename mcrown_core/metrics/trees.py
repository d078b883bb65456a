"""The tree measures, and the layer of hits, misses and false crowns."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame

from ..contract.language import translatable
from ..contract.legend import DEAD, NOT_A_SPECIES, LegendClass
from ..geo.grid import Geometries
from .matching import BOX_IOU, HIT_IOU, INSIDE_SHARE, Flags, Matching, match, overlaps
from .pixels import ratio

HIT, WRONG_SPECIES, MISS, FALSE = "hit", "hit, wrong species", "miss", "false"
OUTCOMES = (
    LegendClass(1, HIT, translatable("Hit"), "#00e676"),
    LegendClass(2, WRONG_SPECIES, translatable("Hit, wrong species"), "#ffea00"),
    LegendClass(3, MISS, translatable("Missed"), "#00b0ff"),
    LegendClass(4, FALSE, translatable("False crown"), "#ff1744"),
)


def share_inside(shapes: Geometries, plots: Geometries | None) -> np.ndarray:
    if plots is None:
        return np.ones(len(shapes))
    parts = shapely.get_parts(shapely.union_all(plots))
    index = shapely.STRtree(shapes)
    shares = np.zeros(len(shapes))
    shares[index.query(parts, "contains")[1]] = 1
    part, shape = index.query(parts, "intersects")
    part, shape = part[shares[shape] == 0], shape[shares[shape] == 0]
    shared = shapely.area(shapely.intersection(parts[part], shapes[shape]))
    np.add.at(shares, shape, shared / shapely.area(shapes[shape]))
    return shares


@dataclass(frozen=True)
class TreeScore:
    predicted: GeoDataFrame
    reference: GeoDataFrame
    matching: Matching
    threshold: float

    @classmethod
    def of(
        cls,
        predicted: GeoDataFrame,
        reference: GeoDataFrame,
        vouched: Flags,
        plots: Geometries | None,
        boxes: bool,
    ) -> "TreeScore":
        """Reference crowns that are not `vouched` for count as edge trees do."""
        mine, theirs = predicted.geometry.to_numpy(), reference.geometry.to_numpy()
        inside, scored = share_inside(mine, plots), share_inside(theirs, plots)
        if boxes:
            iou = overlaps(shapely.envelope(mine), shapely.envelope(theirs))
            matching = match(iou, BOX_IOU, vouched & (scored > 0), inside > 0)
            return cls(predicted, reference, matching, BOX_IOU)
        whole = vouched & (scored >= INSIDE_SHARE - 1e-9)
        return cls(
            predicted,
            reference,
            match(overlaps(mine, theirs), HIT_IOU, whole, inside >= 0.5),
            HIT_IOU,
        )

    def layer(self) -> GeoDataFrame:
        """A hit has the map's outline."""
        (mine, theirs) = self.matching.hits
        missed = self.matching.missed
        false = self.matching.false
        mapped, true = (
            table.get("species", table["code"]).astype("string").array
            for table in (self.predicted, self.reference)
        )
        outlines = self.predicted.geometry.to_numpy()
        hits = pd.DataFrame({"species": mapped[mine], "reference_species": true[theirs]})
        right = self._species_right(hits).reindex(hits.index, fill_value=True)
        parts = (
            hits.assign(
                outcome=np.where(right, HIT, WRONG_SPECIES), iou=self.matching.iou.round(3)
            ),
            pd.DataFrame({"reference_species": true[missed], "outcome": MISS}),
            pd.DataFrame({"species": mapped[false], "outcome": FALSE}),
        )
        shapes = [*outlines[mine], *self.reference.geometry.to_numpy()[missed], *outlines[false]]
        table = pd.concat(parts, ignore_index=True)[
            ["outcome", "iou", "species", "reference_species"]
        ]
        return GeoDataFrame(table, geometry=shapes, crs=self.predicted.crs)

    @staticmethod
    def _species_right(hits: pd.DataFrame) -> pd.Series:
        """Say whether the species is right, for the hits whose reference names a species."""
        named = hits[
            hits["reference_species"].notna() & ~hits["reference_species"].isin(NOT_A_SPECIES)
        ]
        same = named["species"].str.casefold() == named["reference_species"].str.casefold()
        return same.astype(bool)

    def measures(self) -> dict[str, Any]:
        tally, layer = self.matching.tally, self.layer()
        right = self._species_right(layer[layer["iou"].notna()])
        mapped, true = (
            table["code"].isin([DEAD]).to_numpy()[rows]
            for table, rows in zip(
                (self.predicted, self.reference), self.matching.hits, strict=True
            )
        )
        return {
            "f1": ratio(2 * tally.hits, tally.predicted + tally.reference),
            "precision": ratio(tally.hits, tally.predicted),
            "recall": ratio(tally.hits, tally.reference),
            "mean_iou_of_hits": ratio(self.matching.iou.sum(), tally.hits),
            "species_right_of_hits": ratio(right.sum(), len(right)),
            "condition_right_of_hits": ratio((mapped == true).sum(), len(true) * true.any()),
            "hits": tally.hits,
            "misses": len(self.matching.missed),
            "false_crowns": len(self.matching.false),
            "reference_not_scored": len(self.reference) - tally.reference,
            "predicted_not_scored": len(self.predicted) - tally.predicted,
        }
