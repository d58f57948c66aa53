"""A row of the screen: stretches of text that know their look, and what a click on them means."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len, chop_cells

from wordgames.play.pages import Role, Span
from wordgames.ui.screen.inputs import Target


class Stretch(NamedTuple):
    """Text in one role, with one target."""

    text: str
    role: Role
    target: Target | None


class Row:
    """Stretches from left to right, and the cells they take. It is never changed once made."""

    __slots__ = ("stretches", "width")

    def __init__(self, stretches: tuple[Stretch, ...] = (), width: int = 0) -> None:
        """Take the stretches and their width; `styled` and `joined` work those out."""
        self.stretches = stretches
        self.width = width

    def __bool__(self) -> bool:
        """Return whether there is any text."""
        return bool(self.stretches)

    @property
    def plain(self) -> str:
        """Return the bare text."""
        return "".join([stretch.text for stretch in self.stretches])


Block = list[Row]
BLANK = Row()
GAP: Block = [BLANK]


def styled(text: str, role: Role = "", target: Target | None = None) -> Row:
    """Return a row of that text, which is never read as markup."""
    if not text:
        return BLANK
    return Row((Stretch(text, role, target),), len(text) if text.isascii() else cell_len(text))


def joined(*parts: Row | Span | str) -> Row:
    """Return the parts one after another."""
    stretches: list[Stretch] = []
    width = 0
    for part in parts:
        if not isinstance(part, Row):
            part = styled(part) if isinstance(part, str) else styled(*part)
        stretches += part.stretches
        width += part.width
    return Row(tuple(stretches), width)


def spaced_out(items: Iterable[Row], gap: int = 1) -> Row:
    """Return the items in one row, with so many spaces between each two."""
    space = styled(" " * gap)
    return joined(*[part for item in items for part in (space, item)][1:])


def clickable(row: Row, target: Target | None) -> Row:
    """Return the row with every cell standing for the target."""
    return Row(tuple(Stretch(text, role, target) for text, role, _ in row.stretches), row.width)


def target_at(frame: Sequence[Row], column: int, row: int) -> Target | None:
    """Return what the cell of a drawn frame stands for, if anything."""
    for stretch in frame[row].stretches if row < len(frame) else ():
        column -= cell_len(stretch.text)
        if column < 0:
            return stretch.target
    return None


def cropped(row: Row, width: int, ellipsis: bool = False) -> Row:
    """Return as much of the row as fits the width, perhaps ending in a sign that it was cut."""
    if row.width <= width:
        return row
    room = width - 1 if ellipsis else width
    kept = _slice(row, 0, len(chop_cells(row.plain, room)[0]) if room > 0 else 0)
    return joined(kept, "…") if ellipsis else kept


def wrapped(row: Row, width: int) -> Block:
    """Return the row broken at newlines, between words and, where it must be, inside them."""
    text = row.plain
    if row.width <= width and text.isprintable():
        return [row]
    rows, offset = [], 0
    for paragraph in text.split("\n"):
        for part in _parts_that_fit(paragraph, max(1, width)):
            rows.append(_slice(row, offset, offset + len(part.rstrip())))
            offset += len(part)
        offset += 1
    return rows


def _parts_that_fit(text: str, width: int) -> Iterator[str]:
    """Yield the text in pieces that fit the width, but for the spaces at their ends."""
    part, used = "", 0
    for word in re.findall(r"\S+\s*|\s+", text):
        bare = word.rstrip()
        if part.strip() and used + cell_len(bare) > width:
            yield part
            part, used = "", 0
        if used + cell_len(bare) > width:
            *whole, rest = chop_cells(part + bare, width)
            yield from whole
            part, used, word = "", 0, rest + word[len(bare) :]
        part, used = part + word, used + cell_len(word)
    yield part


def _slice(row: Row, start: int, end: int) -> Row:
    """Return the row's characters from start to end, with a space for each tab."""
    parts, offset = [], 0
    for text, role, target in row.stretches:
        if offset < end and offset + len(text) > start:
            kept = text[max(0, start - offset) : end - offset]
            parts.append(styled(kept.replace("\t", " "), role, target))
        offset += len(text)
    return joined(*parts)
