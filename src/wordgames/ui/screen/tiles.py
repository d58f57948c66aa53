"""Letter tiles and buttons, in sizes from one cell to block letters."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from wordgames.engine.letters import capital
from wordgames.play.pages import Role
from wordgames.ui.font import block_text, can_write
from wordgames.ui.screen.canvas import Canvas, width_of
from wordgames.ui.screen.inputs import Target
from wordgames.ui.screen.rows import Block, Row, clickable, joined, spaced_out, styled
from wordgames.ui.screen.theme import FESTIVE, FILLS

_TILES_CACHED = 2048
_SIDES = 2
_BUTTON_MARGINS = 6
_BUTTON_GAP = 2


class Size(NamedTuple):
    """A tile's width, the space after it, whether it has edges, and its block letter's scale."""

    width: int
    gap: int
    edged: bool = True
    scale: int = 0


LETTER, FLAT = Size(1, 1, edged=False), Size(3, 1, edged=False)
SNUG, BOX = Size(5, 0), Size(5, 1)
TIGHT, BLOCK, HUGE = Size(7, 1, scale=1), Size(9, 1, scale=1), Size(14, 1, scale=2)


class Tile(NamedTuple):
    """A letter, "" for an empty place or " " for none. A tile is `edge_on` while it turns over."""

    text: str
    role: Role
    solid: bool = False
    target: Target | None = None
    edge_on: bool = False


def tile_row(tiles: Sequence[Tile], size: Size, canvas: Canvas) -> Block:
    """Return the tiles side by side."""
    drawn = [tile_block(tile, size, canvas.ascii_only) for tile in tiles]
    return [spaced_out(parts, size.gap) for parts in zip(*drawn, strict=True)]


def largest_fitting(text: Sequence[str], sizes: Sequence[Size], width: int) -> Size:
    """Return the first size that can write the text's cells in the width, or else the last."""
    writable = can_write("".join(text))
    for size in sizes:
        if len(text) * (size.width + size.gap) - size.gap <= width and (writable or not size.scale):
            return size
    return sizes[-1]


def buttons(labels: Sequence[tuple[str, Target]], canvas: Canvas) -> Block:
    """Return a centred row of buttons, boxed if the canvas is large."""
    if not canvas.step:
        flat = [styled(f"[ {label} ]", "accent", target) for label, target in labels]
        return canvas.centre([spaced_out(flat, _BUTTON_GAP)])
    width = max(len(label) for label, _ in labels) + _BUTTON_MARGINS
    tiles = [Tile(label, "accent", target=target) for label, target in labels]
    return canvas.centre(tile_row(tiles, Size(width, _BUTTON_GAP), canvas))


def logo(word: str, canvas: Canvas, step: int, turned: float = 1) -> Block:
    """Return the word in the largest tiles that fit a layout of that step, so many turned over."""
    for size in (HUGE, BLOCK, TIGHT, BOX, FLAT) if step else (TIGHT, BOX, FLAT):
        tiles = [
            Tile(
                letter, FESTIVE[at % len(FESTIVE)], not size.scale, edge_on=at >= turned * len(word)
            )
            for at, letter in enumerate(word)
        ]
        rows = tile_row(tiles, size, canvas) if can_write(word) or not size.scale else []
        if rows and width_of(rows) <= canvas.width and len(rows) <= canvas.height:
            return canvas.centre(rows)
    return []


@lru_cache(_TILES_CACHED)
def tile_block(tile: Tile, size: Size, ascii_only: bool) -> Block:
    """Return one tile. Callers must not change the list, which is shared."""
    rows = _edged(tile, size, ascii_only) if size.edged else [_flat(tile, size)]
    if tile.text == " ":
        return [styled(" " * size.width)] * len(rows)
    if tile.edge_on:
        width, middle = rows[0].width, len(rows) // 2
        rows = [
            styled(("━" if at == middle else " ") * width, tile.role) for at in range(len(rows))
        ]
    return [clickable(row, tile.target) for row in rows]


def _flat(tile: Tile, size: Size) -> Row:
    """Return a tile of one row."""
    if not tile.text:
        return styled("_".center(size.width), tile.role)
    if size == LETTER:
        return styled(capital(tile.text), tile.role)
    return styled(f"[{capital(tile.text)}]", FILLS[tile.role] if tile.solid else tile.role)


def _edged(tile: Tile, size: Size, ascii_only: bool) -> Block:
    """Return a tile with edges: a solid one if its letter is small, else an outline."""
    inner, role = size.width - _SIDES, tile.role
    if size.scale:
        face = [row.center(inner) for row in block_text(tile.text or " ", size.scale, ascii_only)]
    else:
        label = capital(tile.text)
        face = [label.center(inner - cell_len(label) + len(label))]
    if tile.solid and not size.scale and not ascii_only:
        middle = joined(("█", role), (face[0], FILLS[role]), ("█", role))
        return [styled("▄" * size.width, role), middle, styled("▀" * size.width, role)]
    ink: Role = role if role in FILLS and not tile.solid else "strong"
    sides = [joined(("│", role), (row, ink), ("│", role)) for row in face]
    return [styled(f"╭{'─' * inner}╮", role), *sides, styled(f"╰{'─' * inner}╯", role)]
