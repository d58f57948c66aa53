"""What a won round of hangman is worth."""

from typing import NamedTuple

from wordgames.engine.hangman.levels import LEVELS
from wordgames.engine.moves import MS_PER_SECOND

BASE_POINTS = 100
BONUS_SECONDS = 60
MISS_PRICE = 10
SOLVED_LETTER_POINTS = 10
# The ladder's prices are multiplied by the level's; a puzzle without the ladder has flat ones.
LADDER_PRICES = {"sentence": 15, "meaning": 25, "letter": 30}
FLAT_PRICES = {"meaning": 20, "letter": 30}


class Tally(NamedTuple):
    """The lines of the sum."""

    base: int
    multiplier: int
    time_bonus: int
    solve_bonus: int
    hints: int
    misses: int

    @property
    def total(self) -> int:
        """Return the sum, which is never below zero."""
        earned = self.base * self.multiplier + self.time_bonus + self.solve_bonus
        return max(0, earned - self.hints - self.misses)


def tally_of(level: str, elapsed: int, hint_points: int, misses: int, solved: int) -> Tally:
    """Return the sum for a win at that level after `elapsed` ms, with `solved` letters named at once."""
    return Tally(
        base=BASE_POINTS,
        multiplier=LEVELS[level].multiplier,
        time_bonus=max(0, BONUS_SECONDS - elapsed // MS_PER_SECOND),
        solve_bonus=solved * SOLVED_LETTER_POINTS,
        hints=hint_points,
        misses=misses * MISS_PRICE,
    )
