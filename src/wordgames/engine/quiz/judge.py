"""Judge a typed answer: right, close or wrong."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from itertools import takewhile
from operator import eq
from typing import Literal

from wordgames.engine.letters import unaccented

_PLAIN_MARKS = str.maketrans("‘’‚‛ʼ′“”„‟«»‐‑‒–—―−", "''''''" + '""""""' + "-------")
_NUMBER = r"[+-]?(([0-9]{1,3}(,[0-9]{3})+|[0-9]+)(\.[0-9]+)?|\.[0-9]+)"
_CLOSING_MARKS = r"(?<=[^\W\d_])[.?!]+$|(?<=\d)\.$"
_ONE_EDIT_FROM = 4
_TWO_EDITS_FROM = 10
_MOST_EDITS = 2
_SWAP = 2

Verdict = Literal["right", "close", "wrong"]


def normalise(text: str, strict_case: bool = False, ignore_accents: bool = False) -> str:
    """Return the form in which two answers are equal exactly when they are the same answer."""
    visible = "".join(character for character in text if unicodedata.category(character) != "Cf")
    text = " ".join(unicodedata.normalize("NFC", visible).translate(_PLAIN_MARKS).split())
    text = re.sub(_CLOSING_MARKS, "", text)
    if ignore_accents:
        text = "".join(map(unaccented, text))
    return text if strict_case else text.casefold()


def judge(
    typed: str,
    answers: Iterable[str],
    others: Iterable[str] = (),
    *,
    strict_case: bool = False,
    ignore_accents: bool = False,
) -> Verdict:
    """Return "right", "close" or "wrong" for the typed text; `others` answer other blanks."""
    given = normalise(typed, strict_case, ignore_accents)
    wanted = [normalise(answer, strict_case, ignore_accents) for answer in answers]
    if any(_same(given, answer) for answer in wanted):
        return "right"
    if any(given == normalise(other, strict_case, ignore_accents) for other in others):
        return "wrong"
    return "close" if any(_close(given, answer) for answer in wanted) else "wrong"


def _value(text: str) -> Decimal | None:
    """Return the number that the text is, or None."""
    return Decimal(text.replace(",", "")) if re.fullmatch(_NUMBER, text) else None


def _same(given: str, answer: str) -> bool:
    """Return whether two normalised answers are equal as text or as numbers."""
    return given == answer or (_value(given) is not None and _value(given) == _value(answer))


def _close(given: str, answer: str) -> bool:
    """Return whether a normalised answer is only a slip away from the wanted one."""
    numeric = _value(given) is not None or _value(answer) is not None
    if numeric or re.findall(r"\d+", given) != re.findall(r"\d+", answer):
        return False
    if _bare(given) and _bare(given) == _bare(answer):
        return True
    if len(answer) >= _TWO_EDITS_FROM:
        return _within(given, answer, _MOST_EDITS)
    return len(answer) >= _ONE_EDIT_FROM and _within(given, answer, 1)


def _bare(text: str) -> str:
    """Return the text without accents, hyphens or spaces."""
    return "".join(unaccented(character) for character in text if character not in "- ")


def _within(one: str, other: str, edits: int) -> bool:
    """Return whether so many insertions, deletions, changes or swaps turn one text into the other."""
    shared = sum(takewhile(bool, map(eq, one, other)))
    one, other = one[shared:], other[shared:]
    if not one or not other:
        return len(one + other) <= edits
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:_SWAP] == other[:_SWAP][::-1]:
        rests.append((one[_SWAP:], other[_SWAP:]))
    return edits > 0 and any(_within(*rest, edits - 1) for rest in rests)
