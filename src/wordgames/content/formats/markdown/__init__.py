"""Our own format, and notes with highlights or Anki's clozes."""

from typing import TYPE_CHECKING

from wordgames.content.formats.source import Source

if TYPE_CHECKING:
    from wordgames.content.formats.model import Deck

_LEAST_BLANK_SHARE = 0.2


def detect(source: Source) -> bool:
    """Return whether the text has blanks: more than a stray few, if it could be a table."""
    from wordgames.content.formats.markdown.inline import has_blank

    if not has_blank(source.text):
        return False
    if not source.separator or source.has_markdown_line():
        return True
    lines = source.first_lines()
    return sum(map(has_blank, lines)) > len(lines) * _LEAST_BLANK_SHARE


def read(source: Source) -> "Deck":
    """Return the passages in the text."""
    from wordgames.content.formats.markdown.parser import parse_markdown

    return parse_markdown(source.text)
