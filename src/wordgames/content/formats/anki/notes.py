"""Anki's notes, from a text export or a package: clozes, or a question and its answer."""

import re
from collections.abc import Iterable
from itertools import takewhile

from wordgames.content.formats.anki.htmltext import html_text
from wordgames.content.formats.marks import (
    OPEN,
    check_source,
    mark_clozes,
    question,
    text_and_gaps,
    unwrapped,
)
from wordgames.content.formats.model import CardError
from wordgames.engine.quiz.passage import Passage
from wordgames.engine.text import one_line
from wordgames.errors import WordgamesError

_SOUND = r"\[sound:[^\[\]]*\]"
_LOST_CLOZE = "[...]"


def note_passage(fields: list[str], is_html: bool, swap: bool) -> Passage:
    """Return the passage of a note. Without clozes it asks for the back; with `swap`, the front."""
    check_source(sum(map(len, fields)))
    texts = [_text(field, is_html) for field in fields]
    clozed = [place for place, text in enumerate(texts) if OPEN in text]
    if clozed:
        marked, extras = "\n".join(texts[place] for place in clozed), texts[clozed[-1] + 1 :]
    else:
        front, back, *extras = [*texts, "", ""]
        if not front or not back:
            raise CardError(f"it has no cloze, and no text on its {'back' if front else 'front'}")
        marked = question(back, front) if swap else question(front, back)
    if f"{OPEN}image-occlusion:" in marked:
        raise CardError("its blanks are parts of a picture")
    return Passage(*text_and_gaps(marked), note=one_line(next(filter(None, extras), "")))


def deck_title(names: Iterable[str]) -> str:
    """Return the deck that holds all the Anki decks with these names, or "" if there is none."""
    paths = [name.split("::") for name in set(names)]
    shared = takewhile(lambda parts: len(set(parts)) == 1, zip(*paths, strict=False))
    title = one_line(": ".join(parts[0] for parts in shared))
    return "" if title == "Default" else title


def check_not_cards_export(sides: Iterable[tuple[str, str]]) -> None:
    """Refuse these fronts and backs if they are cloze cards as Anki shows them, not notes."""
    for front, back in sides:
        if _LOST_CLOZE not in front:
            continue
        around = max((part.strip() for part in html_text(front).split(_LOST_CLOZE)), key=len)
        if len(around) > 1 and around in html_text(back):
            raise WordgamesError(
                "this is an Anki export of Cards, which has lost its blanks."
                ' Export the deck again as "Notes in Plain Text".'
            )


def _text(field: str, is_html: bool) -> str:
    """Return a field as marked text. Clozes come first, as an entity may spell their colons."""
    marked = mark_clozes(field) if "{{" in field else field
    if "[" in marked:
        marked = re.sub(_SOUND, "", marked)
    return html_text(marked) if is_html else unwrapped(marked)
