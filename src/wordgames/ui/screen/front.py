"""The full-screen front end: one loop in which keys, ticks and signals are all messages."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from wordgames.errors import EXIT_HUNG_UP, EXIT_INTERRUPTED, EXIT_TERMINATED
from wordgames.play.pages import Action, Menu, Page, Question, text_of
from wordgames.play.player import Player
from wordgames.play.runner import AnyRunner
from wordgames.ui.glyphs import can_draw
from wordgames.ui.messages import saved_note
from wordgames.ui.screen.canvas import Canvas
from wordgames.ui.screen.dialogs import MenuScreen, QuestionScreen, page_screen
from wordgames.ui.screen.frame import Screen, explanation, framed, has_room
from wordgames.ui.screen.keys import WHOLE_LINE
from wordgames.ui.screen.rounds import EndingScreen, RoundScreen
from wordgames.ui.screen.terminal import Terminal
from wordgames.ui.screen.view import AnyView
from wordgames.ui.streams import Warnings, say

_EXIT_STATUSES = {
    "c-d": 0,
    "hangup": EXIT_HUNG_UP,
    "c-c": EXIT_INTERRUPTED,
    "terminate": EXIT_TERMINATED,
}


class ScreenFront:
    """Plays on the alternate screen, and leaves the last result on the main one."""

    def __init__(
        self, player: Player, view_of: Callable[[AnyRunner], AnyView], warnings: Warnings
    ) -> None:
        """Take the player, what makes each round's view, and the warnings to hold meanwhile."""
        self._player = player
        self._view_of = view_of
        self._warnings = warnings
        self._terminal = Terminal()
        self._latest: AnyRunner | None = None
        self._finished: AnyRunner | None = None

    def play(self, runner: AnyRunner, hurried: bool) -> None:
        """Show the round until it is over or the player leaves."""
        view = self._view_of(runner)
        if hurried and self._latest:
            view.aside = view.teller.told(self._latest.state, self._latest.event)
            self._finished = self._latest
        self._latest = runner
        self._run(RoundScreen(view, hurried))

    def conclude(self, runner: AnyRunner, actions: Sequence[Action], pressing: bool) -> str | None:
        """Show how the round ended; return the key of the action taken, or None to leave."""
        fresh, self._finished = runner is not self._finished, runner
        return self._run(EndingScreen(self._view_of(runner), actions, fresh))

    def choose(self, menu: Menu) -> str | None:
        """Return the value of the choice made, or None."""
        return self._run(MenuScreen(menu))

    def ask(self, question: Question) -> str | None:
        """Return an answer that passes the check, or None."""
        return self._run(QuestionScreen(question))

    def show(self, page: Page, actions: Sequence[Action] = ()) -> str | None:
        """Show the page; return the key of the action taken on it, or None."""
        key = self._run(page_screen(page, actions))
        return key if key in [action.key for action in actions] else None

    def close(self) -> None:
        """Give the terminal back, and leave the last result and any warnings in the scrollback."""
        self._terminal.give_back()
        with suppress(OSError):
            self._warnings.release()
            say(self._farewell(), self._player.wants("ascii"))

    def _farewell(self) -> list[str]:
        """Return the last finished round's ending, and a word on a round left unfinished."""
        latest = self._latest
        lines: list[str] = []
        if finished := latest if latest and latest.state.over else self._finished:
            lines += map(text_of, finished.game.teller.ending(finished.state))
            lines += [] if finished.game.flows else ["", *finished.share()]
        if latest and not latest.state.over:
            lines.append(saved_note(self._player))
        return lines

    def _run(self, screen: Screen, is_help: bool = False) -> str | None:
        """Show the screen and feed it keys until it is done; return its result."""
        self._warnings.hold()
        while not screen.done:
            visible = self._draw(screen)
            key = self._terminal.next_key(0 if screen.done else screen.patience())
            if key == WHOLE_LINE or self._obey(key, screen) or not (visible or key == "escape"):
                continue
            if key != "f1" and (key != "?" or screen.types_freely):
                screen.press(key)
            elif is_help:
                screen.finish()
            else:
                screen.attend(False)
                self._run(page_screen(explanation(screen)), is_help=True)
        return screen.result

    def _draw(self, screen: Screen) -> bool:
        """Paint the screen, unless keys are waiting; return whether there is room to see it."""
        ascii_only = self._player.wants("ascii") or not can_draw()
        window = Canvas(self._terminal.console, *self._terminal.size(), ascii_only)
        screen.attend(has_room(window))
        if not self._terminal.keys:
            notice = "" if self._player.database.saving else "(not saving)"
            self._terminal.paint(framed(screen, window, notice), ascii_only)
        return has_room(window)

    def _obey(self, key: str, screen: Screen) -> bool:
        """Act on a key or signal that is meant for the program; return whether it was one."""
        if key in _EXIT_STATUSES:
            raise SystemExit(_EXIT_STATUSES[key])
        if key in ("c-z", "suspend"):
            screen.interrupt(unannounced=False)
            self._terminal.suspend(whole_job=key == "c-z")
        elif key == "continued":
            screen.interrupt(unannounced=True)
        elif key not in ("resize", "c-l"):
            return False
        self._terminal.forget()
        return True
