"""`mcrown classify`."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from geopandas import GeoDataFrame

from ..contract.legend import DEAD
from ..contract.messages import Message
from ..contract.project import PREDICTED, VOUCHED
from ..contract.reporting import RefusalError, Reporter
from ..geo.heights import HeightFiles
from ..geo.trees import read_trees
from ..geo.vectors import making_room
from ..inference.crown_dataset import CrownDataset
from ..model.model import start_model
from ..project.labels import has_review_fields, with_conditions
from ..project.layer_file import layer_outputs, write_crown_layer
from ..project.table import CONDITION_FIELDS, species_columns, with_taught_conditions


def _with_species(table: GeoDataFrame, predicted: pd.DataFrame, reporter: Reporter) -> GeoDataFrame:
    """Add the predictions, and lose nothing that the table holds."""
    predicted = predicted.reindex(table.index).assign(status=PREDICTED)
    if has_review_fields(table):
        table = with_conditions(table)
        predicted["status"] = table["status"]
        marked = table["condition"] != table["predicted_condition"]
        dead = table["condition"].isin([DEAD]) | predicted["condition"].isin([DEAD])
        judged, fields = marked | (table["status"].isin(VOUCHED) & dead), CONDITION_FIELDS[:2]
        predicted[fields] = predicted[fields].mask(judged, table[fields], axis=0)
        predicted["species"] = predicted["species"].where(
            predicted["status"] == PREDICTED, table["species"]
        )
        return table.assign(**predicted)
    return making_room(table, predicted.columns, reporter).assign(**predicted)


def classify(
    reporter: Reporter,
    *,
    input: list[str],
    crowns: str,
    model: str,
    output: str,
    height: str | None,
    terrain: str | None,
    height_unit: str | None,
    height_kind: str | None,
    image_gsd: float | None,
    device: str,
    precision: str,
) -> dict[str, Any]:
    path = Path(output).resolve()
    outputs = layer_outputs(path)
    outputs.refuse_losses(path.name, inputs=[crowns, model, *input])
    table = read_trees(crowns, counted=False)
    dataset = CrownDataset(input, image_gsd, table, crowns, path)
    loaded = start_model(model, device, precision, reporter)
    heights = HeightFiles(height, terrain, height_unit, height_kind)
    features = dataset.features(loaded, reporter, heights=heights)
    if not features:
        raise RefusalError(Message.NONE_IMAGED, path=crowns)
    if len(features) < len(table):
        reporter.warn(Message.NOT_CLASSIFIED, count=len(table) - len(features), total=len(table))
    rows = np.stack(list(features.values()))
    predicted = species_columns(loaded.species(rows), loaded.legend, loaded.name).set_axis(
        list(features)
    )
    predicted = with_taught_conditions(predicted, loaded.conditions(rows), loaded.condition_codes)
    table = _with_species(table, predicted, reporter)
    reporter.progress(Message.WRITING, 1)
    with outputs.staged() as stage:
        write_crown_layer(table, stage / path.name, loaded.legend)
    reporter.note(Message.CLASSIFIED, crowns=len(features), path=path)
    return {"output": str(path), "crowns": len(features)}
