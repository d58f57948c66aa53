"""The keyboard and signals of a POSIX terminal."""

import sys

assert sys.platform != "win32"

import os
import select
import signal
import termios
import tty
from contextlib import ExitStack, suppress
from functools import cached_property

from wordgames.ui.screen.decoding import Decoder
from wordgames.ui.screen.inputs import Input, Signal, SignalName

_SIGNALS: dict[signal.Signals, SignalName] = {
    signal.SIGWINCH: "resize",
    signal.SIGINT: "interrupt",
    signal.SIGTSTP: "suspend",
    signal.SIGCONT: "continued",
    signal.SIGTERM: "terminate",
    signal.SIGHUP: "hangup",
    signal.SIGQUIT: "terminate",
}
_BYTES_AT_ONCE = 65536


class Keyboard:
    """Holds raw mode, and delivers keys and signals as messages."""

    def __init__(self) -> None:
        """Touch nothing until `take`."""
        self._undo = ExitStack()
        self._signals = -1

    def take(self) -> None:
        """Enter raw mode, keeping what was typed ahead, and catch the signals."""
        # In the background this stops the process until `fg`, so it must come before the handlers.
        termios.tcdrain(sys.stdin)
        self._signals, alarm = os.pipe()
        os.set_blocking(alarm, False)
        self._undo.callback(os.close, self._signals)
        self._undo.callback(os.close, alarm)
        for number in _SIGNALS:
            self._undo.callback(signal.signal, number, signal.signal(number, lambda *_: None))
        self._undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(alarm))
        self._undo.enter_context(suppress(termios.error))
        mode = termios.tcgetattr(sys.stdin)
        self._undo.callback(termios.tcsetattr, sys.stdin, termios.TCSANOW, mode)
        tty.setraw(sys.stdin, termios.TCSANOW)

    def give_back(self) -> None:
        """Restore the terminal's mode and the signal handlers."""
        self._undo.close()

    def mouse_codes(self, wanted: bool) -> str:
        """Return the codes that turn the reporting of clicks and the wheel on or off."""
        return "\x1b[?1000h\x1b[?1006h" if wanted else "\x1b[?1006l\x1b[?1000l"

    def stop_process(self, whole_job: bool) -> None:
        """Stop until `fg`. Ctrl-Z stops the whole job, as the terminal itself would have."""
        os.kill(0 if whole_job else os.getpid(), signal.SIGTSTP)

    def wait(self, seconds: float | None) -> list[Input]:
        """Return the signals and keys that arrive within the time; it may return early with none."""
        silence = self._decoder.seconds_to_flush
        ready, _, _ = select.select([self._signals, sys.stdin], [], [], silence or seconds)
        # A process that was stopped wakes with its time run out and its signal not yet seen.
        if select.select([self._signals], [], [], 0)[0]:
            numbers = os.read(self._signals, _BYTES_AT_ONCE)
            return [Signal(name) for number, name in _SIGNALS.items() if number in numbers]
        if not ready:
            return self._decoder.flush()
        with suppress(OSError):
            if data := os.read(sys.stdin.fileno(), _BYTES_AT_ONCE):
                return self._decoder.feed(data)
        return [Signal("hangup")]

    @cached_property
    def _decoder(self) -> Decoder:
        """Return the key decoder. It is slow to import, so that waits until a frame is up."""
        return Decoder(sys.stdin.encoding)
