"""The look of each role. Colours are mid-tones, readable on dark and light backgrounds alike."""

import os
from functools import cache
from typing import NamedTuple

from rich.color import Color

from wordgames.engine.moves import EventKind
from wordgames.play.pages import Role


class Look(NamedTuple):
    """Attributes, one of 256 colours, and the colour's stand-in on a terminal that has 16."""

    attributes: str = ""
    colour: str = "default"
    fallback: str = "default"


_BLUE, _GREEN, _RED = ("color(32)", "blue"), ("color(29)", "green"), ("color(167)", "red")
_AMBER, _PURPLE = ("color(166)", "yellow"), ("color(134)", "magenta")
_GREY = ("color(243)", "bright_black")
LOOKS: dict[Role, Look] = {
    "": Look(),
    "strong": Look("bold"),
    "cursor": Look("reverse"),
    "accent": Look("bold", *_BLUE),
    "good": Look("bold", *_GREEN),
    "bad": Look("bold", *_RED),
    "warn": Look("bold", *_AMBER),
    "special": Look("bold", *_PURPLE),
    "muted": Look("", *_GREY),
    "note": Look("", *_PURPLE),
    "filled": Look("bold underline", *_GREEN),
    "revealed": Look("bold italic", *_RED),
    "accent-fill": Look("bold reverse", *_BLUE),
    "good-fill": Look("bold reverse", *_GREEN),
    "bad-fill": Look("bold reverse", *_RED),
    "warn-fill": Look("bold reverse", *_AMBER),
    "special-fill": Look("bold reverse", *_PURPLE),
    "wood": Look("", "color(137)", "yellow"),
    "snow": Look("", "color(74)", "cyan"),
}
# The role of a letter on a solid tile of each colour.
FILLS: dict[Role, Role] = {
    "accent": "accent-fill",
    "good": "good-fill",
    "bad": "bad-fill",
    "warn": "warn-fill",
    "special": "special-fill",
}
FESTIVE: tuple[Role, ...] = ("accent", "good", "warn", "special", "bad")

_ATTRIBUTE_CODES = {"bold": "1", "italic": "3", "underline": "4", "reverse": "7"}
_ON_FILL = "color(231)"
_EVENT_ROLES: dict[Role, tuple[EventKind, ...]] = {
    "good": ("hit", "word", "right"),
    "special": ("bonus", "hint"),
    "bad": ("miss", "wrong", "unknown", "not-in-rack"),
    "warn": ("close", "repeat", "invalid", "too-short"),
}


def role_of(event_kind: EventKind) -> Role:
    """Return the role in which to show the answer to an event of that kind."""
    return next((role for role, kinds in _EVENT_ROLES.items() if event_kind in kinds), "")


@cache
def codes_around(role: Role) -> tuple[str, str]:
    """Return the escape codes that start and end a role, in the colours that the terminal has."""
    look = LOOKS[role]
    codes = [_ATTRIBUTE_CODES[name] for name in look.attributes.split()]
    if look.colour != "default" and not os.environ.get("NO_COLOR"):
        codes += Color.parse(look.colour if _has_256_colours() else look.fallback).get_ansi_codes()
        if role in FILLS.values() and _has_256_colours():
            # Reversed, this is the letter's colour.
            codes += Color.parse(_ON_FILL).get_ansi_codes(foreground=False)
    return (f"\x1b[{';'.join(codes)}m", "\x1b[0m") if codes else ("", "")


def _has_256_colours() -> bool:
    """Return whether the terminal says that it has more than 16 colours."""
    named = os.environ.get("TERM", "").endswith(("256color", "kitty", "direct"))
    return named or bool(os.environ.get("COLORTERM")) or os.name == "nt"
