"""What the plain and JSON front ends share: one reply for each line of input."""

import os
import signal
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from wordgames.engine.moves import Event
from wordgames.play.commands import help_page, interpret
from wordgames.play.pages import text_of
from wordgames.play.runner import AnyRunner


class LinewiseFront(ABC):
    """A front end that reads lines."""

    @abstractmethod
    def read(self, runner: AnyRunner) -> str | None:
        """Return the player's next line, or None at the end of input."""

    @abstractmethod
    def report(self, runner: AnyRunner, event: Event) -> None:
        """Tell what happened and where the round stands."""

    def begin(self, runner: AnyRunner, hurried: bool) -> None:
        """Start the clock and show the round."""
        runner.stopwatch.start()
        self.report(runner, Event("start"))

    def play(self, runner: AnyRunner, hurried: bool) -> None:
        """Answer lines until the round is over, the player quits, or input ends."""
        with _pausing_on_suspend(runner):
            self.begin(runner, hurried)
            while not runner.state.over and (text := self.read(runner)) is not None:
                event = _respond(runner, text)
                self.report(runner, event)
                if event.detail == "quit":
                    return

    def close(self) -> None:  # noqa: B027 - lines leave nothing to restore
        """Do nothing."""


def sentence_for(runner: AnyRunner, event: Event) -> str:
    """Return what to tell the player about the event, be it the game's or the front end's."""
    if event.kind == "help":
        return "\n".join(map(text_of, help_page(runner).lines))
    if event.kind == "pause":
        return "Paused. Press Enter to go on."
    if event.detail == "unknown-move":
        return "That command is not part of this game. /help lists those that are."
    if event.kind == "resume" or event.detail == "quit":
        return ""
    return runner.game.teller.told(runner.state, event)


def _respond(runner: AnyRunner, text: str) -> Event:
    """Do what the line asks, and return what happened."""
    kind, text = interpret(runner, text)
    was_paused = not runner.stopwatch.running
    runner.stopwatch.start()
    if was_paused and (kind == "pause" or (kind == "guess" and not text.strip())):
        return Event("resume")
    if kind not in ("pause", "help", "quit"):
        return runner.move(kind, text)
    runner.move("tick")
    if runner.state.over:
        return Event("end")
    if kind == "pause":
        runner.pause()
    return Event("end", detail="quit") if kind == "quit" else Event(kind)


@contextmanager
def _pausing_on_suspend(runner: AnyRunner) -> Iterator[None]:
    """Yield while Ctrl-Z stops the round's clock along with the program."""
    if sys.platform == "win32":
        yield
        return

    def suspend(*_: object) -> None:
        """Stop the process, and leave the time it was stopped for off the clock."""
        with runner.stopwatch.held():
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, suspend)

    earlier = signal.signal(signal.SIGTSTP, suspend)
    try:
        yield
    finally:
        signal.signal(signal.SIGTSTP, earlier)
