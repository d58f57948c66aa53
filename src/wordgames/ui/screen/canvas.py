"""The room a screen has to draw in, and ways of laying lines out and scrolling them in it."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from wordgames.play.pages import Line, Role
from wordgames.ui.logo import ascii_logo, block_logo
from wordgames.ui.screen.inputs import Input, KeyName, key_in
from wordgames.ui.screen.rows import BLANK, GAP, Block, Row, cropped, joined, styled, wrapped
from wordgames.ui.screen.theme import LOGO_SHADES

_NARROW_BELOW = 60


class Canvas(NamedTuple):
    """A rectangle of cells. `now` is the time in seconds, for what moves."""

    width: int
    height: int
    ascii_only: bool
    now: float = 0

    @property
    def narrow(self) -> bool:
        """Return whether there is too little width for ornaments."""
        return self.width < _NARROW_BELOW

    def within(self, width: int) -> "Canvas":
        """Return the same canvas, no wider than that."""
        return self._replace(width=min(width, self.width))

    def wrap(self, text: Row) -> Block:
        """Return the text broken into lines that fit."""
        return wrapped(text, self.width)

    def paragraphs(self, lines: Iterable[Line]) -> Block:
        """Return a page's lines, wrapped. Text after a padded label stays in its own column."""
        rows: Block = []
        for spans in lines:
            if len(spans) > 1 and spans[0][0].endswith("  "):
                label = styled(*spans[0])
                rest = self.within(self.width - label.width).wrap(joined(*spans[1:]))
                rows += beside([label], rest, label.width)
            else:
                rows += self.wrap(joined(*spans))
        return rows

    def slot(self, text: Row, rows: int) -> Block:
        """Return the text wrapped into exactly that many rows, cut short if it needs more."""
        lines = self.wrap(text)
        if len(lines) > rows:
            lines[rows - 1] = joined(cropped(lines[rows - 1], self.width - 1), "…")
        return (lines + GAP * rows)[:rows]

    def centre(self, block: Sequence[Row]) -> Block:
        """Return the block moved to the middle as one piece."""
        return indented(block, (self.width - width_of(block)) // 2)

    def centre_each(self, block: Sequence[Row]) -> Block:
        """Return the block with each line moved to the middle on its own."""
        return [row for each in block for row in self.centre([each])]

    def logo(self, word: str) -> Block:
        """Return the word in large letters, centred between gaps; nothing if the canvas is narrow."""
        if self.narrow or not word:
            return []
        rows = ascii_logo(word) if self.ascii_only else block_logo(word)
        return GAP + self.centre([_shaded(row) for row in rows]) + GAP

    def first_fitting(self, layouts: Iterable[Block]) -> Block:
        """Return the first layout that fits, or else the last; later ones are not even built."""
        layout: Block = []
        for layout in layouts:
            if len(layout) <= self.height and width_of(layout) <= self.width:
                break
        return layout


def width_of(block: Sequence[Row]) -> int:
    """Return the columns that the widest line takes."""
    return max((each.width for each in block), default=0)


def indented(block: Sequence[Row], columns: int) -> Block:
    """Return the block moved right."""
    return [joined(" " * columns, each) if each else each for each in block]


def padded(text: Row, columns: int) -> Row:
    """Return the text with spaces added to make it that wide."""
    return joined(text, " " * (columns - text.width))


def beside(left: Block, right: Block, column: int) -> Block:
    """Return two blocks side by side, the right one starting at the column."""
    rows = zip_longest(left, right, fillvalue=BLANK)
    return [joined(padded(first, column), second) for first, second in rows]


def flowed(items: Iterable[Row], width: int, gap: int) -> Block:
    """Return the items set in rows of at most that width, never breaking one."""
    rows: Block = []
    for item in items:
        if rows and rows[-1].width + gap + item.width <= width:
            rows[-1] = joined(rows[-1], " " * gap, item)
        else:
            rows.append(item)
    return rows


def boxed(block: Block, inner: int, role: Role = "muted") -> Block:
    """Return the block in a rounded frame with that much room for text."""
    edge = "─" * inner
    rows = [joined(("│ ", role), padded(each, inner), (" │", role)) for each in block]
    return [styled(f"╭─{edge}─╮", role), *rows, styled(f"╰─{edge}─╯", role)]


def _shaded(row: str) -> Row:
    """Return a row of a logo, its colour changing from left to right."""
    step = len(row) // len(LOGO_SHADES) + 1
    return joined(*[(row[at * step :][:step], shade) for at, shade in enumerate(LOGO_SHADES)])


class Scroll:
    """A position in a block of lines."""

    def __init__(self, top: int = 0) -> None:
        """Start with that line at the top, or as near to it as the block allows."""
        self.top = top
        self._page = 1

    def handle(self, message: Input) -> None:
        """Move by a line or a page if the key says so."""
        key = key_in(message)
        steps: dict[KeyName | None, int] = {
            "up": -1,
            "down": 1,
            "pageup": -self._page,
            "pagedown": self._page,
        }
        self.top += steps.get(key, 0)

    def window(self, block: Block, canvas: Canvas) -> Block:
        """Return the lines that fit and, if some do not, a last row that says where they are."""
        if len(block) <= canvas.height:
            return block
        self._page = max(1, canvas.height - 1)
        self.top = max(0, min(self.top, len(block) - self._page))
        below = len(block) - self._page - self.top
        more = [f"{arrow} {rows} more" for arrow, rows in (("↑", self.top), ("↓", below)) if rows]
        marker = canvas.centre([styled("  ".join(more), "accent")])
        return block[self.top : self.top + self._page] + marker
