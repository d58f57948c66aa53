"""The colours of each role. They are mid-tones, readable on dark and light backgrounds alike."""

from wordgames.engine.moves import EventKind
from wordgames.play.pages import Role

ROLES: dict[Role, str] = {
    "": "none",
    "strong": "bold",
    "accent": "bold color(32)",
    "good": "bold color(29)",
    "bad": "bold color(167)",
    "warn": "bold color(166)",
    "special": "bold color(134)",
    "muted": "color(243)",
    "note": "color(134)",
    "chosen": "bold reverse color(32)",
    "cursor": "reverse",
    "cheer": "bold reverse color(29)",
    "filled": "bold underline color(29)",
    "revealed": "bold italic color(167)",
    "logo1": "color(32)",
    "logo2": "color(68)",
    "logo3": "color(98)",
    "logo4": "color(134)",
    "logo5": "color(133)",
}
LOGO_SHADES: tuple[Role, ...] = ("logo1", "logo2", "logo3", "logo4", "logo5")
_EVENT_ROLES: dict[Role, tuple[EventKind, ...]] = {
    "good": ("hit", "word", "right"),
    "special": ("bonus", "hint"),
    "bad": ("miss", "wrong", "unknown", "not-in-rack"),
    "warn": ("close", "repeat", "invalid", "too-short"),
}


def role_of(event_kind: EventKind) -> Role:
    """Return the role in which to show the answer to an event of that kind."""
    return next((role for role, kinds in _EVENT_ROLES.items() if event_kind in kinds), "")
