"""Lay words out so that they interlock. The same words always give the same grid."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from wordgames.engine.rng import digest

Cell = tuple[int, int]
# A crossing is worth this many cells of added area.
_CROSSING_WORTH = 12
_ATTEMPTS = 3
# How many more words than are wanted are tried, to stand in for those that will not cross.
_SPARES = 20


class Placement(NamedTuple):
    """A word, the row and column of its first letter, and whether it runs across or down."""

    word: str
    row: int
    column: int
    across: bool

    @property
    def cells(self) -> list[Cell]:
        """Return the (row, column) of each letter."""
        return [self.cell(place) for place in range(len(self.word))]

    def cell(self, place: int) -> Cell:
        """Return the cell that many steps on from the first letter's."""
        return (self.row, self.column + place) if self.across else (self.row + place, self.column)


Grid = tuple[Placement, ...]


def lay_out(words: Sequence[str], wanted: int, height: int, width: int) -> Grid:
    """Return a connected grid of up to `wanted` of the words, within that size.

    The first word is always in it, and earlier words are preferred. Every run of two or more
    cells is one of the grid's words.
    """
    words = list(dict.fromkeys(words))[: wanted + _SPARES]
    grids = [_attempt(words, wanted, (height, width), attempt) for attempt in range(_ATTEMPTS)]
    best = min(grids, key=lambda grid: _shortcomings(grid, words))
    top, left = min(each.row for each in best), min(each.column for each in best)
    return tuple(each._replace(row=each.row - top, column=each.column - left) for each in best)


def letters_in(grid: Iterable[Placement]) -> dict[Cell, str]:
    """Return the letter in each cell of the grid."""
    return {
        cell: letter for each in grid for cell, letter in zip(each.cells, each.word, strict=True)
    }


def size_of(grid: Iterable[Placement]) -> tuple[int, int]:
    """Return the rows and columns that the grid spans."""
    rows, columns = zip(*letters_in(grid), strict=True)
    return max(rows) - min(rows) + 1, max(columns) - min(columns) + 1


def grid_rows(grid: Grid, shown: Collection[Cell]) -> list[str]:
    """Return the grid as text: a space for no cell, a letter if it is shown, and otherwise "_"."""
    marks = {cell: letter if cell in shown else "_" for cell, letter in letters_in(grid).items()}
    height, width = size_of(grid)
    return ["".join(marks.get((row, at), " ") for at in range(width)) for row in range(height)]


class _Board:
    """A grid under construction."""

    def __init__(self, first: str, limits: tuple[int, int]) -> None:
        """Start with the first word across, and take the most rows and columns."""
        self.placed: list[Placement] = []
        self._limits = limits
        self._letters: dict[Cell, str] = {}
        self._taken: set[tuple[Cell, bool]] = set()
        self._corners = (0, 0, 0, 0)
        self.add(Placement(first, 0, 0, across=True))

    def add(self, placement: Placement) -> None:
        """Write the word in."""
        self.placed.append(placement)
        self._letters |= letters_in([placement])
        self._taken |= {(cell, placement.across) for cell in placement.cells}
        self._corners = self._corners_with(placement)

    def best_place(self, word: str, attempt: int) -> Placement | None:
        """Return where the word crosses most and spreads the grid least, or None if nowhere."""
        scores = {each: self._worth(each) for each in self._crossings(word) if self._fits(each)}
        return max(scores, key=lambda each: (scores[each], digest(attempt, *each)), default=None)

    def _crossings(self, word: str) -> Iterator[Placement]:
        """Yield each way to run the word through a letter that no word crosses yet."""
        for (row, column), letter in self._letters.items():
            for place in (at for at, own in enumerate(word) if own == letter):
                if ((row, column), True) not in self._taken:
                    yield Placement(word, row, column - place, across=True)
                elif ((row, column), False) not in self._taken:
                    yield Placement(word, row - place, column, across=False)

    def _fits(self, placement: Placement) -> bool:
        """Return whether the word stays in bounds, and touches others only where it crosses them."""
        top, left, bottom, right = self._corners_with(placement)
        if bottom - top >= self._limits[0] or right - left >= self._limits[1]:
            return False
        if any(placement.cell(end) in self._letters for end in (-1, len(placement.word))):
            return False
        down, along = (1, 0) if placement.across else (0, 1)
        for (row, column), letter in zip(placement.cells, placement.word, strict=True):
            if (row, column) not in self._letters:
                sides = ((row - down, column - along), (row + down, column + along))
                if not self._letters.keys().isdisjoint(sides):
                    return False
            elif (
                self._letters[row, column] != letter
                or ((row, column), placement.across) in self._taken
            ):
                return False
        return True

    def _worth(self, placement: Placement) -> int:
        """Return a number that is greater for more crossings and a smaller grid."""
        top, left, bottom, right = self._corners_with(placement)
        crossings = len([cell for cell in placement.cells if cell in self._letters])
        return crossings * _CROSSING_WORTH - (bottom - top + 1) * (right - left + 1)

    def _corners_with(self, placement: Placement) -> tuple[int, int, int, int]:
        """Return the top, left, bottom and right of the grid if the word were added."""
        top, left, bottom, right = self._corners
        last_row, last_column = placement.cell(len(placement.word) - 1)
        top, left = min(top, placement.row), min(left, placement.column)
        return top, left, max(bottom, last_row), max(right, last_column)


def _attempt(words: list[str], wanted: int, limits: tuple[int, int], attempt: int) -> Grid:
    """Return one grid: the wanted words go in longest first, then spares. A misfit gets a second try."""
    board = _Board(words[0], limits)
    favourites = sorted(words[1:wanted], key=lambda word: (-len(word), digest(attempt, word)))
    for word in [*favourites, *favourites, *words[wanted:], *words]:
        if len(board.placed) == wanted:
            break
        is_in = any(each.word == word for each in board.placed)
        if not is_in and (placement := board.best_place(word, attempt)):
            board.add(placement)
    return tuple(board.placed)


def _shortcomings(grid: Grid, words: list[str]) -> tuple[int, int, int]:
    """Return a key that is lower for more words, then for earlier words, then for less area."""
    height, width = size_of(grid)
    return -len(grid), sum(words.index(each.word) for each in grid), height * width
