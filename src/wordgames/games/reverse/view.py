"""Reverse hangman on the full screen."""

from collections.abc import Sequence

from wordgames.engine.hangman.pattern import HIDDEN
from wordgames.engine.hangman.reverse import State
from wordgames.engine.letters import capital
from wordgames.engine.moves import MoveKind
from wordgames.games.hangman import widgets
from wordgames.games.reverse.narrator import BLIND
from wordgames.play.runner import Runner
from wordgames.ui.screen.canvas import Canvas, flowed, padded
from wordgames.ui.screen.editor import Editor
from wordgames.ui.screen.frame import Key
from wordgames.ui.screen.inputs import Input, KeyName, key_in
from wordgames.ui.screen.rows import GAP, Block, styled
from wordgames.ui.screen.view import View

_LONGEST_LINE = 60
_CELL = 2
_MOVES: dict[KeyName, MoveKind] = {"enter": "guess", "up": "undo", "c-n": "next"}


class ReverseView(View[State]):
    """The word with its places numbered, the computer's question, and a line to answer on."""

    def __init__(self, runner: Runner[State]) -> None:
        """Start with an empty answer."""
        super().__init__(runner)
        self._editor = Editor(_LONGEST_LINE)

    def keys(self) -> Sequence[Key]:
        """Return the keys for answering."""
        answer = "not there" if self.state.phase == "letter" and not self._editor.text else "answer"
        return [
            Key("Enter", answer),
            Key("↑", "undo", "take back an answer"),
            Key("^N", "give up"),
        ]

    def handle(self, message: Input) -> None:
        """Edit the answer, give it, take one back, or give up."""
        key = key_in(message)
        if key in _MOVES:
            self.runner.move(_MOVES[key], self._editor.text)
            self._editor.clear()
        else:
            self._editor.handle(message)

    def body(self, canvas: Canvas) -> Block:
        """Return the question under the picture, or alone where there is no room for both."""
        state, column = self.state, canvas.within(_LONGEST_LINE)
        doubt = state.blind and state.asking and self.runner.event.kind != "invalid"
        talk = column.wrap(styled(BLIND, "warn") if doubt else self.message())
        talk += column.wrap(styled(f"{self.narrator.prompt(state)}:", "strong"))
        talk = canvas.centre([*talk, padded(self._editor.row(column.width), column.width)])
        stage = (
            widgets.stage(
                self.player, self.state, canvas, self._known(widgets.panel_of(canvas), GAP)
            )
            + GAP
            + talk
        )
        bare = self._known(canvas, [])[: canvas.height - len(talk)] + talk
        return canvas.first_fitting([canvas.logo(self.narrator.title()) + stage, stage, bare])

    def ending(self, canvas: Canvas) -> Block:
        """Return the picture and the word, then who won."""
        stage = widgets.stage(
            self.player, self.state, canvas, self._known(widgets.panel_of(canvas), GAP)
        )
        told = super().ending(canvas)
        return canvas.first_fitting([stage + GAP + told, told])

    def _known(self, canvas: Canvas, gap: Block) -> Block:
        """Return the letters over their places' numbers, then the lives and misses."""
        state = self.state
        letters = [
            styled(capital(cell).rjust(_CELL), "strong" if cell == HIDDEN else "good")
            for cell in state.word or state.pattern
        ]
        numbers = [styled(str(place + 1).rjust(_CELL), "muted") for place in range(state.length)]
        pairs = zip(flowed(letters, canvas.width, 1), flowed(numbers, canvas.width, 1), strict=True)
        lives = widgets.lives_row(state.lives, state.puzzle.lives)
        word = [row for pair in pairs for row in pair]
        return [*gap, *word, *gap, lives, *canvas.wrap(widgets.missed_text(state.missed))]
