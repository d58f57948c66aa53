"""What a game provides to be played on the full screen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from wordgames.play.rules import State
from wordgames.play.runner import Runner
from wordgames.ui.screen.canvas import Canvas
from wordgames.ui.screen.frame import Key
from wordgames.ui.screen.inputs import Input
from wordgames.ui.screen.rows import Block, Row, joined, styled
from wordgames.ui.screen.theme import role_of

READING_WIDTH = 76


class View(ABC, Generic[State]):
    """Draws one round and turns keys into its moves. Half-typed input lives here."""

    def __init__(self, runner: Runner[State]) -> None:
        """Take the round."""
        self.runner = runner
        self.narrator = runner.game.narrator
        self.player = runner.game.sitting.player
        # Shown in place of the answer to the last move, until the next key.
        self.notice = ""

    @property
    def state(self) -> State:
        """Return the round as it stands."""
        return self.runner.state

    @property
    def types_question_mark(self) -> bool:
        """Return whether "?" is now a character to type rather than a call for help."""
        return False

    @abstractmethod
    def keys(self) -> Sequence[Key]:
        """Return the game's keys that work now."""

    @abstractmethod
    def body(self, canvas: Canvas) -> Block:
        """Return the round in play, fitted to the canvas."""

    @abstractmethod
    def handle(self, message: Input) -> None:
        """Act on a key."""

    def ending(self, canvas: Canvas) -> Block:
        """Return the finished round. It scrolls if it is taller than the canvas."""
        return canvas.centre(
            canvas.within(READING_WIDTH).paragraphs(self.narrator.ending(self.state))
        )

    def gauge(self) -> Row:
        """Return the score, for the heading."""
        return joined(("Score ", "muted"), (str(self.state.score), "strong"))

    def message(self) -> Row:
        """Return the answer to the last key or move."""
        if self.notice:
            return styled(self.notice, "warn")
        event = self.runner.event
        return styled(self.narrator.message_for(self.state, event), role_of(event.kind))
