"""The manual's links, control names and commands agree with the product."""

import ast
import re
import shlex
from pathlib import Path

from mcrown_core.cli import main

ROOT = Path(__file__).parents[2]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in (*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md"))
}
MEASUREMENTS = ("accuracy.md", "models.md", "speed.md")  # Their bold type marks figures.


def anchors(page):
    headings = re.findall(r"^#+ (.+)", PAGES[page], re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_every_page_and_picture_is_linked():
    linked = set()
    for page, text in PAGES.items():
        for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / name).resolve() if name else page
            assert target.is_file(), f"{page.name} links to {name}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to {name}#{anchor}"
            linked.add(target)
    assert {path for path in (ROOT / "docs").rglob("*") if path.is_file()} <= linked


def test_every_name_in_bold_is_a_text_of_the_plugin():
    sources = (*(ROOT / "plugin").rglob("*.py"), *(ROOT / "mcrown_core" / "contract").rglob("*.py"))
    texts = {
        node.value
        for source in sources
        for node in ast.walk(ast.parse(source.read_bytes()))
        if isinstance(node, ast.Constant)
    }
    names = {
        (page.name, " ".join(name.split()))
        for page, text in PAGES.items()
        if page.parent.name != "development" and page.name not in MEASUREMENTS
        for name in re.findall(r"\*\*([A-Z][^*]*)\*\*", text)
    }
    assert names
    assert not sorted((page, name) for page, name in names if name not in texts)


def test_every_example_command_is_understood():
    commands = re.findall(r"(?:`| {4})mcrown ([a-z]+ [^`\n]* -o [^`\n]+)", "".join(PAGES.values()))
    assert commands
    for job, *arguments in map(shlex.split, commands):
        main.commands[job].make_context(job, arguments)
