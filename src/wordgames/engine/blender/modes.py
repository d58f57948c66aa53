"""The blender's modes and sizes."""

SECONDS = {"classic": 120, "relaxed": 0, "rush": 90, "crossword": 0}
MODES = tuple(SECONDS)
DEFAULT_MODE = "classic"
MAX_SECONDS = 86_400
RUSH_SECONDS_PER_LETTER = 1

DEFAULT_LETTERS = 6
MOST_BOARD_WORDS = 60
# By rack size: fewer board words than this make a barren round.
FEWEST_BOARD_WORDS = {4: 4, 5: 7, 6: 10, 7: 10, 8: 10, 9: 10}
RACK_SIZES = tuple(FEWEST_BOARD_WORDS)


def distance_from_fun(letters: int, board_words: int) -> int:
    """Return how many board words too few or too many a rack of that size has; 0 is just right."""
    return max(0, FEWEST_BOARD_WORDS[letters] - board_words, board_words - MOST_BOARD_WORDS)
