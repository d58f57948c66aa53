"""Run the real program on a pty, and watch it through a terminal emulator."""

import os
import termios
import time
from contextlib import suppress
from copy import copy
from types import SimpleNamespace

import pexpect
import pyte

from support.commands import PROGRAM

PATIENCE = 20
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ESC, ENTER, TAB, BACKSPACE, F1 = "\x1b", "\r", "\t", "\x7f", "\x1bOP"

GIVE_UP = "\x07y"


def ctrl(letter):
    return chr(ord(letter.upper()) - 64)


class Emulator(pyte.Screen):
    """pyte's screen, with the alternate screen that it lacks."""

    alternate = False

    def set_mode(self, *modes, **options):
        if options.get("private") and 1049 in modes and not self.alternate:
            self.alternate = True
            rows = {number: row.copy() for number, row in self.buffer.items()}
            self._main = rows, self.cursor.x, self.cursor.y
            self.erase_in_display(2)
        super().set_mode(*modes, **options)

    def reset_mode(self, *modes, **options):
        if options.get("private") and 1049 in modes and self.alternate:
            self.alternate = False
            rows, self.cursor.x, self.cursor.y = self._main
            self.buffer.clear()
            for number, row in rows.items():
                self.buffer[number].update(row)
        super().reset_mode(*modes, **options)


class Terminal:
    """A program in a terminal of a given size."""

    def __init__(self, *arguments, size=(80, 24), program=PROGRAM, **environment):
        inherited = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
        environment = inherited | {"TERM": "xterm-256color", "PYTHONUTF8": "1"} | environment
        command = [*program, *map(str, arguments)]
        self.screen = Emulator(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self.child = pexpect.spawn(command[0], command[1:], env=environment, dimensions=size[::-1])
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display)

    @property
    def mouse_on(self):
        return self.output.rfind(b"\x1b[?1000h") > self.output.rfind(b"\x1b[?1000l")

    @property
    def restored(self):
        """Whether echo, line editing, the cursor and the main screen are as a shell expects."""
        wanted = termios.ECHO | termios.ICANON | termios.ISIG
        cooked = termios.tcgetattr(self.child.child_fd)[3] & wanted == wanted
        pasting = self.output.rfind(b"\x1b[?2004h") > self.output.rfind(b"\x1b[?2004l")
        return cooked and not (
            self.screen.alternate or self.screen.cursor.hidden or pasting or self.mouse_on
        )

    def snapshot(self):
        """Return a copy of the screen as it is now."""
        rows = {number: copy(self.screen.buffer[number]) for number in range(self.screen.lines)}
        return SimpleNamespace(buffer=rows, columns=self.screen.columns, lines=self.screen.lines)

    def click(self, text, offset=0, last=True):
        """Click the last (or first) place on the screen that shows the text."""
        self.see(text)
        places = [
            (row.find(text), number)
            for number, row in enumerate(self.screen.display)
            if text in row
        ]
        column, row = places[-1 if last else 0]
        place = f"\x1b[<0;{column + offset + 1};{row + 1}"
        return self.send(f"{place}M{place}m").idle(0.05)

    def pump(self, seconds=0.02):
        """Feed the emulator whatever arrives in that time; return whether anything did."""
        try:
            data = self.child.read_nonblocking(65536, seconds)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.output += data
        self._stream.feed(data)
        return True

    def send(self, keys):
        self.child.send(keys)
        return self

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"never saw {what!r} in:\n{self.text}"
            self.pump()
        while self.pump():
            pass
        return self

    def see(self, text):
        return self.until(lambda: text in self.text, text)

    def idle(self, seconds):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self.pump()
        return self

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)
        return self

    def exit_status(self):
        self.until(lambda: not self.child.isalive(), "the program end")
        with suppress(pexpect.ExceptionPexpect):
            self.child.wait()
        return self.child.exitstatus
