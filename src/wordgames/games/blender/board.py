"""The blender's board: a cell for each letter, with the words in columns."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, zip_longest
from math import ceil
from typing import Literal, NamedTuple

from wordgames.engine.blender.rules import State
from wordgames.engine.letters import capital, cells
from wordgames.games.blender.narrator import board_groups
from wordgames.play.pages import Role
from wordgames.ui.screen.canvas import Canvas, flowed, padded, width_of
from wordgames.ui.screen.inputs import Pick
from wordgames.ui.screen.rows import BLANK, GAP, Block, clickable, joined, spaced_out, styled
from wordgames.ui.screen.theme import FILLS
from wordgames.ui.screen.tiles import SNUG, Tile, tile_block

Look = Literal["tiles", "airy chips", "chips", "spaced", "packed"]
# The looks to try on a canvas of each step, and the space between columns in each.
_LOOKS: tuple[tuple[Look, ...], ...] = (
    ("spaced", "packed"),
    ("tiles", "airy chips", "chips", "spaced", "packed"),
    ("tiles", "airy chips", "chips", "spaced", "packed"),
)
_SLOT_ROWS: dict[Look, int] = {"tiles": 3, "airy chips": 2, "chips": 1, "spaced": 1, "packed": 1}
_COLUMN_GAPS = (4, 3, 2, 1)
_CELL_WIDTHS: dict[Look, int] = {"tiles": 5, "airy chips": 3, "chips": 3, "spaced": 2, "packed": 1}
_BOARDS_CACHED = 8
_SLOTS_CACHED = 512
_COUNT_GAP = 2
_EMPTY = "□"


class Slot(NamedTuple):
    """A board word as it shows: its cells ("" if hidden), their role, and whether it is selected."""

    letters: tuple[str, ...]
    role: Role
    solid: bool
    selected: bool
    place: int


def slot_order(state: State) -> list[str]:
    """Return the board's words in the order of their slots."""
    if state.puzzle.grid:
        return [each.word for each in sorted(state.puzzle.grid, key=lambda each: each.cell(0))]
    return [word for words in board_groups(state).values() for word in words]


def board_block(state: State, selected: str, lit: float, canvas: Canvas, step: int) -> Block:
    """Return the board in the largest look that fits, or nothing. The latest word is `lit` from 0 to 1."""
    slots = (
        _slot(state, word, at, word == selected, lit) for at, word in enumerate(slot_order(state))
    )
    return _fitted(tuple(slots), canvas._replace(now=0), step)


@lru_cache(_BOARDS_CACHED)
def _fitted(slots: Sequence[Slot], canvas: Canvas, step: int) -> Block:
    """Return the slots in the largest look of that step that fits; most keys leave this as it was."""
    for look in _LOOKS[step]:
        rows = canvas.height // _SLOT_ROWS[look]
        for columns in _arrangements(list(slots), rows) if rows > 0 else ():
            letters = sum(len(column[-1].letters) for column in columns)
            could_fit = letters * _CELL_WIDTHS[look] <= canvas.width
            if could_fit and (block := _side_by_side(columns, look, canvas)):
                return canvas.centre(block)
    return []


def _side_by_side(columns: list[Sequence[Slot]], look: Look, canvas: Canvas) -> Block:
    """Return the columns of slots as far apart as fits; nothing if they do not."""
    drawn = [
        [row for slot in each for row in _drawn(slot, look, canvas.ascii_only)] for each in columns
    ]
    widths = [width_of(column) for column in drawn]
    for gap in _COLUMN_GAPS:
        if sum(widths) + gap * (len(widths) - 1) <= canvas.width:
            lines = zip_longest(*drawn, fillvalue=BLANK)
            return [spaced_out(map(padded, line, widths), gap) for line in lines]
    return []


