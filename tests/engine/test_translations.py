import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest

from mcrown_core.contract.jobs import QUOTED
from mcrown_core.contract.language import FOLDER, catalogue_name, read_catalogue
from mcrown_core.contract.messages import Message


def placeholders(text):
    return sorted(
        {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}
    )


def test_the_template_lists_todays_texts():
    code = "from tooling.translations import *; exit(catalogue(TEMPLATE) != TEMPLATE.read_bytes())"
    done = subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=False)
    assert done.returncode == 0, "run: build.py translations"


@pytest.mark.parametrize("locale", ["de", "es_MX", "zh_CN"])
def test_each_language_has_every_text_with_its_placeholders(locale):
    path = FOLDER / f"{catalogue_name(locale)}.ts"
    texts = read_catalogue(path)
    assert [
        source for source in read_catalogue(FOLDER / "monocrown.ts") if not texts.get(source)
    ] == []
    assert [
        text for source, text in texts.items() if placeholders(text) != placeholders(source)
    ] == []
    assert "Model-translated" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("locale", ["de", "es_MX", "zh_CN"])
def test_a_setting_is_quoted_by_its_translated_label_so_that_the_panel_can_show_it(locale):
    texts = read_catalogue(FOLDER / f"{catalogue_name(locale)}.ts")
    assert [
        (texts[message.value], texts[label])
        for message in Message
        for label in QUOTED.findall(message.value)
        if texts[label] not in QUOTED.findall(texts[message.value])
    ] == []
