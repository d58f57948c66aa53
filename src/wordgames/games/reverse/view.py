"""Reverse hangman on the full screen."""

from collections.abc import Sequence

from wordgames.engine.blender.search import by_length
from wordgames.engine.hangman.pattern import HIDDEN
from wordgames.engine.hangman.reverse import State
from wordgames.engine.moves import MoveKind
from wordgames.games.hangman import widgets
from wordgames.games.reverse.narrator import BLIND
from wordgames.play.runner import Runner
from wordgames.ui.screen.canvas import Canvas, padded
from wordgames.ui.screen.editor import Editor
from wordgames.ui.screen.frame import Key
from wordgames.ui.screen.inputs import Input, KeyName, Pick, key_in
from wordgames.ui.screen.rows import GAP, Block, spaced_out, styled
from wordgames.ui.screen.tiles import FLAT, Tile, largest_fitting, tile_row
from wordgames.ui.screen.view import View

_LONGEST_LINE = 60
_ROWS_KEPT = 6
_MOVES: dict[KeyName, MoveKind] = {"enter": "guess", "up": "undo"}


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
        ]

    def handle(self, message: Input) -> None:
        """Edit the answer, add a clicked place to it, give it, or take one back."""
        key = key_in(message)
        if key in _MOVES:
            self.move(_MOVES[key], self._editor.text)
            self._editor.clear()
        elif isinstance(message, Pick) and self.state.phase == "letter":
            places = set(self._editor.text.split()) ^ {str(message.place + 1)}
            self._editor.offer(" ".join(sorted(places, key=by_length)))
        else:
            self._editor.handle(message)

    def body(self, canvas: Canvas) -> Block:
        """Return the question under the picture and the word, or under the word alone."""
        state, column = self.state, canvas.within(_LONGEST_LINE)
        doubt = state.blind and state.asking and self.runner.event.kind != "invalid"
        talk = column.wrap(styled(BLIND, "warn") if doubt else self.message())
        talk += column.wrap(styled(f"{self.narrator.prompt(state)}:", "strong"))
        talk = canvas.centre([*talk, padded(self._editor.row(column.width), column.width)])
        return self._above(talk, canvas)

    def ending(self, canvas: Canvas) -> Block:
        """Return the picture and the word, then who won."""
        told = canvas.centre_each(canvas.paragraphs(self.narrator.ending(self.state)))
        return self._above(told + self.sparks(canvas, "below"), canvas)

    def _above(self, bottom: Block, canvas: Canvas) -> Block:
        """Return the bottom rows under the word and, if there is room, the computer's picture."""
        state, word = self.state, self._word(canvas)
        lost, progress = (
            (len(self.before.missed), len(state.missed)),
            self.motion.progress(canvas.now),
        )
        freed = state.over and not (state.won or state.ended)
        scene = widgets.Scene(
            self.player.settings.picture, *lost, state.puzzle.lives, freed, progress
        )
        drawing = widgets.picture(scene, canvas, canvas.height - len(word) - _ROWS_KEPT)
        panel = widgets.panel_beside(drawing, canvas)
        facts = widgets.lives_rows(state.lives, state.puzzle.lives, panel, large=canvas.step > 0)
        facts += panel.wrap(widgets.missed_text(state.missed))
        full = widgets.stage(drawing, facts, canvas) + GAP + word + GAP + bottom
        bare = (word + canvas.centre_each(facts))[: max(0, canvas.height - len(bottom))] + bottom
        return canvas.first_fitting([full, bare])

    def _word(self, canvas: Canvas) -> Block:
        """Return the tiles over their places' numbers, those that the answer names marked."""
        state, named = self.state, self._editor.text.replace(",", " ").split()
        tiles = [
            Tile(cell, "good", True) if cell != HIDDEN else _open_tile(place, state.asking, named)
            for place, cell in enumerate(state.word or state.pattern)
        ]
        sizes = (*(() if canvas.narrow else widgets.TILE_SIZES[canvas.step]), FLAT)
        size = largest_fitting([tile.text for tile in tiles], sizes, canvas.width)
        room, rows = (canvas.width + size.gap) // (size.width + size.gap), []
        for start in range(0, len(tiles), room):
            places = range(start, min(len(tiles), start + room))
            numbers = [styled(str(place + 1).center(size.width), "muted") for place in places]
            line = tile_row(tiles[start : start + room], size, canvas)
            rows += canvas.centre([*line, spaced_out(numbers, size.gap)])
        return rows


def _open_tile(place: int, asking: str, named: list[str]) -> Tile:
    """Return the tile of an unknown letter, which shows the one being asked if its place is named."""
    if asking and str(place + 1) in named:
        return Tile(asking, "accent", True, Pick("slot", place))
    return Tile("", "muted", target=Pick("slot", place))
