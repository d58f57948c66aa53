"""The keyboard of a Windows console, which has no signals and must be polled."""

import sys

assert sys.platform == "win32"

import ctypes
import msvcrt
import os
import time
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING

from wordgames.ui.screen.decoding import Translator
from wordgames.ui.screen.inputs import Input, Signal

if TYPE_CHECKING:
    from prompt_toolkit.input.win32 import ConsoleInputReader

_POLL_SECONDS = 0.01
_ESCAPE_CODES_ON = 0x0004
# Ctrl-C as a signal, line editing, echo, and keys as escape codes.
_COOKED_INPUT = 0x0001 | 0x0002 | 0x0004 | 0x0200
_MOUSE_INPUT, _QUICK_EDIT, _EXTENDED_FLAGS = 0x0010, 0x0040, 0x0080
_KERNEL = ctypes.WinDLL("kernel32")


def console_mode(descriptor: int) -> int | None:
    """Return the mode of the console behind a file descriptor, or None if there is no console."""
    mode = ctypes.c_ulong()
    return mode.value if _KERNEL.GetConsoleMode(_handle(descriptor), ctypes.byref(mode)) else None


class Keyboard:
    """Holds raw mode, and delivers keys and resizes as messages."""

    def __init__(self) -> None:
        """Touch nothing until `take`."""
        self._translator = Translator()
        self._undo = ExitStack()

    def take(self) -> None:
        """Enter raw mode, and have the console act on escape codes."""
        self._change_mode(sys.stdin.fileno(), 0, _COOKED_INPUT)
        self._change_mode(sys.stdout.fileno(), _ESCAPE_CODES_ON, 0)

    def give_back(self) -> None:
        """Restore the console's modes."""
        self._undo.close()

    def mouse_codes(self, wanted: bool) -> str:
        """Have clicks reported, or left to select text; return "", as a console needs no codes."""
        mode = (console_mode(sys.stdin.fileno()) or 0) & ~(_MOUSE_INPUT | _QUICK_EDIT)
        flags = _EXTENDED_FLAGS | (_MOUSE_INPUT if wanted else _QUICK_EDIT)
        _KERNEL.SetConsoleMode(_handle(sys.stdin.fileno()), mode | flags)
        return ""

    def stop_process(self, whole_job: bool) -> None:
        """Do nothing: Windows has no job control."""

    def wait(self, seconds: float | None) -> list[Input]:
        """Return the keys, or a resize, that arrive within the time."""
        size, began = os.get_terminal_size(), time.monotonic()
        while not (messages := self._translator.messages(self._reader.read())):
            if os.get_terminal_size() != size:
                return [Signal("resize")]
            if seconds is not None and time.monotonic() - began >= seconds:
                break
            time.sleep(_POLL_SECONDS)
        return messages

    def _change_mode(self, descriptor: int, turned_on: int, turned_off: int) -> None:
        """Set and clear those flags of a console until `give_back`."""
        mode = console_mode(descriptor) or 0
        _KERNEL.SetConsoleMode(_handle(descriptor), mode & ~turned_off | turned_on)
        self._undo.callback(_KERNEL.SetConsoleMode, _handle(descriptor), mode)

    @cached_property
    def _reader(self) -> "ConsoleInputReader":
        """Return the reader of console events, in which Esc is never the start of another key."""
        from prompt_toolkit.input.win32 import ConsoleInputReader

        return ConsoleInputReader(recognize_paste=False)


def _handle(descriptor: int) -> ctypes.c_void_p:
    """Return the Windows handle behind a file descriptor."""
    return ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
