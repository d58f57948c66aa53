"""Tell a table from prose, and find what separates its columns."""

import re
from itertools import islice

from wordgames.content.decks.rows import Row, split_rows

# On a tie the earlier wins, being less likely to be part of the text.
_SEPARATORS = "\t;,|"
_SAMPLE_CHARACTERS = 100_000
_SAMPLE_ROWS = 500
# Prose has a space after its commas, so a few rows without one show a table; many must, with one.
_LEAST_TIGHT_SHARE = 0.2
_LEAST_SPACED_SHARE = 0.6
_MOST_TERM_WORDS = 3
_TERMS_BEYOND_CHANCE = 5
_THOUSANDS = r"\d{3}[ .]|000"
_SPREADSHEET_HINT = r"\s*sep=([\t;,|])"


def find_separator(text: str, allow_spaced: bool = True) -> str:
    """Return the text's separator, or "". One typed with a space after it counts if allowed."""
    if hint := re.match(_SPREADSHEET_HINT, text):
        return hint[1]
    sample = text[:_SAMPLE_CHARACTERS]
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
    """Return whether rows with a space after each separator read as sentences."""
    if len({row.filled[0] for row in rows}) >= _TERMS_BEYOND_CHANCE:
        return False
    opening, following, *_ = (cell.strip() for cell in rows[0].filled)
    runs_on = not following[0].isupper() or following.startswith(("I ", "I'"))
    has_stops = any(re.search(r"[.!?](?:\s|$)|,$", ",".join(row.cells)) for row in rows)
    return runs_on and has_stops and not opening[0].islower()
