"""The room a screen has to draw in, and ways of laying lines out and scrolling them in it."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from wordgames.play.pages import Line, Role
from wordgames.ui.screen.inputs import Input, KeyPress, Wheel, key_in
from wordgames.ui.screen.rows import BLANK, GAP, Block, Row, cropped, joined, styled, wrapped

_NARROW_BELOW = 60
# The least width and height of a large canvas, and of a huge one.
_STEPS = ((96, 30), (150, 44))
_WHEEL_ROWS = 3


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

    @property
    def step(self) -> int:
        """Return 0 for an ordinary canvas, 1 for a large one and 2 for a huge one."""
        return sum(self.width >= width and self.height >= height for width, height in _STEPS)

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


def middle(block: Block, rows: int) -> Block:
    """Return the block with empty rows above and below it, to make it at least that tall."""
    above = GAP * ((rows - len(block)) // 2)
    return above + block + GAP * (rows - len(block) - len(above))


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


class Scroll:
    """A position in a block of lines."""

    def __init__(self, top: int = 0) -> None:
        """Start with that line at the top, or as near to it as the block allows."""
        self.top = top
        self._page = 1

    def handle(self, message: Input) -> None:
        """Move by a line, a page or a turn of the wheel, if the message says so."""
        if isinstance(message, Wheel):
            self.top += message.step * min(_WHEEL_ROWS, self._page)
        elif (key := key_in(message)) in ("up", "down"):
            self.top += 1 if key == "down" else -1
        elif key in ("pageup", "pagedown"):
            self.top += self._page if key == "pagedown" else -self._page

    def window(self, block: Block, canvas: Canvas) -> Block:
        """Return the lines that fit and, if some do not, a last row that says where they are."""
        if len(block) <= canvas.height:
            return block
        self._page = max(1, canvas.height - 1)
        self.top = max(0, min(self.top, len(block) - self._page))
        below = len(block) - self._page - self.top
        up = styled(f"↑ {self.top} more " if self.top else "", "accent", KeyPress("pageup"))
        down = styled(f" ↓ {below} more" if below else "", "accent", KeyPress("pagedown"))
        return block[self.top : self.top + self._page] + canvas.centre([joined(up, down)])
