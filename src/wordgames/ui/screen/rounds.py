"""The screens of a round, the same for every game: waiting, playing, and the ending."""

from collections.abc import Sequence
from math import inf
from typing import Generic

from wordgames.engine.letters import fold
from wordgames.engine.moves import MS_PER_SECOND
from wordgames.play.pages import AGAIN, Action, counted
from wordgames.play.rules import State
from wordgames.ui.screen.canvas import Canvas
from wordgames.ui.screen.dialogs import ReadingScreen
from wordgames.ui.screen.frame import Key, Screen
from wordgames.ui.screen.inputs import Input, Tick, character_in, key_in, text_in
from wordgames.ui.screen.rows import GAP, Block, Row, joined, styled
from wordgames.ui.screen.view import View

_RULE_WIDTH = 56
# How long fingers go on typing after time runs out, and after the guess that ends a round.
_GRACE_SECONDS = 0.8
_OVERRUN_SECONDS = 0.4


def _heading(view: View[State]) -> tuple[str, str]:
    """Return the game's title, and the round's occasion and variety."""
    details = [view.runner.ticket.occasion, view.narrator.variant_name(view.state)]
    return view.narrator.title(), " · ".join(filter(None, details))


class RoundScreen(Screen, Generic[State]):
    """A round in play. While it is `held`, the clock stands and the puzzle is hidden."""

    def __init__(self, view: View[State], at_once: bool) -> None:
        """Take the game's view. A round with a clock waits for the player unless `at_once`."""
        self._view = view
        self._runner = view.runner
        self._timed = view.runner.seconds_left is not None
        self._held = "Ready?" if self._timed and not at_once else ""
        self.done = view.state.over

    @property
    def types_question_mark(self) -> bool:  # type: ignore[override]
        """Return whether "?" is now a character to type."""
        return self._view.types_question_mark and not self._held

    def heading(self) -> tuple[str, str]:
        """Return the game and the round."""
        return _heading(self._view)

    def gauge(self) -> Row:
        """Return the view's gauge."""
        return self._view.gauge()

    def rules(self) -> Sequence[str]:
        """Return the game's rules."""
        return self._view.narrator.rules

    def keys(self) -> Sequence[Key]:
        """Return the game's keys and those that every round has."""
        leave = Key("Esc", "leave", "leave; the round is saved")
        if self._held:
            return [Key("Enter", "start the clock"), leave]
        pause = Key("^P", "pause" if self._timed else "", "pause: stop the clock, hide the puzzle")
        return [*self._view.keys(), pause, leave]

    def body(self, canvas: Canvas) -> Block:
        """Return the round, or while it is held only a word on what to do."""
        if not self._held:
            return self._view.body(canvas)
        seconds = self._runner.seconds_left
        clock = f"{counted(seconds, 'second')} on the clock. " if seconds else ""
        column = canvas.within(_RULE_WIDTH)
        call = [
            styled(self._held, "warn"),
            *GAP,
            *column.wrap(styled(f"{clock}Press Enter.", "strong")),
        ]
        told = canvas.centre_each([*column.wrap(styled(self.rules()[0])), *GAP, *call])
        logo = canvas.logo(self._view.narrator.title())
        return canvas.first_fitting([logo + told, told, canvas.centre_each(call)])

    def seconds_to_tick(self) -> float | None:
        """Return the seconds until the countdown shows another number, if it is running."""
        left = self._runner.game.rules.time_left(self._runner.state)
        if left is None or not self._runner.stopwatch.running:
            return None
        since = self._runner.stopwatch.elapsed - self._runner.state.elapsed
        return max(0, (left - 1) % MS_PER_SECOND + 1 - since) / MS_PER_SECOND

    def set_visible(self, visible: bool) -> None:
        """Run the clock only while the player can see the puzzle."""
        if visible and not self._held:
            self._runner.stopwatch.start()
        else:
            self._runner.pause()
        self.done = self.done or self._runner.state.over

    def interrupt(self, unannounced: bool) -> None:
        """Stop the clock; a countdown then waits for the player."""
        if unannounced:
            self._runner.rewind()
        self._held = self._held or ("Paused" if self._timed else "")
        self.set_visible(False)

    def handle(self, message: Input) -> None:
        """Pass the key to the game, unless it is one that every round has."""
        key = key_in(message)
        if self.seconds_to_tick() == 0:
            self._runner.move("tick")
        if key == "escape" or self._runner.state.over:
            self.finish()
        elif self._held:
            self._release(message)
        elif key == "c-p":
            self._held = "Paused"
        elif message != Tick():
            self._view.notice = ""
            self._view.handle(message)
        self.done = self.done or self._runner.state.over

    def _release(self, message: Input) -> None:
        """Start the clock on a deliberate key. A letter is typed as well, so that none is lost."""
        if key_in(message) in ("enter", "c-p") or text_in(message):
            self._held = ""
            self._runner.stopwatch.start()
            if self._timed and fold(text_in(message)):
                self._view.handle(message)


class EndingScreen(ReadingScreen, Generic[State]):
    """A finished round and what can be done next."""

    way_out = "leave"

    def __init__(self, view: View[State], actions: Sequence[Action], fresh: bool) -> None:
        """Take the view and the actions; `fresh` means the round has only just ended."""
        super().__init__("", self._with_code, actions)
        self._view = view
        self._ended = view.player.ticker() if fresh else -inf

    def heading(self) -> tuple[str, str]:
        """Return the game and the round."""
        return _heading(self._view)

    def gauge(self) -> Row:
        """Return the running score if the game keeps one, else the round's."""
        standing = self._view.runner.game.aftermath.running_score()
        return styled(standing, "strong") if standing else self._view.gauge()

    def _with_code(self, canvas: Canvas) -> Block:
        """Return the view's ending and, if there is room for it, the code to pass on."""
        ending, code = self._view.ending(canvas), self._view.runner.code
        if not code or self._view.runner.game.aftermath.auto_advance:
            return ending
        dare = joined(("Dare a friend: ", "muted"), f"wordgames play {code}")
        return canvas.first_fitting([ending + GAP + canvas.centre([dare]), ending])

    def handle(self, message: Input) -> None:
        """Act on the key, unless it was meant for the round that has just ended."""
        key = key_in(message)
        since = self._view.player.ticker() - self._ended
        cut_off = self._view.runner.seconds_left == 0 and since < _GRACE_SECONDS
        overrun = character_in(message) not in ("", "q") and since < _OVERRUN_SECONDS
        if not (overrun or (cut_off and (key == AGAIN or character_in(message)))):
            super().handle(message)
