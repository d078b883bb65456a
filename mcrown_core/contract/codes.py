"""What makes two typed codes the same. Tables, layers, legends and the panel all ask here."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

# What people, R and spreadsheets write in a cell that has no value. "Na" can be a real code.
PLACEHOLDER = re.compile(
    r"NA|na|(?i:#?n[./] ?[ad]\.?|k\. ?a\.|nan|<?null>?|none|<na>|#nv|#[a-z/0]+[!?])"
    r"|[-\N{EN DASH}\N{EM DASH}./?]*|无"
)
_INVISIBLE = dict.fromkeys(map(ord, "\0\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def tidy_text(typed: str) -> str:
    """The text with single plain spaces, and without invisible characters."""
    return " ".join(unicodedata.normalize("NFC", typed).translate(_INVISIBLE).split())


def tidy_name(typed: str) -> str:
    """Tidy text, in which a whole number has lost the decimals that a spreadsheet gave it."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", tidy_text(typed))


def tidy_code(typed: str) -> str:
    """The code as it is stored, or "" for a placeholder such as N/A."""
    code = tidy_name(typed)
    return "" if PLACEHOLDER.fullmatch(code) else code


@lru_cache(maxsize=4096)
def code_key(code: str) -> str:
    """Two codes are the same if their keys are. Case, letter width and leading zeros do not count."""
    key = tidy_name(unicodedata.normalize("NFKC", code)).casefold()
    return re.sub(r"^0+(?=\d+$)", "", key)


def plain_word(text: str) -> str:
    """Without case, accents, spaces or punctuation, to look up a heading or a word in a list."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text).casefold())
