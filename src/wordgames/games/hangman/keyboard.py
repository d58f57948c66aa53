"""The keyboard on hangman's screen."""

from typing import NamedTuple

from wordgames.engine.letters import capital
from wordgames.ui.screen.canvas import Canvas
from wordgames.ui.screen.inputs import KeyName, Pick
from wordgames.ui.screen.rows import Block, Row, spaced_out, styled
from wordgames.ui.screen.tiles import Size, Tile, tile_row

_KEY_SIZES = {1: Size(7, 1), 2: Size(11, 1)}


class Keyboard(NamedTuple):
    """The rows of keys, the letters guessed, those that missed, and the one under the cursor."""

    rows: tuple[str, ...]
    guessed: str
    missed: str
    selected: str

    def boxed(self, canvas: Canvas) -> Block:
        """Return the keys as buttons, for a large canvas."""
        rows = (
            tile_row([self._button(key) for key in row], _KEY_SIZES[canvas.step], canvas)
            for row in self.rows
        )
        return [line for row in rows for line in canvas.centre(row)]

    def flat(self, canvas: Canvas, gap: int) -> Block:
        """Return the keys in three lines: " A " unused, "[A]" hit, "-a-" missed, ">A<" selected."""
        return canvas.centre_each([spaced_out(map(self._cap, row), gap) for row in self.rows])

    def tiny(self) -> Block:
        """Return the keys in the least room, with a dot for each that was tried."""
        return [
            spaced_out([styled(" " * at), *map(self._dot, row)], 0)
            for at, row in enumerate(self.rows)
        ]

    def _target(self, letter: str) -> Pick | None:
        """Return what a click on a key means; nothing once it has been tried."""
        return None if letter in self.guessed else Pick("key", "".join(self.rows).index(letter))

    def _button(self, letter: str) -> Tile:
        """Return one key of the boxed keyboard."""
        if letter == self.selected:
            return Tile(f">{letter}<", "accent", True, self._target(letter))
        if letter in self.missed:
            return Tile(f"-{letter}-", "bad")
        if letter in self.guessed:
            return Tile(f"[{letter}]", "good", True)
        return Tile(letter, "muted", target=self._target(letter))

    def _cap(self, letter: str) -> Row:
        """Return one key of the flat keyboard."""
        if letter == self.selected:
            return styled(f">{capital(letter)}<", "accent-fill", self._target(letter))
        if letter in self.missed:
            return styled(f"-{letter}-", "bad")
        if letter in self.guessed:
            return styled(f"[{capital(letter)}]", "good-fill")
        return styled(f" {capital(letter)} ", "strong", self._target(letter))

    def _dot(self, letter: str) -> Row:
        """Return one key of the tiny keyboard."""
        face = "· " if letter in self.guessed else f"{capital(letter)} "
        return styled(face, "accent-fill" if letter == self.selected else "", self._target(letter))


def key_after(rows: tuple[str, ...], letter: str, arrow: KeyName) -> str:
    """Return the key of those rows that an arrow moves to from a letter; from none, the first key."""
    letters = "".join(rows)
    if not letter or letter not in letters:
        return letters[0]
    if arrow in ("left", "right"):
        return letters[(letters.index(letter) + (1 if arrow == "right" else -1)) % len(letters)]
    number = next(at for at, row in enumerate(rows) if letter in row)
    row = rows[(number + (1 if arrow == "down" else -1)) % len(rows)]
    return row[min(rows[number].index(letter), len(row) - 1)]
