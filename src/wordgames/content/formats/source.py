"""A file being read, and the evidence that formats share, worked out on demand."""

import re
from functools import cached_property
from io import BufferedReader

from wordgames.content.userfile import ARCHIVE_START, text_of

SAMPLE_CHARACTERS = 100_000

_MARKDOWN_LINE = r"(?m)^(?:#{1,6} |```|~~~|--- *$)"
_SPACES = " \t\xa0\u3000"


class Source:
    """An open file and its text. An archive has none, and is left unread."""

    def __init__(self, file: BufferedReader, swap: bool = False) -> None:
        """Read the file. With `swap`, two-sided cards ask for their other side."""
        self.file, self.swap = file, swap
        self.is_archive = file.peek().startswith(ARCHIVE_START)
        self.text = "" if self.is_archive else text_of(file)

    @cached_property
    def separator(self) -> str:
        """Return what separates the text's columns, or "" if it is no table."""
        from wordgames.content.formats.table.rows import find_separator

        return find_separator(self.text)

    @cached_property
    def bare(self) -> str:
        """Return the `bare_lines` of the whole text."""
        return bare_lines(self.text)

    @cached_property
    def bare_start(self) -> str:
        """Return the start of `bare`, without the cost of the rest."""
        end = self.text.find("\n", SAMPLE_CHARACTERS)
        return self.bare if end < 0 else bare_lines(self.text[:end])

    def first_lines(self) -> list[str]:
        """Return a sample of the lines that are not blank."""
        return [line for line in self.text[:SAMPLE_CHARACTERS].split("\n") if line.strip()]

    def has_markdown_line(self) -> bool:
        """Return whether any line is a heading, a fence or a rule."""
        return bool(re.search(_MARKDOWN_LINE, self.text))


def bare_lines(text: str) -> str:
    """Return the text's lines stripped and unquoted, without comments or (if short) blank lines."""
    if "#" in text:
        text = re.sub(r"\n[ \t]*#.*", "", "\n" + text)
    if '"' in text:
        text = re.sub(r'(?m)^ *"([^"\n]*)" *$', r"\1", text)
    if any(space in text for space in _SPACES):
        text = "\n".join(map(str.strip, text.split("\n")))
    # Searching a whole dictionary for blank lines costs more than passing over them later.
    return (re.sub("\n\n+", "\n", text) if len(text) <= SAMPLE_CHARACTERS else text).strip()
