"""Anki's blanks: `{{c1::answer::hint}}`. They nest and have no escapes."""

import re

from wordgames.content.decks.marks import CLOSE, HINT, OPEN

CLOZE_NUMBERS = r"c\d[\d,]*::"
CLOZE_START = re.compile(r"\{\{" + CLOZE_NUMBERS)
_TOKEN = re.compile(rf"({CLOZE_START.pattern}|\}}\}}|::)")


def mark_clozes(text: str) -> str:
    """Return the text with its clozes marked; one that is never closed stays as typed."""
    pieces = _TOKEN.split(text)
    starts: list[int] = []
    hint = 0
    for index, piece in enumerate(pieces):
        if piece == "::":
            hint = hint or index
        elif piece.endswith("::"):
            starts.append(index)
            hint = 0
        elif piece == "}}" and starts:
            pieces[starts.pop()], pieces[index] = OPEN, CLOSE
            if hint:
                pieces[hint] = HINT
            hint = 0
    return "".join(pieces)
