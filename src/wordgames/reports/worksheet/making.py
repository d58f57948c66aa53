"""Find a deck, and make of it the sheet that a teacher wishes for."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordgames.content.formats.reading import Reading
from wordgames.engine.quiz.passage import Passage
from wordgames.engine.rng import shuffled
from wordgames.engine.text import one_line
from wordgames.errors import WordgamesError
from wordgames.games.sources import doubts_about, find_deck, is_built_in
from wordgames.play.player import Player
from wordgames.reports.worksheet.crossword import crossword_sheet
from wordgames.reports.worksheet.gapfill import gap_sheet
from wordgames.reports.worksheet.model import Request, Sheet
from wordgames.reports.worksheet.output import title_for

if TYPE_CHECKING:
    from wordgames.content.formats.folder import Progress

_LONGEST_WHOLE_BUILT_IN = 40
_PASSAGES_DRAWN = 20


class Wishes(NamedTuple):
    """The flags of the worksheet command."""

    reading: Reading
    seed: str
    bank: bool
    crossword: bool


def make_sheet(player: Player, name: str, wishes: Wishes, progress: "Progress | None") -> Sheet:
    """Return the sheet for the file, folder or deck of that name, with notices of all it lacks."""
    deck = find_deck(player, name, wishes.reading, progress)
    if not deck.passages:
        raise WordgamesError(f"{one_line(name)}: the deck is empty. Name another.")
    title = one_line(deck.title) or title_for(name)
    request = Request(title, one_line(wishes.seed), wishes.bank, is_built_in(player, name))
    if wishes.crossword:
        sheet = crossword_sheet(deck.passages, request)
    else:
        sheet = gap_sheet(_selection(deck.passages, request), request)
    return sheet._replace(notices=(*doubts_about(deck), *sheet.notices))


def _selection(passages: Sequence[Passage], request: Request) -> Sequence[Passage]:
    """Return all of the passages or, of a built-in deck too long to hand out, those the seed draws."""
    if request.is_built_in and len(passages) > _LONGEST_WHOLE_BUILT_IN:
        return shuffled(f"draw {request.seed}", passages)[:_PASSAGES_DRAWN]
    return passages
