"""What the product says and shows must suit a forester in the panel, in any language."""

import re
from itertools import combinations

import numpy as np
import pytest
from skimage.color import deltaE_ciede2000, rgb2lab

from mcrown_core.cli import with_options
from mcrown_core.contract.jobs import JOBS, QUOTED
from mcrown_core.contract.legend import DEAD_CLASS, PALETTE
from mcrown_core.contract.messages import Message

DECLARED = [*JOBS.values(), *(each for job in JOBS.values() for each in job.parameters)]
NAMES = {getattr(each, "label", None) or getattr(each, "title", "") for each in DECLARED}


def test_no_text_names_a_command_line_option():
    texts = [*(message.value for message in Message), *(each.help for each in DECLARED)]
    assert [text for text in texts if re.search(r"--\w|mcrown \w", text)] == []


def test_messages_quote_only_settings_and_jobs_that_exist():
    quoted = {name for message in Message for name in QUOTED.findall(message.value)}
    assert "Terrain model" in quoted
    assert quoted - NAMES == set()


def test_the_command_line_adds_the_running_jobs_own_option():
    text = Message.STEMS_ELSEWHERE.text(path="stems.csv")
    assert with_options(text, JOBS["stems"]).endswith("” (--crs).")
    assert with_options(text, JOBS["stands"]).endswith("” (--stems-crs).")
    assert "(mcrown doctor)" in with_options(Message.GPU_UNUSED.text(), JOBS["map"])


# Machado, Oliveira and Fernandes (2009), at full severity. The matrices act on linear RGB.
EYES = {
    "normal": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
FOLIAGE = ("#1e321e", "#46642d", "#7d9b50")  # in shade, in daylight and in full sun


def difference(first, second, eye):
    """CIEDE2000 as that eye sees it. About 2 can just be seen, and 10 is plain at a glance."""
    linear = (np.array([list(bytes.fromhex(each[1:])) for each in (first, second)]) / 255) ** 2.2
    seen = (linear @ np.transpose(EYES[eye])).clip(0, 1) ** (1 / 2.2)
    return deltaE_ciede2000(*rgb2lab(seen))


@pytest.mark.parametrize("eye", EYES)
def test_species_colours_differ_from_each_other_and_from_foliage(eye):
    colours = (DEAD_CLASS.colour, *PALETTE)
    pairs = [*combinations(colours, 2), *((each, leaf) for each in colours for leaf in FOLIAGE)]
    assert [pair for pair in pairs if difference(*pair, eye) < 10] == []
