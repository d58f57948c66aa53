"""Two columns, from a spreadsheet or Quizlet: as a deck, or as words with clues."""

import re
from collections.abc import Iterator

from wordgames.content.decks.marks import question, text_and_gaps
from wordgames.content.decks.model import (
    HEADER_ROW,
    CardError,
    Deck,
    DeckBuilder,
    at_line,
    within_limit,
)
from wordgames.content.decks.notes import check_not_cards_export
from wordgames.content.decks.rows import split_rows
from wordgames.content.decks.spacing import single_spaced
from wordgames.content.decks.table import Entry, read_table
from wordgames.engine.quiz.passage import Passage

_NUMBER = re.compile(r"[-+]?[\d., ]*(?:[eE][-+]?\d+|%)?")
_LONGEST_LIKELY_PHRASE = 3


def parse_columns(text: str, separator: str, swap: bool) -> Deck:
    """Return a card for each row. It asks for the term, or with `swap` for the definition."""
    table = read_table(within_limit(split_rows(text, separator)), separator)
    titles = [single_spaced(separator.join(row.filled)) for row in table.titles]
    entries = list(_with_run_on_lines(table.entries, 0)) if separator == "\t" else table.entries
    check_not_cards_export((entry.term, entry.definition) for entry in entries)
    builder = DeckBuilder()
    for row in table.titles[1:]:
        builder.skip(at_line(row.number), "it stands above the header row")
    if table.header:
        builder.skip(at_line(table.header.number), HEADER_ROW)
    elif entries and entries[0].term and not entries[0].definition and _is_title(entries):
        titles = [entries.pop(0).term]
    for entry in entries:
        builder.add(at_line(entry.first_line), _card, entry, swap)
    return builder.deck(titles[0] if titles else "")


def parse_glossary(text: str, separator: str) -> dict[str, str]:
    """Return each word of the table with its first clue, or "". Counts and ranks are no clues."""
    table = read_table(split_rows(text, separator), separator)
    entries = table.entries
    if separator == "\t":
        lengths = [len(entry.term.split()) for entry in entries if entry.definition]
        entries = list(_with_run_on_lines(entries, max([_LONGEST_LIKELY_PHRASE, *lengths])))
    if not table.header and entries and not entries[0].definition and _is_title(entries):
        del entries[0]
    clues: dict[str, str] = {}
    for word, clue in _words_and_clues(entries):
        if word and not clues.get(word):
            clues[word] = clue
    return clues


def _words_and_clues(entries: list[Entry]) -> list[tuple[str, str]]:
    """Return the terms and definitions of the entries; if one column is numbers, the other."""
    if _are_numbers([entry.definition for entry in entries]):
        return [(entry.term, "") for entry in entries]
    if _are_numbers([entry.term for entry in entries]):
        return [(entry.definition, "") for entry in entries]
    return [(entry.term, entry.definition) for entry in entries]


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


def _is_title(entries: list[Entry]) -> bool:
    """Return whether the first entry, which has no definition, is a title rather than a term."""
    first, *rest = entries
    if not rest:
        return False
    is_apart = rest[0].first_line > first.last_line + 1
    looks_different = " " in first.term or not rest[0].term[:1].isupper()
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
