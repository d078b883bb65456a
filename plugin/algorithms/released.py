"""Letting go of the loaded layers whose files a job will replace."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from qgis.core import QgsDataProvider, QgsVectorLayer
from qgis.PyQt import sip

from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.reporting import RefusalError
from ..layers import layers_of
from ..main_thread import on_main_thread


@contextmanager
def released(files: list[Path]) -> Iterator[None]:
    """Windows cannot replace an open file, and elsewhere QGIS would go on showing the old one."""

    def point_at(sources: dict[Any, str]) -> None:
        for layer, source in sources.items():
            if not sip.isdeleted(layer):
                options = QgsDataProvider.ProviderOptions()
                layer.setDataSource(source, layer.name(), layer.providerType(), options)
                layer.triggerRepaint()

    def release() -> dict[Any, str]:
        loaded = {layer: file for file in files for layer in layers_of(file)}
        for layer, file in loaded.items():
            if isinstance(layer, QgsVectorLayer) and layer.isModified():
                raise RefusalError(Message.PROJECT_IN_USE, path=file)
        sources = {layer: layer.source() for layer in loaded}
        point_at(dict.fromkeys(sources, ""))
        return sources

    sources = on_main_thread(release) if files else {}
    try:
        yield
    finally:
        if sources:
            on_main_thread(lambda: point_at(sources))