def board_counts(state: State, selected: str, canvas: Canvas) -> Block:
    """Return the board in the canvas's few rows: words found of each length, then the latest finds."""
    order, counts = slot_order(state), []
    for length, words in board_groups(state).items():
        found = len([word for word in words if word in state.found])
        first = next((word for word in words if word in state.missing), words[0])
        count = joined(
            (f"{length}:", "muted"),
            (f"{found}/{len(words)}", "cursor" if selected in words else "strong"),
        )
        counts.append(clickable(count, Pick("slot", order.index(first))))
    lines = flowed(counts, canvas.width, _COUNT_GAP)
    latest = " ".join(map(state.puzzle.spelled, latest_words(state))).upper()
    lines += canvas.slot(styled(latest, "good"), max(1, canvas.height - len(lines)))
    return canvas.centre_each(lines[: canvas.height])


def board_list(state: State, selected: str, canvas: Canvas) -> Block:
    """Return the slots one after another, in as many rows as they need."""
    slots = (
        _slot(state, word, at, word == selected, 1) for at, word in enumerate(slot_order(state))
    )
    rows = (_drawn(slot, "packed", canvas.ascii_only)[0] for slot in slots)
    return canvas.centre(flowed(rows, canvas.width, 0))


def latest_words(state: State) -> list[str]:
    """Return the found words that may be shown, newest first."""
    return [word for word in reversed(state.found) if word not in state.puzzle.ugly]


def _arrangements(slots: list[Slot], rows: int) -> Iterator[list[Sequence[Slot]]]:
    """Yield the slots in columns of at most that many: each length apart, and then run together."""
    groups = [list(group) for _, group in groupby(slots, lambda slot: len(slot.letters))]
    yield [column for group in groups for column in _columns(group, rows)]
    yield _columns(slots, rows)


def _columns(slots: list[Slot], rows: int) -> list[Sequence[Slot]]:
    """Return the slots in as few columns as hold them, of even height."""
    height = ceil(len(slots) / ceil(len(slots) / rows))
    return [slots[start : start + height] for start in range(0, len(slots), height)]


def _slot(state: State, word: str, place: int, selected: bool, lit: float) -> Slot:
    """Return a word's slot: found, missed at the end (in lower case), hinted at, or empty."""
    spelled = cells(state.puzzle.spelled(word)) if state.over or word in state.found else ()
    if word in state.found:
        is_new = word == state.found[-1] and lit < 1
        shown = ceil(lit * len(spelled)) if is_new else len(spelled)
        letters = (*map(capital, spelled[:shown]), *[""] * (len(spelled) - shown))
        return Slot(letters, "warn" if is_new else "good", True, selected, place)
    if state.over:
        return Slot(spelled, "bad" if len(word) == len(state.rack) else "", False, selected, place)
    shown = state.hinted(word)
    hinted = [capital(letter) if at < shown else "" for at, letter in enumerate(word)]
    role: Role = "special" if state.clue_for(word) or any(hinted) else "muted"
    return Slot(tuple(hinted), "accent" if selected else role, False, selected, place)


@lru_cache(_SLOTS_CACHED)
def _drawn(slot: Slot, look: Look, ascii_only: bool) -> Block:
    """Return a slot's rows, with a column at its left for the cursor."""
    rows, target = _cells(slot, look, ascii_only), Pick("slot", slot.place)
    marks = ["▸" if slot.selected and at == len(rows) // 2 else " " for at in range(len(rows))]
    marked = [joined((mark, "accent"), row) for mark, row in zip(marks, rows, strict=True)]
    return [clickable(row, target) for row in marked] + GAP * (_SLOT_ROWS[look] - len(rows))


def _cells(slot: Slot, look: Look, ascii_only: bool) -> Block:
    """Return a slot's cells in that look."""
    role: Role = "accent" if slot.selected else slot.role
    if look == "tiles":
        tiles = [Tile(letter, role or "strong", slot.solid) for letter in slot.letters]
        drawn = [tile_block(tile, SNUG, ascii_only) for tile in tiles]
        return [joined(*parts) for parts in zip(*drawn, strict=True)]
    ink = FILLS[role] if slot.solid else role
    if look in ("airy chips", "chips"):
        return [styled("".join(f" {each} " if each else "[ ]" for each in slot.letters), ink)]
    letters = [letter or _EMPTY for letter in slot.letters]
    return [styled(" ".join(letters), ink) if look == "spaced" else styled("".join(letters), role)]
