"""A crossword's grid on the full screen."""

from typing import NamedTuple

from rich.cells import cell_len

from wordgames.engine.blender.rules import State
from wordgames.engine.crossword import Cell, letters_in, size_of
from wordgames.engine.letters import capital
from wordgames.games.blender.board import slot_order
from wordgames.play.pages import Role
from wordgames.ui.font import block_text, can_write
from wordgames.ui.screen.canvas import Canvas
from wordgames.ui.screen.inputs import Pick
from wordgames.ui.screen.rows import Block, Row, cropped, joined, styled
from wordgames.ui.screen.theme import FILLS

# The columns and rows inside a ruled cell, largest first. The first holds a block letter.
_RULED_SIZES = ((9, 4), (7, 3), (5, 1), (3, 1))
# A crossing of rules, by whether one leaves it upwards, downwards, to the left and to the right.
_JUNCTIONS = {
    (False, False, False, False): " ", (True, True, True, True): "┼",
    (False, True, False, True): "┌", (False, True, True, False): "┐",
    (True, False, False, True): "└", (True, False, True, False): "┘",
    (True, True, False, True): "├", (True, True, True, False): "┤",
    (False, True, True, True): "┬", (True, False, True, True): "┴",
}  # fmt: skip
_CHIP_WIDTH = 3


class Face(NamedTuple):
    """What a cell shows, and the slot that a click on it selects."""

    letter: str
    role: Role
    target: Pick


def grid_block(state: State, selected: str, lit: float, canvas: Canvas) -> Block:
    """Return the grid in the largest size that fits, or else in the smallest."""
    faces, (height, width) = _faces(state, selected, lit), size_of(state.puzzle.grid)
    for columns, rows in _RULED_SIZES:
        suits = (columns, rows) != _RULED_SIZES[0] or (
            can_write(state.rack) and not canvas.ascii_only
        )
        if suits and height * (rows + 1) < canvas.height and width * (columns + 1) < canvas.width:
            return canvas.centre(_ruled(faces, (height, width), (columns, rows)))
    wide = width * _CHIP_WIDTH <= canvas.width
    chips = [[_chip(faces.get((row, at)), wide) for at in range(width)] for row in range(height)]
    return canvas.centre([joined(*row) for row in chips])


def _faces(state: State, selected: str, lit: float) -> dict[Cell, Face]:
    """Return the face of each cell."""
    order, letters = slot_order(state), letters_in(state.puzzle.grid)
    # Where words cross, a click selects the one that is still open and not selected already.
    by_need = sorted(
        state.puzzle.grid, key=lambda each: (each.word != selected, each.word in state.missing)
    )
    targets = {
        cell: Pick("slot", order.index(each.word)) for each in by_need for cell in each.cells
    }
    roles = _roles(state, selected, lit)
    shown = letters if state.over else state.shown_cells
    return {
        cell: Face(capital(letters[cell]) if cell in shown else "", roles[cell], targets[cell])
        for cell in letters
    }


def _roles(state: State, selected: str, lit: float) -> dict[Cell, Role]:
    """Return each cell's role: empty or missed, hinted, found, lighting up, or selected."""
    roles: dict[Cell, Role] = dict.fromkeys(
        letters_in(state.puzzle.grid), "bad" if state.over else "muted"
    )
    roles |= dict.fromkeys(state.shown_cells, "special")
    for each in state.puzzle.grid:
        if each.word not in state.missing:
            roles |= dict.fromkeys(each.cells, FILLS["good"])
    for each in state.puzzle.grid:
        if each.word == selected:
            roles |= dict.fromkeys(each.cells, FILLS["accent"])
        elif state.found[-1:] == (each.word,) and lit < 1:
            roles |= dict.fromkeys(each.cells[int(lit * len(each.word)) :], FILLS["warn"])
    return roles


def _chip(face: Face | None, wide: bool) -> Row:
    """Return a cell of one row, three columns wide or else two."""
    if face is None:
        return styled("   " if wide else "  ")
    if not wide:
        return styled(f"{face.letter or '□'} ", face.role, face.target)
    return styled(f" {face.letter} " if face.letter else "[ ]", face.role, face.target)


def _ruled(faces: dict[Cell, Face], grid: tuple[int, int], inside: tuple[int, int]) -> Block:
    """Return a grid of that height and width, ruled around cells of so many columns and rows."""
    (height, width), block = grid, []
    for row in range(height + 1):
        block.append(
            styled("".join(_rule_at(faces, row, at, inside[0]) for at in range(width + 1)), "muted")
        )
        cells = [_inside(faces, row, at, inside) for at in range(width + 1)]
        block += [joined(*parts) for parts in zip(*cells, strict=True)] if row < height else []
    return [cropped(line, width * (inside[0] + 1) + 1) for line in block]


def _rule_at(faces: dict[Cell, Face], row: int, column: int, width: int) -> str:
    """Return the corner above and left of a cell, and the rule along its top."""
    here, left = (row, column) in faces, (row, column - 1) in faces
    above, above_left = (row - 1, column) in faces, (row - 1, column - 1) in faces
    corner = _JUNCTIONS[above or above_left, here or left, left or above_left, here or above]
    return corner + ("─" if here or above else " ") * width


def _inside(faces: dict[Cell, Face], row: int, column: int, size: tuple[int, int]) -> Block:
    """Return the rows of a cell, with the rule along its left side."""
    (width, height), face = size, faces.get((row, column))
    side = styled("│" if face or (row, column - 1) in faces else " ", "muted")
    if face is None:
        return [joined(side, " " * width)] * height
    lines = [face.letter if at == height // 2 else "" for at in range(height)]
    if size == _RULED_SIZES[0]:
        lines = block_text(face.letter or " ")
    centred = (line.center(width - cell_len(line) + len(line)) for line in lines)
    return [joined(side, styled(line, face.role, face.target)) for line in centred]
