"""A form's values as plain data, which stay right when the QGIS project's folder is moved."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from qgis.core import QgsProject

from ...mcrown_core.contract.details import DETAILS
from ...mcrown_core.contract.jobs import Parameter
from .fields import LAYER_FILTERS, STORAGE
from .job_form import JobForm


def _saved_parameters(form: JobForm) -> list[Parameter]:
    """The output follows the map's folder, and the report's details are kept in the map itself."""
    names = form.rows.keys() - {"output", *DETAILS}
    return [parameter for parameter in form.job.parameters if parameter.name in names]


def saved_form(form: JobForm) -> dict[str, Any]:
    """The values that differ from their defaults, with a layer as its id."""
    saved = {}
    for parameter in _saved_parameters(form):
        value = form.fields[parameter.name].value()
        if value is None or value == parameter.default:
            continue
        if parameter.kind in LAYER_FILTERS:
            value = value.id()
        elif parameter.kind in STORAGE:
            value = QgsProject.instance().writePath(value)
        saved[parameter.name] = value
    return saved


def restore_form(form: JobForm, saved: Mapping[str, Any]) -> None:
    """A rare setting that has a value is shown, so that nothing unseen decides a result."""
    for parameter in _saved_parameters(form):
        value = saved.get(parameter.name, parameter.default)
        if value and parameter.kind in LAYER_FILTERS:
            value = QgsProject.instance().mapLayer(value)
        elif value and parameter.kind in STORAGE:
            value = QgsProject.instance().readPath(value)
        form.fields[parameter.name].set(value)
        if parameter.name in saved:
            form.show_setting(parameter.name)
