"""A deck as read: what can be played, an account of the rest, and its passages as clues."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple, TypeVarTuple

from wordgames.engine.quiz.passage import Passage
from wordgames.engine.text import MASK, one_line
from wordgames.errors import WordgamesError

MAX_CARDS = 250_000
# The reasons for skipping that are no fault of the file.
NO_BLANK = "it has no blank"
HEADER_ROW = "it is a header row"

_Parts = TypeVarTuple("_Parts")


class Skipped(NamedTuple):
    """Something left out of a deck: a place such as "line 12" or "note 3", and why."""

    where: str
    reason: str


class Deck(NamedTuple):
    """What a file holds. The title is "" when the file gives none."""

    title: str
    passages: tuple[Passage, ...]
    skipped: tuple[Skipped, ...]

    @property
    def losses(self) -> int:
        """Return how many skipped entries might have been cards; a header row never was."""
        return sum(entry.reason != HEADER_ROW for entry in self.skipped)

    def playable(self) -> "Deck":
        """Return the deck; with no passage, refuse it for the most telling reason."""
        if self.passages:
            return self
        for where, reason in self.skipped:
            if reason not in {NO_BLANK, HEADER_ROW}:
                raise WordgamesError(f"no blanks can be played. At {where}, {reason}.")
        raise WordgamesError(
            "no blanks were found. Mark each answer as {{answer}} or ==answer==,"
            " or give a term and its definition on each line, with a tab between them."
        )


class CardError(WordgamesError):
    """One card cannot be played; the rest of its deck still can."""

    def __init__(self, reason: str, where: str = "") -> None:
        """Keep the reason, and the place if it is more exact than the card's start."""
        super().__init__(reason)
        self.where = where


class DeckBuilder:
    """Gathers a deck card by card."""

    def __init__(self, skipped: Iterable[Skipped] = ()) -> None:
        """Start with no cards, and what is already left out."""
        self._passages: list[Passage] = []
        self._skipped = list(skipped)

    def add(self, where: str, make: Callable[[*_Parts], Passage], *parts: *_Parts) -> None:
        """Keep the passage that `make` gives for the parts, or the reason it gives none."""
        try:
            self._passages.append(make(*parts))
        except CardError as error:
            self.skip(error.where or where, str(error))

    def skip(self, where: str, reason: str) -> None:
        """Record that what stands at that place is left out, and why."""
        self._skipped.append(Skipped(where, reason))

    def deck(self, title: str) -> Deck:
        """Return all that was gathered, under the title."""
        return Deck(title, tuple(self._passages), tuple(self._skipped))


def at_line(number: int) -> str:
    """Return the place of the line with that number, as reports give it."""
    return f"line {number}"


def check_card_count(count: int) -> None:
    """Refuse a deck with that many cards if it is over the limit."""
    if count > MAX_CARDS:
        raise WordgamesError(f"the deck has over {MAX_CARDS:,} cards. Split it into smaller decks.")


class PassageClues(Mapping[str, str]):
    """Clues made on demand, as each is a copy of its passage and a game needs few of them."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        """Note, for each answer in the passages, the first passage that asks for it."""
        self._passages: dict[str, Passage] = {}
        for passage in passages:
            for gap in passage.gaps:
                self._passages.setdefault(one_line(gap.answers[0]), passage)

    def __getitem__(self, word: str) -> str:
        """Return the word's passage on one line, with every blank that it fills masked."""
        passage = self._passages[word]
        clue = passage.text
        for gap in reversed(passage.gaps):
            # A cloze that holds nothing but another cloze has been masked with it.
            is_there = clue[gap.start : gap.end] == gap.answers[0]
            if is_there and one_line(gap.answers[0]).casefold() == word.casefold():
                clue = clue[: gap.start] + MASK + clue[gap.end :]
        return one_line(clue)

    def __iter__(self) -> Iterator[str]:
        """Return the words in the order of the deck."""
        return iter(self._passages)

    def __len__(self) -> int:
        """Return the number of words."""
        return len(self._passages)
