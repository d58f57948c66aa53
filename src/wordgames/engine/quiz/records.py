"""A passage as plain lists, for storing and sharing, and the keys that identify it."""

from typing import Any

from wordgames.engine.quiz.blanks import Blank
from wordgames.engine.quiz.passage import Gap, Passage
from wordgames.engine.rng import digest
from wordgames.engine.text import clean

PassageRecord = list[Any]


def passage_record(passage: Passage) -> PassageRecord:
    """Return the passage as lists that JSON can hold. Stores and codes rely on this layout."""
    gaps = [[gap.start, gap.end, gap.answers[1:], gap.hint] for gap in passage.gaps]
    rules = [passage.strict_case, passage.ignore_accents]
    return [passage.text, gaps, passage.level, passage.note, *rules]


def passage_from(record: PassageRecord) -> Passage:
    """Return the passage of a record, which may be a stranger's; raise if it is malformed."""
    text, gaps, level, note, strict_case, ignore_accents = record
    if clean(text) != text:
        raise ValueError("the text has control characters")
    made = tuple(
        Gap(start, end, (text[start:end], *map(clean, others)), clean(hint))
        for start, end, others, hint in gaps
    )
    return Passage(text, made, clean(level), clean(note), bool(strict_case), bool(ignore_accents))


def passage_key(passage: Passage) -> str:
    """Return a key that changes only when the passage's text or the places of its gaps do."""
    return f"{digest(passage.text, *(f'{gap.start}-{gap.end}' for gap in passage.gaps)):016x}"


def card_key(passage: Passage, blank: Blank) -> str:
    """Return a key for one blank that survives changes to hints, notes and the other blanks."""
    return f"{digest(passage.text, blank.answer):016x}"
