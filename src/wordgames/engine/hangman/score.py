"""What a won round of hangman is worth."""

from typing import NamedTuple

from wordgames.engine.hangman.levels import LEVELS
from wordgames.engine.moves import MS_PER_SECOND

BASE_POINTS = 100
BONUS_SECONDS = 60
MISS_PRICE = 10
HINT_PRICES = {"meaning": 20, "letter": 30}


class Tally(NamedTuple):
    """The lines of the sum."""

    base: int
    multiplier: int
    time_bonus: int
    hints: int
    misses: int

    @property
    def total(self) -> int:
        """Return the sum, which is never below zero."""
        return max(0, self.base * self.multiplier + self.time_bonus - self.hints - self.misses)


def tally_of(level: str, elapsed: int, hints: tuple[str, ...], misses: int) -> Tally:
    """Return the sum for a win at that level after `elapsed` ms, those hints and so many misses."""
    return Tally(
        base=BASE_POINTS,
        multiplier=LEVELS[level].multiplier,
        time_bonus=max(0, BONUS_SECONDS - elapsed // MS_PER_SECOND),
        hints=sum(HINT_PRICES[hint] for hint in hints),
        misses=misses * MISS_PRICE,
    )
