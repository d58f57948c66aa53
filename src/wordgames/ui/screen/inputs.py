"""Everything that can happen to a screen, each as a message of its own type."""

from dataclasses import dataclass
from typing import Literal

KeyName = Literal[
    "enter", "escape", "tab", "backspace", "delete", "f1",
    "up", "down", "left", "right", "home", "end", "pageup", "pagedown",
    "c-c", "c-d", "c-g", "c-l", "c-n", "c-p", "c-r", "c-u", "c-w", "c-x", "c-y", "c-z",
]  # fmt: skip
SignalName = Literal["resize", "interrupt", "suspend", "continued", "terminate", "hangup"]


class _Message:
    """Equal by type and fields. Having dataclasses write these for each type slows the start by 4%."""

    def __eq__(self, other: object) -> bool:
        """Return whether the other is the same kind of message, with the same fields."""
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        """Return a hash of the fields."""
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        """Return the message as it would be written."""
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


@dataclass(eq=False, repr=False, match_args=False)
class KeyPress(_Message):
    """A key that types nothing. `in_line` is as for a `Character`."""

    name: KeyName
    in_line: bool = False


@dataclass(eq=False, repr=False, match_args=False)
class Character(_Message):
    """A typed character. It is `in_line` if it came at once with a whole line, as a paste would."""

    text: str
    in_line: bool = False


@dataclass(eq=False, repr=False, match_args=False)
class Paste(_Message):
    """Pasted text, on one line."""

    text: str


@dataclass(eq=False, repr=False, match_args=False)
class Click(_Message):
    """A press of the main mouse button on a cell, counted from 0."""

    column: int
    row: int


@dataclass(eq=False, repr=False, match_args=False)
class Wheel(_Message):
    """A turn of the wheel: -1 for up and 1 for down."""

    step: int


@dataclass(eq=False, repr=False, match_args=False)
class Pick(_Message):
    """A click on the part of a screen that has this number, such as a tile or a menu's row."""

    area: Literal["choice", "option", "key", "rack", "typed", "slot"]
    place: int
    # For an option, its number within the choice at that place.
    option: int = 0


@dataclass(eq=False, repr=False, match_args=False)
class Tick(_Message):
    """Time has passed."""


@dataclass(eq=False, repr=False, match_args=False)
class Signal(_Message):
    """News from the system."""

    name: SignalName


# What a drawn cell can stand for. A click on that cell reaches the screen as this message.
Target = KeyPress | Character | Pick
Input = KeyPress | Character | Paste | Click | Wheel | Pick | Tick | Signal


def key_in(message: Input) -> KeyName | None:
    """Return the name of the key that was pressed, if the message is such a key."""
    return message.name if isinstance(message, KeyPress) else None


def character_in(message: Input) -> str:
    """Return the character that was typed, or "" for any other message."""
    return message.text if isinstance(message, Character) else ""


def text_in(message: Input) -> str:
    """Return what was typed or pasted, or "" for any other message."""
    return message.text if isinstance(message, Character | Paste) else ""


def may_be_pasted(message: Input) -> bool:
    """Return whether the message is a paste, or part of a line that could be one."""
    return isinstance(message, Paste) or (
        isinstance(message, KeyPress | Character) and message.in_line
    )
