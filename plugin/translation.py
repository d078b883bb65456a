"""All text that a user sees passes through here. `build.py translations` collects it."""

from __future__ import annotations

from collections.abc import Mapping

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QLocale, QTranslator

from ..mcrown_core.contract.messages import Message
from .resources import ROOT

CONTEXT = "MonoCrown"


def tr(text: str) -> str:
    return str(QCoreApplication.translate(CONTEXT, text))


def message_text(message: Message, values: Mapping[str, object]) -> str:
    return tr(message.value).format(**values)


def cancelled_text() -> str:
    return tr("Cancelled. Nothing was changed. A map or a training goes on where it stopped.")


def install_translator() -> QTranslator:
    """For QGIS's language. The caller keeps it alive, and removes it on unloading."""
    translator = QTranslator()
    if translator.load(QLocale(QgsApplication.locale()), "monocrown", "_", str(ROOT / "i18n")):
        QCoreApplication.installTranslator(translator)
    return translator
