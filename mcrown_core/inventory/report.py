"""The report of a survey, to be sent to a client: findings, map, stands, accuracy and method."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..contract.details import DETAILS
from ..contract.language import translatable, translated
from ..contract.legend import CANOPY, DEAD, NO_TREE_CODE, TREE, UNKNOWN, Legend, class_of
from ..contract.reporting import Reporter
from ..geo.grid import Geometries, Grid
from ..project.sources import MapSource, Overview
from ..reports.pages import write_page
from .assessment import Assessment
from .calibration import FIGURES
from .mapped_crowns import MappedCrowns
from .report_map import report_map
from .stand_table import M2_PER_HA
from .stands import Stands
from .tree_count import check_in_complete_areas

STANDS_TITLE, ACCURACY_TITLE = translatable("Stand report"), translatable("Accuracy report")
NEUTRAL = "#b9b9b9"
LISTED_STANDS = 100  # With more, the table by species is left to the workbook.
PLAIN_NAMES = {
    TREE: translatable("Tree, species not given"),
    UNKNOWN: translatable("Species unknown"),
    DEAD: translatable("Dead tree"),
    CANOPY: translatable("Canopy outside crowns"),
    NO_TREE_CODE: translatable("No tree"),
}
FIGURE_NAMES = {
    "stems_ha": translatable("Stems per ha"),
    "basal_area_m2_ha": translatable("Basal area (m²/ha)"),
    "volume_m3_ha": translatable("Volume (m³/ha)"),
    "biomass_t_ha": translatable("Biomass (t/ha)"),
    "carbon_t_ha": translatable("Carbon (t/ha)"),
    "mean_dbh_cm": translatable("Mean stem diameter (cm)"),
    "top_height_m": translatable("Top height (m)"),
}
WHOLE_NUMBERS = ("stems_ha", "volume_m3_ha", "biomass_t_ha", "carbon_t_ha")
PREDICTOR_NAMES = {
    "cover": translatable("cover"),
    "crown size": translatable("size"),
    "height": translatable("height"),
    "species": translatable("mapped class"),
    "appearance": translatable("colour and texture"),
}
STATUS_NAMES = {
    "predicted": translatable("As the model predicted"),
    "confirmed": translatable("Confirmed by a person or a field stem"),
    "corrected": translatable("Named or corrected by a person or a field stem"),
    "rejected": translatable("Rejected as no tree, and left out"),
}


@dataclass(frozen=True)
class Survey:
    """What a report tells of. It has stands, an assessment, or both."""

    source: MapSource
    details: Mapping[str, str]
    overview: Overview
    legend: Legend
    crowns: MappedCrowns | None = None
    stands: Stands | None = None
    accuracy: Assessment | None = None

    def name_of(self, code: str) -> str:
        entry = class_of(self.legend, code)
        name = entry.name if entry else code
        return (
            translated(PLAIN_NAMES[code])
            if code in PLAIN_NAMES and name.casefold() == code
            else name
        )

    def crowns_in(self, view: Grid) -> tuple[Geometries, NDArray[np.uint8]]:
        if not (crowns := self.crowns):
            return np.array([], object), np.array([], np.uint8)
        rows = crowns.trees[crowns.centres.query(view.outline(view.box))]
        return crowns.shapes[rows], crowns.ids[rows]


def _records(table: pd.DataFrame) -> list[dict[str, Any]]:
    return list(table.astype(object).where(table.notna(), None).to_dict("records"))


def _mapped_areas(stands: Stands) -> pd.DataFrame:
    rows = stands.rows.reset_index(drop=True)
    areas = rows["crown_area_m2"].mask(rows["species"].isin([CANOPY]), rows["other_canopy_m2"])
    hectares = areas.groupby(rows["species"]).sum() / M2_PER_HA
    return hectares.rename("area_ha").reset_index().assign(ci95_ha=0.0)


def _bars(areas: pd.DataFrame, legend: Legend) -> list[dict[str, Any]]:
    """Give a bar for each class of the canopy. Its `marks` are its length and its interval's ends."""
    table = areas[(areas["species"] != NO_TREE_CODE) & (areas["area_ha"] > 0)]
    longest = (table["area_ha"] + table["ci95_ha"]).max() or 1
    return [
        {
            **row,
            "colour": entry.colour if (entry := class_of(legend, row["species"])) else NEUTRAL,
            "share": 100 * row["area_ha"] / table["area_ha"].sum(),
            "marks": [max(0, row["area_ha"] + k * row["ci95_ha"]) / longest for k in (-1, 0, 1)],
        }
        for row in table.sort_values("area_ha", ascending=False).to_dict("records")
    ]


