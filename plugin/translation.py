"""All text that a user sees passes through here. `build.py translations` collects it."""

from __future__ import annotations

from collections.abc import Mapping

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QTranslator

from ..mcrown_core.contract.language import catalogue_name, speak
from ..mcrown_core.contract.messages import Message
from .resources import ROOT

CONTEXT = "MonoCrown"


def tr(text: str) -> str:
    return str(QCoreApplication.translate(CONTEXT, text))


def message_text(message: Message, values: Mapping[str, object]) -> str:
    return tr(message.value).format(**values)


def cancelled_text() -> str:
    return tr("Cancelled. A map, a training or a set-up goes on from here when you start it again.")


def install_translator() -> QTranslator:
    """For QGIS's language. The caller keeps it alive, and removes it on unloading."""
    speak(QgsApplication.locale())
    translator = QTranslator()
    if translator.load(str(ROOT / "i18n" / f"{catalogue_name(QgsApplication.locale())}.qm")):
        QCoreApplication.installTranslator(translator)
    return translator
