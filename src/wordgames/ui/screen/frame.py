"""What every screen is, and the frame around it: a heading above and its keys below."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from wordgames.play.pages import Line, Page, line
from wordgames.ui.screen.canvas import Canvas, flowed, indented, padded
from wordgames.ui.screen.inputs import Character, Input, KeyName, KeyPress, Target
from wordgames.ui.screen.rows import BLANK, GAP, Block, Row, cropped, joined, styled

LEAST_COLUMNS = 40
LEAST_ROWS = 12
_ROOMY_ROWS = 18
_SIDES = 2
_KEY_GAP = 2
_KEY_COLUMN = 8
_SPACE_ABOVE = 0.4
_NAMED_KEYS: dict[str, KeyName] = {
    "Enter": "enter", "Esc": "escape", "Tab": "tab", "F1": "f1",
    "↑": "up", "↓": "down", "←": "left", "→": "right",
    "^G": "c-g", "^N": "c-n", "^P": "c-p", "^R": "c-r", "^Y": "c-y",
}  # fmt: skip


class Key(NamedTuple):
    """A key that works now: its name, a short label, and a fuller account for the help page."""

    name: str
    label: str
    account: str = ""


class Screen(ABC):
    """Something shown until it sets `done`, and perhaps a `result`."""

    done = False
    result: str | None = None
    # Whether "?" is a character to type here, leaving only F1 for help.
    types_question_mark = False
    # Whether the mouse is better left to select text.
    is_copied_from = False

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """Return the title, and what follows it in a quieter voice."""

    @abstractmethod
    def keys(self) -> Sequence[Key]:
        """Return the keys that work now."""

    @abstractmethod
    def body(self, canvas: Canvas) -> Block:
        """Return the lines between the heading and the keys."""

    @abstractmethod
    def handle(self, message: Input) -> None:
        """Act on a key, a paste, a click's target, the wheel or a tick."""

    def gauge(self, canvas: Canvas) -> Row:
        """Return what stands at the right of the heading."""
        return BLANK

    def rules(self) -> Sequence[str]:
        """Return what the help page says besides the keys."""
        return ()

    def seconds_to_tick(self) -> float | None:
        """Return the seconds after which the screen wants a tick, or None."""
        return None

    def next_frame_in(self, now: float) -> float | None:
        """Return the seconds until something that moves must be drawn again; None if all is still."""
        return None

    def set_visible(self, visible: bool) -> None:  # noqa: B027 - only a round has a clock to stop
        """Learn whether the player can see the screen."""

    def interrupt(self, unannounced: bool) -> None:  # noqa: B027 - as above
        """Learn that the program is about to be stopped or, if `unannounced`, has been."""

    def finish(self, result: str | None = None) -> None:
        """End the screen with that result."""
        self.done, self.result = True, result


def has_room(canvas: Canvas) -> bool:
    """Return whether the window is large enough to play in."""
    return canvas.width >= LEAST_COLUMNS and canvas.height >= LEAST_ROWS


def framed(screen: Screen, window: Canvas, notice: str) -> Block:
    """Return every row of the window for the screen, with a notice in its heading if given."""
    if not has_room(window):
        plea = f"Please make the window larger: {LEAST_COLUMNS} by {LEAST_ROWS} is enough."
        return window.slot(styled(plea, "warn"), window.height)
    inner = window._replace(width=window.width - _SIDES)
    rule = [styled("─" * inner.width, "muted")] if window.height >= _ROOMY_ROWS else []
    top = [_heading(screen, inner, notice), *rule]
    bottom = rule + inner.centre_each(_key_rows(screen, inner.width))
    room = inner._replace(height=window.height - len(top) - len(bottom))
    body = screen.body(room)[: room.height]
    above = GAP * int((room.height - len(body)) * _SPACE_ABOVE)
    return indented([*top, *(above + body + GAP * room.height)[: room.height], *bottom], 1)


def explanation(screen: Screen) -> Page:
    """Return the help page of a screen: its keys, then its rules."""
    keys = [*screen.keys(), Key("Ctrl-C", "leave wordgames; a round in play is saved")]
    lines: list[Line] = [
        [
            (f"{key.name.replace('^', 'Ctrl-'):{_KEY_COLUMN}}", "accent"),
            (key.account or key.label, ""),
        ]
        for key in keys
    ]
    for rule in screen.rules():
        lines += [line(), line(rule)]
    return Page("Help", lines)


def _heading(screen: Screen, canvas: Canvas, notice: str) -> Row:
    """Return the top row. The gauge is never cut; the title gives way to it."""
    title, detail = screen.heading()
    width, gauge = canvas.width, screen.gauge(canvas)
    left = joined((title, "accent"), (notice and f" {notice}", "warn"))
    if detail and left.width + styled(f" · {detail} ").width + gauge.width <= width:
        left = joined(left, (f" · {detail}", "muted"))
    left = cropped(left, width - gauge.width - 1)
    return joined(padded(left, width - gauge.width), gauge)


def _key_rows(screen: Screen, width: int) -> Block:
    """Return the rows that list the keys. One with no label is left for the help page."""
    keys = [*screen.keys(), Key("F1" if screen.types_question_mark else "?", "help")]
    return flowed([key_button(key) for key in keys if key.label], width, _KEY_GAP)


def key_button(key: Key) -> Row:
    """Return a key's name and label, which press that key when clicked. A pair of arrows is two."""
    names = list(key.name) if set(key.name) <= set(_NAMED_KEYS) else [key.name]
    caps = [styled(name, "accent", _target_named(name)) for name in names]
    return joined(*caps, styled(f" {key.label}", "", _target_named(names[-1])))


def _target_named(name: str) -> Target:
    """Return the message that the key of that printed name sends."""
    if name in _NAMED_KEYS:
        return KeyPress(_NAMED_KEYS[name])
    return Character(" " if name == "Space" else name.lower())
