"""The one owner of the terminal: it takes it, paints it, and gives it back whatever happens."""

import os
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from rich.color import ColorSystem
from rich.style import Style

from wordgames.play.pages import Role
from wordgames.ui.glyphs import printable
from wordgames.ui.screen.inputs import Click, Input, Tick
from wordgames.ui.screen.rows import Row, target_at
from wordgames.ui.screen.theme import ROLES

if sys.platform == "win32":
    from wordgames.ui.screen.windows import Keyboard
else:
    from wordgames.ui.screen.posix import Keyboard

# Alternate screen, hidden cursor, bracketed paste, no wrapping at the margin; and the reverse.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?2004h\x1b[?7l"
_LEAVE = "\x1b[0m\x1b[?7h\x1b[?2004l\x1b[?25h\x1b[?1049l"
_CLEAR = "\x1b[2J"
_USUAL_SIZE = (80, 24)


class Terminal:
    """Takes the terminal at the first paint, so that earlier errors print on the main screen."""

    def __init__(self) -> None:
        """Prepare the keyboard, and touch nothing."""
        self.waiting: deque[Input] = deque()
        self._frame: Sequence[Row] = ()
        self._keyboard = Keyboard()
        self._painted: list[str] = []
        self._taken = False

    def size(self) -> tuple[int, int]:
        """Return the columns and rows, or a usual size if the terminal does not tell."""
        with suppress(OSError):
            columns, rows = os.get_terminal_size(sys.stdout.fileno())
            if columns and rows:
                return columns, rows
        return _USUAL_SIZE

    def paint(self, lines: Sequence[Row], ascii_only: bool) -> None:
        """Show the lines, one for each row, writing only those that have changed."""
        self._frame, rows = lines, [printable(_encoded(line), ascii_only) for line in lines]
        opening = "" if self._taken else self._take()
        if len(rows) != len(self._painted):
            opening, self._painted = opening + _CLEAR, [""] * len(rows)
        changes = [
            f"\x1b[{place + 1};1H\x1b[2K{row}"
            for place, row in enumerate(rows)
            if row != self._painted[place]
        ]
        self._painted = rows
        _write(opening + "".join(changes))

    def next_message(self, seconds: float | None) -> Input:
        """Return what happens next, with a click as the target under it; a tick if nothing does."""
        if not self.waiting:
            self.waiting.extend(self._keyboard.wait(seconds))
        message = self.waiting.popleft() if self.waiting else Tick()
        if isinstance(message, Click):
            return target_at(self._frame, message.column, message.row) or Tick()
        return message

    def forget(self) -> None:
        """Have the next paint redraw everything."""
        self._painted = []

    def suspend(self, whole_job: bool) -> None:
        """Give the terminal back and stop until `fg`; the next paint takes it again."""
        self.give_back()
        self._keyboard.stop_process(whole_job)

    def give_back(self) -> None:
        """Restore the main screen, the cursor and echo, if they were taken."""
        if self._taken:
            self._taken = False
            _write(_LEAVE)
            self._keyboard.give_back()

    def _take(self) -> str:
        """Enter raw mode, and return the codes that switch to the game's screen."""
        self._keyboard.take()
        self._taken = True
        self.forget()
        return _ENTER


def _encoded(row: Row) -> str:
    """Return the row as text with the escape codes of its roles."""
    return "".join([text.join(_codes_around(role)) for text, role, _ in row.stretches])


@cache
def _codes_around(role: Role) -> list[str]:
    """Return the codes that start and end a role, in the colours that the terminal has."""
    style, term = Style.parse(ROLES[role]), os.environ.get("TERM", "")
    if os.environ.get("NO_COLOR"):
        style = style.without_color
    rich_colours = os.environ.get("COLORTERM") or term.endswith(("256color", "kitty"))
    system = ColorSystem.EIGHT_BIT if rich_colours or os.name == "nt" else ColorSystem.STANDARD
    return style.render("\0", color_system=system).split("\0")


def _write(codes: str) -> None:
    """Write to the terminal, unless it has gone; the keyboard then reports the hang-up."""
    with suppress(OSError):
        sys.stdout.write(codes)
        sys.stdout.flush()
