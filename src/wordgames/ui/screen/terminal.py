"""The one owner of the terminal: it takes it, paints it, and gives it back whatever happens."""

import os
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from wordgames.ui.glyphs import printable
from wordgames.ui.screen.inputs import Click, Input, Tick
from wordgames.ui.screen.rows import BLANK, Row, target_at
from wordgames.ui.screen.theme import codes_around

if sys.platform == "win32":
    from wordgames.ui.screen.windows import Keyboard
else:
    from wordgames.ui.screen.posix import Keyboard

# Alternate screen, hidden cursor, bracketed paste, no wrapping at the margin; and the reverse.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?2004h\x1b[?7l"
_LEAVE = "\x1b[0m\x1b[?7h\x1b[?2004l\x1b[?25h\x1b[?1049l"
_CLEAR = "\x1b[2J"
# A terminal that knows these shows what is between them all at once.
_BEGIN_FRAME, _END_FRAME = "\x1b[?2026h", "\x1b[?2026l"
_USUAL_SIZE = (80, 24)


class Terminal:
    """Takes the terminal at the first paint, so that earlier errors print on the main screen."""

    def __init__(self) -> None:
        """Prepare the keyboard, and touch nothing."""
        self.waiting: deque[Input] = deque()
        self._frame: Sequence[Row] = ()
        self._keyboard = Keyboard()
        self._painted: Sequence[Row] = ()
        self._ascii_only = self._mouse = False
        self._taken = False

    def size(self) -> tuple[int, int]:
        """Return the columns and rows, or a usual size if the terminal does not tell."""
        with suppress(OSError):
            columns, rows = os.get_terminal_size(sys.stdout.fileno())
            if columns and rows:
                return columns, rows
        return _USUAL_SIZE

    def paint(self, rows: Sequence[Row], ascii_only: bool, mouse: bool) -> None:
        """Show the rows, writing only those that have changed, and have clicks reported or not."""
        codes = "" if self._taken else self._take()
        codes += self._mouse_codes(mouse)
        if len(rows) != len(self._painted) or ascii_only != self._ascii_only:
            codes, self._painted = codes + _CLEAR, [BLANK] * len(rows)
        for number, (row, old) in enumerate(zip(rows, self._painted, strict=True), 1):
            if row.stretches != old.stretches:
                codes += f"\x1b[{number};1H\x1b[2K{printable(_encoded(row), ascii_only)}"
        self._frame = self._painted = rows
        self._ascii_only = ascii_only
        if codes:
            _write(_BEGIN_FRAME + codes + _END_FRAME)

    def offer_to_clipboard(self, text: str) -> None:
        """Ask the terminal to copy the text. Many ignore that, and none answers."""
        from base64 import b64encode

        _write(f"\x1b]52;c;{b64encode(text.encode()).decode()}\x07")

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
        self._painted = ()

    def suspend(self, whole_job: bool) -> None:
        """Give the terminal back and stop until `fg`; the next paint takes it again."""
        self.give_back()
        self._keyboard.stop_process(whole_job)

    def give_back(self) -> None:
        """Restore the main screen, the cursor and echo, if they were taken."""
        if self._taken:
            self._taken = False
            _write(self._mouse_codes(False) + _LEAVE)
            self._keyboard.give_back()

    def _mouse_codes(self, wanted: bool) -> str:
        """Return the codes that turn mouse reporting on or off, unless it is so already."""
        changed, self._mouse = wanted != self._mouse, wanted
        return self._keyboard.mouse_codes(wanted) if changed else ""

    def _take(self) -> str:
        """Enter raw mode, and return the codes that switch to the game's screen."""
        self._keyboard.take()
        self._taken = True
        self.forget()
        return _ENTER


def _encoded(row: Row) -> str:
    """Return the row as text with the escape codes of its roles."""
    return "".join([text.join(codes_around(role)) for text, role, _ in row.stretches])


def _write(codes: str) -> None:
    """Write to the terminal, unless it has gone; the keyboard then reports the hang-up."""
    with suppress(OSError):
        sys.stdout.write(codes)
        sys.stdout.flush()
