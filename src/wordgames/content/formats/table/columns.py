"""Read a table's terms and definitions, as a deck or as words with clues."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordgames.content.formats.marks import question, single_spaced, text_and_gaps
from wordgames.content.formats.model import HEADER_ROW, CardError, Deck, DeckBuilder, at_line
from wordgames.content.formats.table.rows import Row, card_rows, split_rows
from wordgames.engine.quiz.passage import Passage

_NUMBER = re.compile(r"[-+]?[\d., ]*(?:[eE][-+]?\d+|%)?")
_LONGEST_LIKELY_PHRASE = 3
_MOST_TITLE_ROWS = 5
_PAIR = 2

_TERMS = "term word phrase vocabulary vocab answer begriff wort terme mot término palabra слово"
_DEFINITIONS = (
    "definition meaning clue hint description translation question prompt"
    " bedeutung übersetzung définition traduction definición significado перевод"
)
_OTHERS = (
    "front back side text extra note example tag category count frequency id no rank column q a"
    " english spanish french german italian portuguese dutch russian chinese japanese korean latin"
    " deutsch englisch français anglais español inglés"
)
_TERM_NAMES = frozenset(_TERMS.split())
_DEFINITION_NAMES = frozenset(_DEFINITIONS.split())
_NAMES = _TERM_NAMES | _DEFINITION_NAMES | frozenset(_OTHERS.split())
_LONGEST_NAME = 40


class Entry(NamedTuple):
    """One row, by its first and last line. It is `alone` if it has no separator at all."""

    first_line: int
    last_line: int
    alone: bool
    term: str = ""
    definition: str = ""
    note: str = ""


def parse_columns(text: str, separator: str, swap: bool) -> Deck:
    """Return a card for each row. It asks for the term, or with `swap` for the definition."""
    above, header, entries = _table(card_rows(text, separator), separator)
    titles = [single_spaced(separator.join(row.filled)) for row in above]
    entries = list(_with_run_on_lines(entries, 0)) if separator == "\t" else entries
    if "[...]" in text:
        from wordgames.content.formats.anki.notes import check_not_cards_export

        check_not_cards_export((entry.term, entry.definition) for entry in entries)
    builder = DeckBuilder()
    for row in above[1:]:
        builder.skip(at_line(row.number), "it stands above the header row")
    if header:
        builder.skip(at_line(header.number), HEADER_ROW)
    elif _has_title(entries) and entries[0].term:
        titles = [entries.pop(0).term]
    for entry in entries:
        builder.add(at_line(entry.first_line), _card, entry, swap)
    return builder.deck(titles[0] if titles else "")


def parse_glossary(text: str, separator: str) -> dict[str, str]:
    """Return each word of the table with its first clue, or "". Counts and ranks are no clues."""
    _, header, entries = _table(split_rows(text, separator), separator)
    if separator == "\t":
        lengths = [len(entry.term.split()) for entry in entries if entry.definition]
        entries = list(_with_run_on_lines(entries, max([_LONGEST_LIKELY_PHRASE, *lengths])))
    if not header and _has_title(entries):
        del entries[0]
    if _are_numbers([entry.definition for entry in entries]):
        return {entry.term: "" for entry in entries if entry.term}
    if _are_numbers([entry.term for entry in entries]):
        return {entry.definition: "" for entry in entries if entry.definition}
    clues: dict[str, str] = {}
    for entry in entries:
        if entry.term and not clues.get(entry.term):
            clues[entry.term] = entry.definition
    return clues


def _are_numbers(column: list[str]) -> bool:
    """Return whether most of the column's filled cells are numbers; the rest may say "n/a"."""
    filled = list(filter(None, column))
    return sum(bool(_NUMBER.fullmatch(cell)) for cell in filled) > len(filled) // 2


def _card(entry: Entry, swap: bool) -> Passage:
    """Return the card that asks for the entry's term, or with `swap` for its definition."""
    if not entry.term or not entry.definition:
        raise CardError("it has no definition" if entry.term else "it has no term")
    sides = (entry.term, entry.definition) if swap else (entry.definition, entry.term)
    return Passage(*text_and_gaps(question(*sides)), note=entry.note)


def _has_title(entries: list[Entry]) -> bool:
    """Return whether the first entry is a title rather than a term."""
    if len(entries) <= 1 or entries[0].definition:
        return False
    first, second = entries[0], entries[1]
    is_apart = second.first_line > first.last_line + 1
    looks_different = " " in first.term or not second.term[:1].isupper()
    return is_apart or (first.term[:1].isupper() and looks_different)


