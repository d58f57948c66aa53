"""Lines in and out. All outside text is made safe here."""

import io
import sys
from collections.abc import Iterable

from wordgames.engine.text import clean, one_line
from wordgames.play.pages import Page, text_of
from wordgames.ui.glyphs import printable

_LONGEST_LINE = 4000


def is_terminal(stream: object) -> bool:
    """Return whether a standard stream is open and is a terminal."""
    if not isinstance(stream, io.IOBase) or stream.closed or not stream.isatty():
        return False
    if sys.platform == "win32":
        from wordgames.ui.screen.windows import console_mode

        # Windows calls every character device a terminal, NUL too.
        return console_mode(stream.fileno()) is not None
    return True


def at_terminal() -> bool:
    """Return whether both input and output are a terminal."""
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def say(lines: Iterable[str], ascii_only: bool = False, end: str = "\n") -> None:
    """Write the lines to standard output and flush them."""
    if listed := list(lines):
        print(printable(clean("\n".join(listed)), ascii_only), end=end, flush=True)


def say_json(report: object) -> None:
    """Write the report as one line of JSON and flush it."""
    import json

    print(json.dumps(report), flush=True)


def say_page(page: Page, aloud: bool = False, ascii_only: bool = False) -> None:
    """Write a page's lines, or its sentences if it has them and is to be read aloud."""
    say((aloud and page.spoken) or [text_of(spans).rstrip() for spans in page.lines], ascii_only)


def read_line() -> str | None:
    """Return the next line of standard input, cleaned and cut to a sane length; None at its end."""
    if sys.stdin is None:
        return None
    text = rest = sys.stdin.readline(_LONGEST_LINE)
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    return clean(text).rstrip("\n") if text else None


class Warnings:
    """Sends warnings to standard error, holding them back while the full screen would hide them."""

    def __init__(self) -> None:
        """Start with nothing held."""
        self._held: list[str] | None = None
        self._fresh: list[str] = []

    def __call__(self, message: str) -> None:
        """Write the message, or keep it for `release`."""
        self._fresh.append(message)
        if self._held is not None:
            self._held.append(message)
        elif sys.stderr:
            print(printable(clean(message)), file=sys.stderr, flush=True)

    def first_fresh(self) -> str:
        """Return the first warning since this was last asked, fit to show on one line; or ""."""
        fresh, self._fresh = self._fresh, []
        return one_line(fresh[0]) if fresh else ""

    def hold(self) -> None:
        """Keep warnings back from now on."""
        self._held = self._held or []

    def release(self) -> None:
        """Write the warnings that were kept back, and later ones at once."""
        held, self._held = self._held or [], None
        for message in held:
            self(message)
