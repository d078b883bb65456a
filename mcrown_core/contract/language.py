"""Translations where there is no Qt: for the engine's terminal and reports, and for styles."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from xml.etree import ElementTree  # nosec B405 - only our own files

LANGUAGE = "MCROWN_LANGUAGE"  # such as de, es_MX or zh_Hans. The plugin sets it to QGIS's
_PACKAGE = Path(__file__).parents[1]
# The translations lie inside the package in a wheel, and beside it in the plugin.
FOLDER = _PACKAGE / "i18n" if (_PACKAGE / "i18n").is_dir() else _PACKAGE.parent / "i18n"
_spoken = [os.environ.get(LANGUAGE, "")]


def read_catalogue(path: Path) -> dict[str, str]:
    messages = ElementTree.parse(path).iter("message")  # nosec B314
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def catalogue_name(language: str) -> str:
    """Name a locale's file of translations. Traditional Chinese does not get the simplified one."""
    code, _, variant = language.replace("-", "_").partition("_")
    traditional = variant.startswith(("Hant", "TW", "HK", "MO"))
    return "monocrown_" + ("zh_Hans" if code == "zh" and not traditional else code)


@cache
def _catalogue(language: str) -> dict[str, str]:
    path = FOLDER / f"{catalogue_name(language)}.ts"
    return read_catalogue(path) if path.is_file() else {}


def speak(language: str) -> None:
    _spoken[0] = language


def translated(text: str) -> str:
    return _catalogue(_spoken[0]).get(text) or text


def translatable(text: str) -> str:
    """Mark a literal for extraction. The plugin translates it when it is shown."""
    return text
