"""Judge a typed answer: right, close or wrong."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import partial
from itertools import product, starmap, takewhile
from operator import eq
from typing import Literal

from wordgames.engine.letters import unaccented
from wordgames.engine.quiz.notation import plain_notation, turkish_lower, unpointed

_PLAIN_MARKS = str.maketrans("‘’‚‛ʼ′“”„‟«»‐‑‒–—―−", "''''''" + '""""""' + "-------")
_NUMBER = r"[+-]?(([0-9]{1,3}(,[0-9]{3})+|[0-9]+)(\.[0-9]+)?|\.[0-9]+)"
_CLOSING_MARKS = r"(?<=[^\W\d_])[.?!]+$|(?<=\d)\.$"
_ONE_EDIT_FROM = 4
_TWO_EDITS_FROM = 10
_MOST_EDITS = 2
_SWAP = 2

Verdict = Literal["right", "close", "wrong"]


def normalise(text: str, strict_case: bool = False, ignore_accents: bool = False) -> str:
    """Return the form in which two answers are equal exactly when they are the same answer.

    Stored cards are numbered by this form, so what else counts as right belongs in `_forms`.
    """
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
    lenient: bool = True,
) -> Verdict:
    """Return "right", "close" or "wrong" for the typed text; `others` answer other blanks.

    A `lenient` judge also takes other ways of writing the same thing, such as H2O for H₂O.
    """
    forms = partial(_forms, strict_case=strict_case, ignore_accents=ignore_accents, lenient=lenient)
    given = forms(typed)
    pairs = [pair for answer in answers for pair in product(given, forms(answer))]
    if any(starmap(_same, pairs)):
        return "right"
    if any(given & forms(other) for other in others):
        return "wrong"
    lacks_marks = lenient and any(unpointed(one) == unpointed(other) for one, other in pairs)
    return "close" if lacks_marks or any(starmap(_close, pairs)) else "wrong"


def is_between(typed: str, bounds: Iterable[str]) -> bool:
    """Return whether the typed text is a number from the first of two bounds to the second."""
    value = _value(normalise(plain_notation(typed)))
    limits = [limit for limit in map(_value, bounds) if limit is not None]
    return value is not None and bool(limits) and min(limits) <= value <= max(limits)


def _forms(text: str, strict_case: bool, ignore_accents: bool, lenient: bool) -> set[str]:
    """Return the normalised forms of the text; two answers are the same if they share one."""
    spellings = {text}
    if lenient:
        plain = unpointed(plain_notation(text)) if ignore_accents else plain_notation(text)
        spellings.add(plain)
        if not strict_case:
            spellings.add(turkish_lower(plain))
    return {normalise(spelling, strict_case, ignore_accents) for spelling in spellings}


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
