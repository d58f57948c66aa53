"""The levels of hangman, and what a won round is worth at each."""

from typing import NamedTuple

from wordgames.engine.moves import MS_PER_SECOND

BASE_POINTS = 100
BONUS_SECONDS = 60
MISS_PRICE = 10
HINT_PRICES = {"meaning": 20, "letter": 30}


class Level(NamedTuple):
    """What a level gives the player."""

    lives: int
    multiplier: int


LEVELS = {
    "easy": Level(lives=8, multiplier=1),
    "medium": Level(lives=6, multiplier=2),
    "hard": Level(lives=5, multiplier=3),
    "expert": Level(lives=4, multiplier=4),
}
DEFAULT_LEVEL = "medium"
DEFAULT_LIVES = LEVELS[DEFAULT_LEVEL].lives
MAX_LIVES = 999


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
