"""Columns, from a spreadsheet or Quizlet."""

from typing import TYPE_CHECKING

from wordgames.content.formats.source import Source

if TYPE_CHECKING:
    from wordgames.content.formats.model import Deck


def read(source: Source) -> "Deck":
    """Return a card for each row."""
    from wordgames.content.formats.table.columns import parse_columns

    return parse_columns(source.text, source.separator, source.swap)
