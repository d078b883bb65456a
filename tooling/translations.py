"""Collect the text that users see, for Qt Linguist."""

from __future__ import annotations

import ast
from xml.etree import ElementTree

from . import ROOT

MARKERS = ("tr", "translatable")
TEMPLATE = ROOT / "i18n" / "monocrown.ts"


def literals() -> list[str]:
    """Qt's own extractor would miss the contract's text, which may not import Qt."""
    files = (
        file
        for folder in ("plugin", "mcrown_core/contract")
        for file in (ROOT / folder).rglob("*.py")
    )
    calls = (
        node
        for file in files
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call)
    )
    marked = (
        call.args[0]
        for call in calls
        if isinstance(call.func, ast.Name) and call.func.id in MARKERS
    )
    return sorted({str(text.value) for text in marked if isinstance(text, ast.Constant)})


def template() -> bytes:
    root = ElementTree.Element("TS", version="2.1", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "MonoCrown"
    for text in literals():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        ElementTree.SubElement(message, "translation", type="unfinished")
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def update() -> None:
    """Write i18n/monocrown.ts, the template for translators."""
    TEMPLATE.write_bytes(template())
    print(f"Wrote {TEMPLATE}")
