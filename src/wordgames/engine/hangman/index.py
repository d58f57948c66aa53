"""Fast pattern search. A set of words is one integer, with bit i set for word i."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_

from wordgames.engine.hangman.pattern import HIDDEN

_BINARY = 2
_BYTE_VALUES = 256
_ZERO, _ONE = b"01"

WordSet = int


@dataclass(frozen=True)
class Index:
    """Folded words of one length: which have each letter `at` each place, and which have it at all."""

    words: tuple[str, ...]
    at: tuple[dict[str, WordSet], ...]
    having: dict[str, WordSet]


def build_index(words: Iterable[str]) -> Index:
    """Return the index of folded words that all have the same length."""
    ordered = tuple(dict.fromkeys(words))
    length = len(ordered[0]) if ordered else 0
    joined = "".join(ordered)
    at = tuple(_column_sets(joined[place::length]) for place in range(length))
    having = {
        letter: reduce(or_, (column.get(letter, 0) for column in at))
        for letter in sorted(set().union(*at))
    }
    return Index(ordered, at, having)


def fitting(index: Index, pattern: str, missed: str) -> WordSet:
    """Return the words that match the pattern and have none of the missed letters."""
    if len(pattern) != len(index.at):
        return 0
    shown = set(pattern) - {HIDDEN}
    kept, barred = (1 << len(index.words)) - 1, 0
    for letter in missed:
        barred |= index.having.get(letter, 0)
    for column, cell in zip(index.at, pattern, strict=True):
        if cell != HIDDEN:
            kept &= column.get(cell, 0)
            continue
        for letter in shown:
            barred |= column.get(letter, 0)
    return kept ^ (kept & barred)


def letter_counts(index: Index, words: WordSet, guessed: str) -> dict[str, int]:
    """Return, for each letter not yet guessed, how many of the words have it; zeros are left out."""
    return {
        letter: count
        for letter, having in index.having.items()
        if letter not in guessed and (count := (words & having).bit_count())
    }


def members(index: Index, words: WordSet) -> Iterator[str]:
    """Yield the words of the set, in the index's order."""
    bits = f"{words:b}"[::-1]
    place = bits.find("1")
    while place >= 0:
        yield index.words[place]
        place = bits.find("1", place + 1)


def _column_sets(column: str) -> dict[str, WordSet]:
    """Return, for each letter of a column of letters, the set of rows that hold it."""
    backwards = column[::-1]
    if column.isascii():
        data = backwards.encode()
        return {
            letter: int(data.translate(_marking_table(letter)), _BINARY) for letter in set(column)
        }
    digits: defaultdict[str, bytearray] = defaultdict(lambda: bytearray([_ZERO]) * len(column))
    for place, letter in enumerate(backwards):
        digits[letter][place] = _ONE
    return {letter: int(row, _BINARY) for letter, row in digits.items()}


def _marking_table(letter: str) -> bytearray:
    """Return a translation table that turns the ASCII letter into "1" and all else into "0"."""
    table = bytearray([_ZERO]) * _BYTE_VALUES
    table[ord(letter)] = _ONE
    return table
