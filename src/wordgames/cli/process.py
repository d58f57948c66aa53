"""The program as a process: its signals, its standard streams, and how it ends when they fail."""

import errno
import io
import os
import signal
import sys
from contextlib import suppress
from typing import NoReturn

from wordgames.errors import EXIT_BAD_FILE, EXIT_HUNG_UP, WordgamesError

# Shells report a death by signal as this plus its number.
_EXIT_BY_SIGNAL = 128


def run() -> None:
    """Run the command on the command line, and exit with its status."""
    _exit_on_signals()
    _prepare_streams()
    on_terminal = os.isatty(0) or os.isatty(1)
    try:
        _dispatch(_arguments())
    except WordgamesError as error:
        fail_with(error)
    except OSError as error:
        sys.exit(_status_after(error, on_terminal))
    finally:
        _drop_unwritten_output()


def fail_with(error: WordgamesError) -> NoReturn:
    """Write the error's message, and exit with its status."""
    from wordgames.ui.streams import Warnings

    Warnings()(f"Error: {error}")
    sys.exit(error.exit_status)


def _dispatch(arguments: list[str]) -> None:
    """Run the command that the arguments name."""
    match arguments:
        case ["solve", "blender", *rest]:
            from wordgames.cli.shortcut import try_shortcut

            if try_shortcut(rest):
                return
    from wordgames.cli.main import cli

    # On Windows click would take the pattern d??? for a wildcard.
    cli(arguments, prog_name="wordgames", windows_expand_args=False)


def _exit_on_signals() -> None:
    """Make the signals that end a program unwind like an exit, so that the time played is stored."""
    signals = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        signals.append(signal.SIGBREAK)
    else:
        signals.append(signal.SIGHUP)
    for number in signals:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda caught, _: sys.exit(_EXIT_BY_SIGNAL + caught))


def _prepare_streams() -> None:
    """Make undecodable input and unencodable output harmless, and Windows pipes UTF-8."""
    in_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if in_utf8 else None, errors="replace")


def _arguments() -> list[str]:
    """Return the command line. No Windows shell expands a leading ~, so that is done here."""
    if sys.platform != "win32":
        return sys.argv[1:]
    in_home = ("~/", "~\\")
    return [os.path.expanduser(word) if word.startswith(in_home) else word for word in sys.argv[1:]]


def _status_after(error: OSError, on_terminal: bool) -> int:
    """Return the exit status for a failed read or write, having said why if anyone can hear."""
    if error.errno == errno.EIO and on_terminal:
        return EXIT_HUNG_UP
    # The reader has had enough. Windows calls a closed pipe an invalid argument.
    if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and os.name == "nt"):
        return 0
    place = error.filename or "the output"
    fix = "Check that its disk is there and has room."
    with suppress(OSError):
        print(f"Error: cannot use {place} ({error.strerror}). {fix}", file=sys.stderr)
    return EXIT_BAD_FILE


def _drop_unwritten_output() -> None:
    """Discard what cannot be written, or Python would try again at exit and change the status."""
    for stream in (sys.stdout, sys.stderr):
        try:
            if stream:
                stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
