"""`mcrown classify`."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.messages import Message
from ..contract.project import PREDICTED, VOUCHED
from ..contract.reporting import RefusalError, Reporter
from ..geo.heights import HeightFiles
from ..geo.trees import read_trees
from ..geo.vectors import making_room
from ..inference.crown_dataset import CrownDataset
from ..inference.pooling import base_species, trunk_features
from ..model.model import Model, start_model
from ..project.labels import has_review_fields, with_conditions
from ..project.layer_file import layer_outputs, write_crown_layer
from ..project.table import CONDITION_FIELDS, species_columns


def _evidence(
    survey: CrownDataset, model: Model, heights: HeightFiles, reporter: Reporter
) -> dict[int, NDArray[np.float32]]:
    """Each crown's species channels, as the map would average them."""
    if model.head is None:
        return survey.means(base_species(model, heights), reporter)
    weight, bias = (
        tensor.detach().cpu().numpy() for tensor in (model.head.weight, model.head.bias)
    )
    taught = survey.means(
        trunk_features(model, model.zoom), reporter, (0, 0.4), lambda mean: weight @ mean + bias
    )
    if len(model.legend) > len(bias):  # it keeps a class of its base
        base = survey.means(base_species(model, heights), reporter, (0.4, 1))
    else:
        base = dict.fromkeys(taught, np.zeros(len(model.card.legend), np.float32))
    return {row: np.concatenate([base[row], taught[row]]) for row in taught.keys() & base.keys()}


def _with_species(table: GeoDataFrame, predicted: pd.DataFrame, reporter: Reporter) -> GeoDataFrame:
    """Add the predictions, and lose nothing that the table holds."""
    predicted = predicted.reindex(table.index).assign(status=PREDICTED)
    if has_review_fields(table):
        table = with_conditions(table)
        predicted["status"] = table["status"]
        marked = table["condition"] != table["predicted_condition"]
        judged, fields = marked | table["status"].isin(VOUCHED), CONDITION_FIELDS[:2]
        predicted.loc[judged, fields] = table[fields]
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
    image_gsd: float | None,
    device: str,
    precision: str,
) -> dict[str, Any]:
    path = Path(output).resolve()
    outputs = layer_outputs(path)
    outputs.refuse_losses(path.name, inputs=[crowns, model, *input])
    table = read_trees(crowns, counted=False)
    survey = CrownDataset(input, image_gsd, table, crowns, path)
    loaded = start_model(model, device, precision, reporter)
    evidence = _evidence(survey, loaded, HeightFiles(height, terrain), reporter)
    if not evidence:
        raise RefusalError(Message.NONE_IMAGED, path=crowns)
    if len(evidence) < len(table):
        reporter.warn(Message.NOT_CLASSIFIED, count=len(table) - len(evidence), total=len(table))
    probabilities = loaded.species(np.stack(list(evidence.values())))
    predicted = species_columns(probabilities, loaded.legend, loaded.name).set_axis(list(evidence))
    table = _with_species(table, predicted, reporter)
    reporter.progress(Message.WRITING, 1)
    with outputs.staged() as stage:
        write_crown_layer(table, stage / path.name, loaded.legend)
    reporter.note(Message.CLASSIFIED, crowns=len(evidence), path=path)
    return {"output": str(path), "crowns": len(evidence)}