def _with_run_on_lines(entries: list[Entry], longest_term: int) -> Iterator[Entry]:
    """Yield the entries, adding to a definition the lines below it that are too long for terms."""
    groups: list[list[Entry]] = []
    for entry in entries:
        follows = groups and groups[-1][-1].last_line + 1 == entry.first_line
        could_run_on = entry.alone and len(entry.term.split()) > longest_term
        if follows and could_run_on and groups[-1][0].definition:
            groups[-1].append(entry)
        else:
            groups.append([entry])
    for first, *rest in groups:
        lines = [first.definition, *(entry.term for entry in rest)]
        yield first._replace(definition=" ".join(lines)) if rest else first


def _table(rows: Iterable[Row], separator: str) -> tuple[list[Row], Row | None, list[Entry]]:
    """Return the rows above the data, the header row if there is one, and the data."""
    rows = [row for row in rows if row.filled != ["sep="]]
    titles, header, rows = _split_at_header(rows)
    places = _places(header, rows)
    if separator != "\t" and not _has_more_columns(header, rows, places):
        rows = [_rejoined(row, places[1], separator) for row in rows]
    names = header.cells if header else []
    return titles, header, [_entry(row, places) for row in rows if row.cells != names]


def _split_at_header(rows: list[Row]) -> tuple[list[Row], Row | None, list[Row]]:
    """Return the rows above the header, the header or None, and the rest."""
    for index, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        if is_header(row.filled):
            return rows[:index], row, rows[index + 1 :]
        if index == 0 and len(row.filled) > 1 and not row.filled[1].startswith(" "):
            break
    return [], None, rows


def _places(header: Row | None, rows: list[Row]) -> list[int]:
    """Return the columns of the term, the definition and the note, passing over row numbers."""
    wide = [row.cells for row in rows if len(row.filled) > 1] or [row.cells for row in rows]
    used = sorted({place for cells in wide for place, cell in enumerate(cells) if cell.strip()})
    if len(used) > _PAIR:
        numbers = [str(number) for number in range(len(wide) + 1)]
        if [_cell(cells, used[0]) for cells in wide] in (numbers[:-1], numbers[1:]):
            del used[0]
    last = max(used, default=-1)
    named = _named_columns(header.cells) if header else []
    pair = named or [*used, last + 1, last + _PAIR][:_PAIR]
    return pair + [place for place in used if place > max(pair)][:1]


def _has_more_columns(header: Row | None, rows: list[Row], places: list[int]) -> bool:
    """Return whether cells after the definition are columns, not the rest of an unquoted one."""
    if header:
        return len(header.filled) > _PAIR or places[0] > places[1]
    wide = [row.cells for row in rows if len(row.filled) > 1]
    is_even = len(set(map(len, wide))) == 1
    return is_even and not any(cells[-1].startswith(" ") for cells in wide)


def _rejoined(row: Row, place: int, separator: str) -> Row:
    """Return the row with its cells from that place on as one cell."""
    if len(row.cells) <= place + 1:
        return row
    rest = separator.join(filter(str.strip, row.cells[place:]))
    return Row(row.number, [*row.cells[:place], rest])


def _entry(row: Row, places: list[int]) -> Entry:
    """Return the row's cells at those places."""
    last_line = row.number + "".join(row.cells).count("\n")
    if len(row.cells) == 1:
        return Entry(row.number, last_line, True, _cell(row.cells, 0))
    return Entry(row.number, last_line, False, *[_cell(row.cells, place) for place in places])


def _cell(cells: list[str], place: int) -> str:
    """Return the cell at that place on one line, or "" if the row is too short."""
    return single_spaced(cells[place]) if place < len(cells) else ""


def is_header(cells: list[str]) -> bool:
    """Return whether two or more of the cells are usual names for a column."""
    return len([words for words in map(_words, cells) if words and words <= _NAMES]) > 1


def _named_columns(header: list[str]) -> list[int]:
    """Return the places of the term and the definition, or nothing unless both are named."""
    words = list(map(_words, header))
    terms = [place for place, name in enumerate(words) if name & _TERM_NAMES]
    definitions = [place for place, name in enumerate(words) if name & _DEFINITION_NAMES]
    places = terms[:1] + definitions[:1]
    return places if len(set(places)) > 1 else []


def _words(cell: str) -> set[str]:
    """Return the cell's words, lower case and singular, up to any bracket."""
    words = re.findall(r"[^\W\d_]+", cell[:_LONGEST_NAME].partition("(")[0].lower())
    return {word if word in _NAMES else word.removesuffix("s") for word in words}
