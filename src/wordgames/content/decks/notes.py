"""Anki's notes, from a text export or a package: clozes, or a question and its answer."""

import re
from collections.abc import Iterable
from itertools import takewhile

from wordgames.content.decks.cloze import mark_clozes
from wordgames.content.decks.htmltext import html_text
from wordgames.content.decks.marks import OPEN, check_source, question, text_and_gaps
from wordgames.content.decks.model import CardError
from wordgames.content.decks.spacing import unwrapped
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
        marked = _question(front, back, swap)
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
    if any(_shows_a_cloze(front, back) for front, back in sides):
        raise WordgamesError(
            "this is an Anki export of Cards, which has lost its blanks."
            ' Export the deck again as "Notes in Plain Text".'
        )


def _shows_a_cloze(front: str, back: str) -> bool:
    """Return whether the back repeats the front, with something in place of `[...]`."""
    if _LOST_CLOZE not in front:
        return False
    around = [part.strip() for part in html_text(front).split(_LOST_CLOZE)]
    longest = max(around, key=len)
    return len(longest) > 1 and longest in html_text(back)


def _question(front: str, back: str, swap: bool) -> str:
    """Return the marked text that asks for the back, or with `swap` for the front."""
    if not front or not back:
        raise CardError(f"it has no cloze, and no text on its {'back' if front else 'front'}")
    return question(back, front) if swap else question(front, back)


def _text(field: str, is_html: bool) -> str:
    """Return a field as marked text. Clozes come first, as an entity may spell their colons."""
    marked = mark_clozes(field) if "{{" in field else field
    if "[" in marked:
        marked = re.sub(_SOUND, "", marked)
    return html_text(marked) if is_html else unwrapped(marked)
