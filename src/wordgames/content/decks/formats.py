"""Recognise the format of a text from what it holds."""

import re
from enum import Enum, auto
from typing import NamedTuple

from wordgames.content.decks.blocks import has_blank
from wordgames.content.decks.cloze import CLOZE_START
from wordgames.content.decks.separator import find_separator

ANKI_HEADER = re.compile(
    r'"?#(separator|html|columns|tags|deck|notetype|(?:guid|notetype|deck|tags) column) *:(.*)',
    re.IGNORECASE,
)
_BELOW_COMMENTS = r'(?m)^[^\S\n]*(?!"?#|```)\S'
_MARKDOWN_LINE = r"(?m)^(?:#{1,6} |```|~~~|--- *$)"
_SAMPLE_CHARACTERS = 100_000
_LEAST_BLANK_SHARE = 0.2


class Kind(Enum):
    """The formats of text. Prose is Markdown in which no blank was seen."""

    ANKI = auto()
    COLUMNS = auto()
    MARKDOWN = auto()
    PROSE = auto()


class Format(NamedTuple):
    """A text's format, and the separator that its rows seem to have, if any."""

    kind: Kind
    separator: str = ""

    @property
    def has_cards(self) -> bool:
        """Return whether the text itself says what is asked for, as a list of words does not."""
        return self.kind in {Kind.ANKI, Kind.MARKDOWN}


def recognise(text: str) -> Format:
    """Return the format of the text."""
    has_clozes = bool(CLOZE_START.search(text))
    separator = find_separator(text, allow_spaced=not has_clozes)
    lines = [line for line in text[:_SAMPLE_CHARACTERS].split("\n") if line.strip()]
    if anki_header(text) or (has_clozes and _are_notes(text, lines, separator)):
        return Format(Kind.ANKI, separator)
    if has_blank(text) and (not separator or _is_mostly_markdown(text, lines)):
        return Format(Kind.MARKDOWN)
    return Format(Kind.COLUMNS, separator) if separator else Format(Kind.PROSE)


def anki_header(text: str) -> dict[str, str]:
    """Return the settings in the `#key:value` lines at the top of an Anki export."""
    below = re.search(_BELOW_COMMENTS, text)
    head = text[: below.start()] if below else text
    settings = (ANKI_HEADER.match(line.lstrip()) for line in head.split("\n"))
    return {setting[1].lower(): setting[0].partition(":")[-1] for setting in settings if setting}


def _are_notes(text: str, lines: list[str], separator: str) -> bool:
    """Return whether a text with clozes, given its first lines, has a note in each row."""
    if separator:
        return separator == "\t" or not re.search(_MARKDOWN_LINE, text)
    return len(lines) > 1 and "\n\n" not in text.strip() and all(map(_is_whole_note, lines))


def _is_whole_note(line: str) -> bool:
    """Return whether the line has a cloze, and starts as no list item or wrapped line would."""
    return bool(CLOZE_START.search(line)) and not (line[0].islower() or line[0] in " \t-*>")


def _is_mostly_markdown(text: str, lines: list[str]) -> bool:
    """Return whether the blanks in a text that could be a table are more than a stray few."""
    blanks = sum(map(has_blank, lines))
    return blanks > len(lines) * _LEAST_BLANK_SHARE or bool(re.search(_MARKDOWN_LINE, text))
