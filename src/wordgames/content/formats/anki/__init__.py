"""Anki's packages and text exports."""

import re
from typing import TYPE_CHECKING

from wordgames.content.formats.source import Source

if TYPE_CHECKING:
    from wordgames.content.formats.model import Deck

_SETTING = r'"?#(separator|html|columns|tags|deck|notetype|(?:guid|notetype|deck|tags) column) *:'
_BELOW_COMMENTS = r'(?m)^[^\S\n]*(?!"?#|```)\S'


def read_package(source: Source) -> "Deck":
    """Return the notes in the archive."""
    from wordgames.content.formats.anki.package import parse_package

    return parse_package(source.file, source.swap)


def read_export(source: Source) -> "Deck":
    """Return the notes in the text."""
    from wordgames.content.formats.anki.export import parse_export

    return parse_export(source.text, source.separator, source.swap)


def is_export(source: Source) -> bool:
    """Return whether the text has Anki's header, or clozes with a note in each row."""
    from wordgames.content.formats.marks import CLOZE_START

    if export_header(source.text):
        return True
    if not CLOZE_START.search(source.text):
        return False
    if source.separator:
        return source.separator == "\t" or not source.has_markdown_line()
    lines = source.first_lines()
    if len(lines) <= 1 or "\n\n" in source.text.strip():
        return False
    # A note does not start as a list item or a wrapped line would.
    runs_on = any(line[0].islower() or line[0] in " \t-*>" for line in lines)
    return not runs_on and all(map(CLOZE_START.search, lines))


def export_header(text: str) -> dict[str, str]:
    """Return the settings in the `#key:value` lines at the top of an export."""
    below = re.search(_BELOW_COMMENTS, text)
    head = text[: below.start()] if below else text
    found = re.findall(rf"(?im)^[^\S\n]*{_SETTING}(.*)", head)
    return {key.lower(): value for key, value in found}
