"""Anki's "Notes in Plain Text" export, with or without its header lines."""

import re

from wordgames.content.formats.anki import export_header
from wordgames.content.formats.anki.htmltext import looks_like_html
from wordgames.content.formats.anki.notes import check_not_cards_export, deck_title, note_passage
from wordgames.content.formats.marks import CLOZE_START
from wordgames.content.formats.model import HEADER_ROW, Deck, DeckBuilder, at_line
from wordgames.content.formats.table.columns import is_header
from wordgames.content.formats.table.rows import Row, card_rows
from wordgames.errors import WordgamesError

_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
# A spreadsheet pads header lines out to the width of the table, and may quote them.
_PADDING = '\t,;" '
_COLUMN_NUMBER = r"[1-9][0-9]{0,3}"


def parse_export(text: str, likely_separator: str, swap: bool) -> Deck:
    """Return the export's notes as a deck. The header's separator outranks the likely one."""
    header = export_header(text)
    rows = card_rows(text, _separator(text, header, likely_separator), bool(header))
    is_html = _is_html(text, header)
    places = _special_columns(header)
    notes = [
        (row.number, [cell for place, cell in enumerate(row.cells) if place not in places.values()])
        for row in rows
    ]
    if not CLOZE_START.search(text):
        check_not_cards_export((fields[0], fields[1]) for _, fields in notes if len(fields) > 1)
    builder = DeckBuilder()
    if notes and not header and is_header(notes[0][1]):
        builder.skip(at_line(notes.pop(0)[0]), HEADER_ROW)
    for number, fields in notes:
        builder.add(at_line(number), note_passage, fields, is_html, swap)
    return builder.deck(_title(header, rows, places))


def _separator(text: str, header: dict[str, str], likely: str) -> str:
    """Return the separator that the header names, unless a spreadsheet has since changed it."""
    if "separator" not in header:
        return likely or "\t"
    value = header["separator"]
    name = value.strip(_PADDING) or value.lstrip(" ")[:1] or " "
    named = _SEPARATORS.get(name.lower(), name)
    if len(named) != 1 or named.isalnum() or named == '"':
        raise WordgamesError("#separator names no known separator. Write #separator:tab or comma.")
    is_rare = text.count(named) <= text.count("\n") // 2
    return likely if likely and is_rare else named


def _is_html(text: str, header: dict[str, str]) -> bool:
    """Return whether the fields are HTML, by the header or else by the text."""
    if "html" in header:
        return header["html"].strip(_PADDING).lower() == "true"
    return looks_like_html(text)


def _special_columns(header: dict[str, str]) -> dict[str, int]:
    """Return the place of each column that holds no field, by its header key."""
    numbers = {key: value.strip(_PADDING) for key, value in header.items() if " column" in key}
    for key, number in numbers.items():
        if not re.fullmatch(_COLUMN_NUMBER, number):
            raise WordgamesError(f"#{key} is not a column's number. Write it as #{key}:1.")
    return {key: int(number) - 1 for key, number in numbers.items()}


def _title(header: dict[str, str], rows: list[Row], places: dict[str, int]) -> str:
    """Return the deck that the header names, or else the one that holds every row's deck."""
    if "deck column" not in places:
        return deck_title([header.get("deck", "").strip(_PADDING)])
    place = places["deck column"]
    return deck_title(row.cells[place] for row in rows if place < len(row.cells))
