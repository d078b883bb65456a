"""Collect the text that users see into i18n/*.ts, for Qt Linguist, and compile those for Qt."""

from __future__ import annotations

import ast
import re
import struct
from pathlib import Path
from xml.etree import ElementTree

from mcrown_core.contract.language import read_catalogue

from . import ROOT

MARKERS = ("tr", "translatable", "translated")
CONTEXT = "MonoCrown"
TEMPLATE = ROOT / "i18n" / "monocrown.ts"
NOTICE = " Model-translated: no native speaker has checked it. "
QM_MAGIC = bytes.fromhex("3c b8 64 18 ca ef 9c 95 cd 21 1c bf 60 a1 bd dd")


def catalogues() -> list[Path]:
    return sorted(TEMPLATE.parent.glob("monocrown_*.ts"))


def literals() -> list[str]:
    """Collect every translatable text. Qt's own extractor would miss the engine's and the reports'."""
    folders = (ROOT / "plugin", ROOT / "mcrown_core")
    nodes = (
        node
        for f in folders
        for file in f.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
    )
    marked = (
        node.args[0]
        for node in nodes
        if isinstance(node, ast.Call)
        and isinstance(node.func, ast.Name)
        and node.func.id in MARKERS
    )
    texts = {str(text.value) for text in marked if isinstance(text, ast.Constant)}
    for page in (ROOT / "mcrown_core").rglob("*.html"):
        texts |= set(re.findall(r'\btr\("([^"]+)"', page.read_text(encoding="utf-8")))
    return sorted(texts)


def catalogue(path: Path) -> bytes:
    """The file for today's texts, with the translations that it has."""
    language = path.stem.partition("_")[2]
    known = read_catalogue(path) if language else {}
    root = ElementTree.Element("TS", version="2.1", sourcelanguage="en")
    if language:
        root.set("language", language)
        root.append(ElementTree.Comment(NOTICE))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text in literals():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _elf_hash(data: bytes) -> int:
    value = 0
    for byte in data:
        value = (value << 4) + byte & 0xFFFFFFFF
        value = (value ^ (value & 0xF0000000) >> 24) & 0x0FFFFFFF
    return value or 1


def compiled(path: Path) -> bytes:
    """Qt's .qm form, as lrelease writes it. Packaging must work on a computer without Qt."""

    def tagged(tag: int, data: bytes) -> bytes:
        return struct.pack(">BI", tag, len(data)) + data

    index, messages = [], b""
    for source, translation in read_catalogue(path).items():
        if translation:
            index.append((_elf_hash(source.encode()), len(messages)))
            parts = (
                (3, translation.encode("utf-16-be")),
                (8, b""),
                (6, source.encode()),
                (7, CONTEXT.encode()),
            )
            messages += b"".join(tagged(*part) for part in parts) + b"\x01"
    hashes = b"".join(struct.pack(">II", *entry) for entry in sorted(index))
    return QM_MAGIC + tagged(0x42, hashes) + tagged(0x69, messages)


def compile_into(folder: Path) -> None:
    for path in catalogues():
        (folder / path.with_suffix(".qm").name).write_bytes(compiled(path))


def update() -> None:
    """Bring i18n/*.ts up to date with the code, and compile them."""
    for path in (TEMPLATE, *catalogues()):
        path.write_bytes(catalogue(path))
        print(
            f"{path.name}: {sum(not text for text in read_catalogue(path).values())} to translate"
        )
    compile_into(TEMPLATE.parent)