def _stand_values(stands: Stands) -> dict[str, Any]:
    """Give the tables, and as `overall` the means of all stands, weighted by their imaged area.

    The stands share one calibration, so their errors need not cancel out, and intervals are averaged.
    """
    totals, rows = stands.totals, stands.rows
    hectares = totals["imaged_ha"].fillna(totals["area_ha"])
    numbers = totals.select_dtypes("number").astype(float)
    overall = numbers.mul(hectares, axis=0).sum() / numbers.notna().mul(hectares, axis=0).sum()
    # A line may break between the species, but not between a species and its share.
    totals["composition_names"] = totals["composition_names"].str.replace(
        r"((?:^|, )\d+) ", "\\1\N{NO-BREAK SPACE}", regex=True
    )
    shown = totals.notna().any()
    shown["unimaged_ha"] &= totals["unimaged_ha"].max() >= 0.005
    figures = [
        {
            "name": name,
            "interval": interval,
            "decimals": 0 if name in WHOLE_NUMBERS else 1,
            "title": FIGURE_NAMES[name],
        }
        for name, interval, _ in FIGURES.values()
        if interval in totals and totals[name].notna().any()
    ]
    classes = [name for name in totals if name.startswith("stems_ha_dbh_")]
    return {
        "totals": _records(totals),
        "rows": _records(rows[rows["species"].notna()]) if len(totals) <= LISTED_STANDS else None,
        "overall": overall.to_dict()
        | {"hectares": hectares.sum(), "crowns": int(totals["crowns"].sum())},
        "has": set(totals.columns[shown]),
        "figures": figures,
        "classes": [(*name.split("_")[3:], overall[name]) for name in classes],
        "outside": stands.outside,
        "least_gap_m2": stands.least_gap_m2,
        "calibrated": stands.calibrated,
        "errors": _records(stands.calibrated.errors.query("species == ''"))
        if stands.calibrated
        else [],
    }


def write_report(path: Path, survey: Survey, reporter: Reporter) -> None:
    project, accuracy, stands = survey.source.project, survey.accuracy, survey.stands
    crowns_in = survey.crowns_in if survey.crowns else None
    write_page(
        path,
        "survey.html",
        heading=ACCURACY_TITLE if accuracy and not stands else STANDS_TITLE,
        title=survey.details.get("title"),
        details=[
            (label, survey.details[name])
            for name, label in DETAILS.items()
            if name != "title" and name in survey.details
        ],
        warnings=[],
        caveats=[message.text(**values) for message, values in accuracy.caveats]
        if accuracy
        else [],
        name_of=survey.name_of,
        figure_names=FIGURE_NAMES,
        predictor_names=PREDICTOR_NAMES,
        status_names=STATUS_NAMES,
        map=report_map(survey.overview, stands, survey.legend, project, crowns_in, reporter),
        mapped_classes=stands and _bars(_mapped_areas(stands), survey.legend),
        corrected_classes=_bars(accuracy.areas, survey.legend) if accuracy else [],
        stands=stands and _stand_values(stands),
        accuracy=accuracy,
        count=project and check_in_complete_areas(project, survey.overview.grid),
        models=sorted(set(map(str, survey.crowns.table["model"].dropna().unique())))
        if survey.crowns and not project and "model" in survey.crowns.table
        else [],
        made=project and project.provenance(),
    )
