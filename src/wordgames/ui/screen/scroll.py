"""Show part of a block that is taller than its room."""

from wordgames.ui.screen.canvas import Canvas
from wordgames.ui.screen.inputs import (
    Input,
    KeyName,
    key_in,
)
from wordgames.ui.screen.rows import (
    Block,
    styled,
)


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
