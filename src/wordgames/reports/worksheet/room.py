"""How much room a pupil gets to write in. It is the same for every gap, so it tells nothing."""

from math import ceil
from typing import NamedTuple

from wordgames.reports.worksheet.model import Sheet
from wordgames.reports.worksheet.writing import width_of

_NARROWEST_GAP, _WIDEST_GAP = 12, 24
_LETTERS_ON_A_LINE = 60
_MOST_LINES = 3
# Of every ten answers, one may need small handwriting.
_SHARE_THAT_FITS = 0.9


class Room(NamedTuple):
    """The width of a gap in letters, and the whole lines that a card gets instead, if any."""

    gap: int
    lines: int


def room_on(sheet: Sheet) -> Room:
    """Return the room that the sheet's written answers need."""
    widths = sorted(width_of(answer.text) for answer in sheet.answers if not answer.letter) or [0]
    usual = widths[int(len(widths) * _SHARE_THAT_FITS)]
    lines = min(_MOST_LINES, ceil(usual / _LETTERS_ON_A_LINE)) if usual > _WIDEST_GAP else 0
    return Room(min(_WIDEST_GAP, max(_NARROWEST_GAP, usual)), lines)
