"""What the status of a field stem says: that it is alive, dead, or no longer standing.

A status counts by its whole value, so "not dead" and "Live, dead top" are alive. A value that is
not listed here is never guessed. The user says what it means, in the form that `answers_in` reads.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from .codes import code_key, plain_word, tidy_code, tidy_name
from .legend import ALIVE, DEAD
from .messages import Message
from .reporting import RefusalError

GONE = "gone"  # felled or fallen
MEANINGS = (ALIVE, DEAD, GONE)
OTHERS = "*"  # in an answer, it stands for every value that is neither known nor answered
SEPARATOR = ";"

_WORDS = {
    ALIVE: (
        "alive; live; living; live tree; healthy; not dead; vital; normal; good; fair; poor; "
        "damaged; diseased; sick; stressed; declining; dying; leaning; suppressed; dead top; "
        "live, dead top; live, broken top; live, other damage; live, insect damaged; "
        "live, disease damaged; live, physically damaged; live, broken bole; "
        "lebend; lebendig; nicht tot; gesund; geschädigt; absterbend; wipfeldürr; "
        "vivo; viva; sano; sana; no muerto; enfermo; dañado; vivant; "
        "活; 活立木; 存活; 成活; 健康; 正常; 未枯死; 枯梢; 濒死"
    ),
    DEAD: (
        "dead; dead tree; standing dead; dead standing; snag; dead, broken bole; "
        "tot; abgestorben; stehend tot; Totholz stehend; muerto; muerta; muerto en pie; mort; "
        "死; 死亡; 枯死; 枯立; 枯立木; 枯死木"
    ),
    GONE: (
        "gone; felled; cut; harvested; removed; stump; fallen; downed; windthrown; dead fallen; "
        "fallen dead; lost, presumed dead; gefällt; entnommen; liegend; Stubben; "
        "talado; cortado; caído; tocón; 采伐; 已伐; 伐桩; 倒木; 枯倒木"
    ),
}
_KNOWN = {plain_word(word): meaning for meaning in MEANINGS for word in _WORDS[meaning].split(";")}
# These letters are only clear among themselves. Beside C and S, a D is a dominant tree.
_LETTERS = {"l": ALIVE, "a": ALIVE, "d": DEAD}


def _key(value: str) -> str:
    """A value cannot hold the separator in an answer."""
    return code_key(value.replace(SEPARATOR, ",").replace("\N{FULLWIDTH SEMICOLON}", ","))


def answers_text(answers: Mapping[str, str]) -> str:
    return f"{SEPARATOR} ".join(f"{value}={meaning}" for value, meaning in answers.items())


def answers_in(text: str | None) -> dict[str, str]:
    """From text such as "1=alive; 2=dead; 3=gone"."""
    answers = {}
    for part in (text or "").replace("\N{FULLWIDTH SEMICOLON}", SEPARATOR).split(SEPARATOR):
        value, _, meaning = part.replace("\N{FULLWIDTH EQUALS SIGN}", "=").rpartition("=")
        if value.strip() and (known := _KNOWN.get(plain_word(meaning))):
            answers[tidy_name(value)] = known
        elif part.strip():
            raise RefusalError(Message.STATUS_ANSWER, value=part.strip())
    return answers


def meanings_of(values: Iterable[str], answers: str | None, path: object) -> dict[str, str]:
    """The meaning of each value that is not blank. Refuses, listing those that are not known."""
    given = {_key(value): meaning for value, meaning in answers_in(answers).items()}
    values = sorted(value for value in set(values) if tidy_code(value) or _key(value) in given)
    words = _LETTERS if set(map(code_key, values)) <= _LETTERS.keys() else _KNOWN
    meanings = {
        value: given.get(_key(value))
        or ("?" not in value and words.get(plain_word(value)))
        or given.get(OTHERS, "")
        for value in values
    }
    unknown = {_key(v): tidy_name(v).replace(SEPARATOR, ",") for v in values if not meanings[v]}
    if unknown:
        shown = list(unknown.values())[:40]
        raise RefusalError(
            Message.STATUS_UNKNOWN,
            path=path,
            values=f"{SEPARATOR} ".join(shown),
            example=answers_text(dict(zip(shown, MEANINGS))),
        )
    return meanings
