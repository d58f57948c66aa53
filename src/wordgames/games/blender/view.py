"""The blender on the full screen."""

from collections.abc import Iterator, Sequence

from wordgames.engine.blender.rules import State, next_hint
from wordgames.engine.blender.score import HINT_PRICE
from wordgames.engine.letters import fold
from wordgames.engine.moves import MoveKind
from wordgames.games.blender import widgets
from wordgames.games.blender.narrator import BlenderNarrator
from wordgames.play.pages import line
from wordgames.play.runner import Runner
from wordgames.ui.screen.canvas import Canvas
from wordgames.ui.screen.frame import Key
from wordgames.ui.screen.inputs import (
    Input,
    KeyName,
    Paste,
    character_in,
    key_in,
    may_be_pasted,
    text_in,
)
from wordgames.ui.screen.rows import BLANK, GAP, Block, Row, joined, styled
from wordgames.ui.screen.view import READING_WIDTH, View

_MOVES: dict[KeyName, MoveKind] = {"tab": "hint", "c-n": "next"}
_TYPED_MOVES: dict[str, MoveKind] = {" ": "shuffle", "+": "allow"}
_LONGEST_WORD = 76
_HINT_ROWS = 2


class BlenderView(View[State]):
    """The board, the rank track, and the tiles."""

    narrator: BlenderNarrator

    def __init__(self, runner: Runner[State]) -> None:
        """Start with every tile in the rack."""
        super().__init__(runner)
        self._typed = ""
        self._last = ""
        self._pasted = False

    def gauge(self) -> Row:
        """Return the score, and the clock if one is running."""
        seconds, score = self.runner.seconds_left, super().gauge()
        if seconds is None or self.state.over:
            return score
        return joined(score, ("  Time ", "muted"), widgets.clock_text(seconds))

    def keys(self) -> Sequence[Key]:
        """Return the blender's keys."""
        state = self.state
        keys = [Key("Enter", "go", "try the word"), Key("Space", "mix", "shuffle the letters")]
        if state.refused:
            keys.append(Key("+", "accept it", "accept the refused word from now on"))
        if next_hint(state):
            keys.append(Key("Tab", f"hint -{HINT_PRICE}", "buy a hint about a missing word"))
        keys.append(Key("↑", "last", "bring back the last word"))
        return [*keys, Key("^N", "next" if state.won else "end", "end this round")]

    def handle(self, message: Input) -> None:
        """Move tiles, try the word, or make another move."""
        key = key_in(message)
        if character_in(message) in _TYPED_MOVES:
            self.runner.move(_TYPED_MOVES[character_in(message)])
        elif text_in(message):
            self._typed = fold(self._typed + text_in(message))[:_LONGEST_WORD]
        elif key in _MOVES:
            self.runner.move(_MOVES[key])
        elif key == "enter" and self._typed and not (may_be_pasted(message) and self._pasted):
            self.runner.move("guess", self._typed)
            self._last, self._typed = self._typed, ""
        elif key in ("backspace", "up"):
            self._typed = self._last if key == "up" else self._typed[:-1]
        elif key in ("down", "c-u", "c-w"):
            self._typed = ""
        self._pasted = isinstance(message, Paste)

    def body(self, canvas: Canvas) -> Block:
        """Return the richest layout that fits."""
        return canvas.first_fitting(self._layouts(canvas))

    def ending(self, canvas: Canvas) -> Block:
        """Return the verdict, the whole board with its misses in brackets, and the lessons."""
        state, narrator, column = self.state, self.narrator, canvas.within(READING_WIDTH)
        top = canvas.centre_each(
            column.paragraphs([narrator.verdict(state), line(narrator.totals(state))])
        )
        board = widgets.board_rows(state, canvas)
        lessons = canvas.centre(column.paragraphs(narrator.lessons(state)))
        airy = [*top, *GAP, *board, *(GAP if board[-1] else []), *lessons]
        return canvas.first_fitting(
            [canvas.logo(narrator.title()) + airy, airy, top + board + lessons]
        )

    def _layouts(self, canvas: Canvas) -> Iterator[Block]:
        """Yield layouts that give up the logo, then the large tiles, then the board's slots."""
        state, column = self.state, canvas.within(READING_WIDTH)
        hint = styled(self.narrator.hint(state), "note")
        rank = canvas.centre([widgets.rank_row(state)])
        message = canvas.centre(canvas.slot(self._message(), 1))
        talk = message + canvas.centre_each(column.slot(hint, _HINT_ROWS))
        board, flat = widgets.board_rows(state, canvas), self._tiles(canvas, big=False)
        if not canvas.narrow:
            full = [*board, *GAP, *rank, *self._tiles(canvas, big=True), *talk]
            yield canvas.logo(self.narrator.title()) + full
            yield full
            yield [*board, *rank, *GAP, *flat, *GAP, *talk]
        yield [*board, *rank, *flat, *talk]
        bottom = [*rank, *flat, *(message if self._message() or not hint else [])]
        spare = min(len(canvas.wrap(hint)), canvas.height - len(bottom) - 1)
        bottom += canvas.centre_each(canvas.slot(hint, spare)) if hint else []
        yield widgets.board_counts(state, canvas, canvas.height - len(bottom)) + bottom

    def _tiles(self, canvas: Canvas, big: bool) -> Block:
        """Return the word being typed above the rack."""
        typed, rack = widgets.tiles_of(self.state.rack, self._typed)
        rows = []
        for tiles, empty in ((typed, "_"), (rack, "·")):
            drawn = widgets.big_tiles(tiles, empty) if big else [widgets.flat_tiles(tiles, empty)]
            if len(tiles) > len(rack):
                overlong = styled(self._typed[-canvas.width :].upper(), "bad")
                drawn = [
                    overlong if place == len(drawn) // 2 else BLANK for place in range(len(drawn))
                ]
            rows += canvas.centre(drawn)
        return rows

    def _message(self) -> Row:
        """Return the answer to the last move: with stars for the full word, and not a hint twice."""
        event = self.runner.event
        if self.notice:
            return styled(self.notice, "good")
        if event.detail == "full":
            return styled(f" ★ {self.message().plain} ★ ", "cheer")
        return BLANK if event.kind == "hint" and event.detail != "none" else self.message()
