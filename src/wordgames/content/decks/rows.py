"""Split separated text into rows of cells.

The `csv` module lets one stray quote swallow the rows after it, and Quizlet writes such quotes.
Here a quote opens a cell only if its partner ends that cell.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordgames.content.decks.cloze import CLOZE_START

# Each repeat costs memory, and a cell with more is too long to play.
_QUOTED = r'"([^"]*(?:""[^"]*){0,500000})"'
# Between tabs, a stray quote in one row and another further down are likelier than such a cell.
_NOT_TWO_ROWS = r'(?!"(?=[^"\t]*\t)[^"\n]*\n[^"]*"(?!"))'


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
    cell = _cell_pattern(separator, is_export)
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


def _cell_pattern(separator: str, is_export: bool) -> re.Pattern[str]:
    """Return the pattern of one cell, quoted or not, and the separator or line end after it."""
    ends = re.escape(separator) + r"\n"
    guard = _NOT_TWO_ROWS if separator == "\t" and not is_export else ""
    spaces = "" if separator == " " else " *"
    quoted = f"({spaces}){guard}{_QUOTED}{spaces}"
    return re.compile(f"(?:{quoted}|([^{ends}]*))[{ends}]")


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
