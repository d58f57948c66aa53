"""Which of a rack's words make its crossword, and how large that may be."""

from collections.abc import Sequence

from wordgames.engine.crossword import Grid, lay_out

FEWEST_WORDS = 3
# By rack size: the words of a single puzzle, and the most rows. Five rows fit the smallest window.
_WORDS = {4: 5, 5: 7, 6: 9, 7: 11, 8: 13, 9: 14}
_ROWS = {4: 5, 5: 6, 6: 8, 7: 9, 8: 10, 9: 11}
_COLUMNS = 15
_PLURAL_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))


def crossword_of(board: Sequence[str], wanted: int = 0) -> Grid:
    """Return a grid of a board's most familiar words, around a full word; 0 wants the usual number."""
    full = max(board, key=len)
    words = [word for word in board if word not in singulars_of(full)]
    known = set(words)
    singles = [word for word in words if known.isdisjoint(singulars_of(word))]
    return lay_out([full, *singles], wanted or _WORDS[len(full)], _ROWS[len(full)], _COLUMNS)


def singulars_of(word: str) -> list[str]:
    """Return the words that this one would be the plural of."""
    return [word.removesuffix(end) + stem for end, stem in _PLURAL_ENDINGS if word.endswith(end)]
