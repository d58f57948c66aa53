"""Tell a table from prose, and split it into rows of cells.

The `csv` module lets one stray quote swallow the rows after it, and Quizlet writes such quotes.
Here a quote opens a cell only if its partner ends that cell.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wordgames.content.formats.marks import CLOZE_START
from wordgames.content.formats.model import MAX_CARDS, check_card_count
from wordgames.content.formats.source import SAMPLE_CHARACTERS

# Each repeat costs memory, and a cell with more is too long to play.
_QUOTED = r'"([^"]*(?:""[^"]*){0,500000})"'
# Between tabs, a stray quote in one row and another further down are likelier than such a cell.
_NOT_TWO_ROWS = r'(?!"(?=[^"\t]*\t)[^"\n]*\n[^"]*"(?!"))'
# On a tie the earlier wins, being less likely to be part of the text.
_SEPARATORS = "\t;,|"
_SAMPLE_ROWS = 500
# Prose has a space after its commas, so a few rows without one show a table; many must, with one.
_LEAST_TIGHT_SHARE = 0.2
_LEAST_SPACED_SHARE = 0.6
_MOST_TERM_WORDS = 3
_TERMS_BEYOND_CHANCE = 5
_THOUSANDS = r"\d{3}[ .]|000"
_SPREADSHEET_HINT = r"\s*sep=([\t;,|])"


class Row(NamedTuple):
    """The cells of one row, with any spaces around them, and the line on which it starts."""

    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        """Return the cells that are not blank."""
        return list(filter(str.strip, self.cells))


def split_rows(text: str, separator: str, is_export: bool = False) -> Iterator[Row]:
    """Yield the text's rows, blank ones and comments aside. An export's quoting is trusted."""
    ends = re.escape(separator) + r"\n"
    guard = _NOT_TWO_ROWS if separator == "\t" and not is_export else ""
    spaces = "" if separator == " " else " *"
    cell = re.compile(f"(?:({spaces}){guard}{_QUOTED}{spaces}|([^{ends}]*))[{ends}]")
    text += "\n"
    start, number = 0, 1
    while start < len(text):
        end = text.index("\n", start)
        line = text[start:end]
        if not _is_comment(line, separator, is_export):
            cells, end = _cells(cell, text, start) if '"' in line else (line.split(separator), end)
            if "".join(cells).strip():
                yield Row(number, cells)
        number += text.count("\n", start, end) + 1
        start = end + 1


def card_rows(text: str, separator: str, is_export: bool = False) -> list[Row]:
    """Return the rows of a deck, refusing it as soon as they are too many."""
    rows = list(islice(split_rows(text, separator, is_export), MAX_CARDS + 1))
    check_card_count(len(rows))
    return rows


def _is_comment(line: str, separator: str, is_export: bool) -> bool:
    """Return whether the line is a comment or a fence. `#include` is one only in an export.

    A line with a cloze is a note that lost its quotes, which must not vanish without a word.
    """
    if not line.startswith("#"):
        return line.startswith("```") and separator not in line
    if is_export:
        return not re.match(r"#\S", line) or not CLOZE_START.search(line)
    return separator not in line or line.lstrip("#").startswith(" ")


def _cells(cell: re.Pattern[str], text: str, start: int) -> tuple[list[str], int]:
    """Return the cells of the row that starts at that offset, and the offset of its line end."""
    cells = []
    for found in cell.finditer(text, start):
        spaces, quoted, bare = found.groups()
        cells.append(bare if quoted is None else spaces + quoted.replace('""', '"'))
        if found[0].endswith("\n"):
            break
    return cells, found.end() - 1


def find_separator(text: str) -> str:
    """Return the text's separator, or "". Among clozes, one with a space after it is prose."""
    if hint := re.match(_SPREADSHEET_HINT, text):
        return hint[1]
    sample, allow_spaced = text[:SAMPLE_CHARACTERS], not CLOZE_START.search(text)
    scores = {mark: _score(sample, mark, allow_spaced) for mark in _SEPARATORS if mark in sample}
    best = max(scores, key=scores.__getitem__, default="")
    return best if scores.get(best) else ""


def _score(sample: str, separator: str, allow_spaced: bool) -> float:
    """Return how well the separator cuts the sample into pairs; 0 if it is no table."""
    rows = list(islice(split_rows(sample, separator), _SAMPLE_ROWS))
    pairs = [row for row in rows if _is_pair(row, separator)]
    tight = sum(separator == "\t" or not row.filled[1].startswith(" ") for row in pairs)
    if tight and tight >= len(rows) * _LEAST_TIGHT_SHARE:
        return 1 + tight / len(rows)
    terms = [row for row in pairs if len(row.filled[0].split()) <= _MOST_TERM_WORDS]
    if allow_spaced and len(terms) > 1 and len(terms) >= len(rows) * _LEAST_SPACED_SHARE:
        return 0 if _are_sentences(terms) else len(terms) / len(rows)
    return 0


def _is_pair(row: Row, separator: str) -> bool:
    """Return whether the row has two cells, not cut inside a number, brackets or a quotation."""
    first, *rest = row.filled
    if not rest or separator == "\t":
        return bool(rest)
    if separator == "|" and not row.cells[0].strip():
        return False
    in_number = first[-1].isdigit() and re.match(_THOUSANDS, rest[0])
    in_brackets = sum(map(first.count, "([{")) > sum(map(first.count, ")]}"))
    return not (in_number or in_brackets or first.count('"') & 1)


def _are_sentences(rows: list[Row]) -> bool:
    """Return whether rows with spaced separators read as sentences."""
    if len({row.filled[0] for row in rows}) >= _TERMS_BEYOND_CHANCE:
        return False
    opening, following, *_ = (cell.strip() for cell in rows[0].filled)
    runs_on = not following[0].isupper() or following.startswith(("I ", "I'"))
    has_stops = any(re.search(r"[.!?](?:\s|$)|,$", ",".join(row.cells)) for row in rows)
    return runs_on and has_stops and not opening[0].islower()
