"""The levels of hangman."""

from typing import NamedTuple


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
