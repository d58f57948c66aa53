"""Keep output within what the terminal's encoding, or the ASCII setting, allows."""

import sys
import unicodedata

from wordgames.engine.letters import unaccented

# Each stand-in is one column wide, like its glyph, so layouts hold.
_STAND_INS = dict(
    zip(
        "─━│╭╮╰╯┌┐└┘├┤┬┴┼█▀▄░♥♡●◐○□·▸◂›…↑↓←→×−✓✗★•‘’“”–—",
        '-=|+++++++++++++#"o.*.#+._.><>.^v<>x-+x*o\'\'""--',
        strict=True,
    )
)
# Without its tilde, "año" is a word that no class should be shown.
_NO_LOOK_ALIKE = "ñÑ"
_SQUARES = {"🟩": "+ ", "🟥": "x ", "🟨": "~ ", "⬜": ". "}


def printable(text: str, ascii_only: bool = False) -> str:
    """Return the text with stand-ins for what cannot be encoded, or has an ASCII look-alike."""
    if text.isascii():
        return text
    if ascii_only:
        text = "".join(each if each in _NO_LOOK_ALIKE else _look_alike(each) for each in text)
    if _can_encode(text):
        return text
    return "".join(each if _can_encode(each) else _last_resort(each) for each in text)


def can_draw() -> bool:
    """Return whether the output's encoding has all the glyphs that the screens use."""
    return _can_encode("".join(_STAND_INS))


def _look_alike(character: str) -> str:
    """Return the ASCII character that looks like this one, or else the character itself."""
    plain = _STAND_INS.get(character) or _SQUARES.get(character) or unaccented(character)
    return plain if plain.isascii() else character


def _last_resort(character: str) -> str:
    """Return ASCII that takes as many columns as the character."""
    if (plain := _look_alike(character)).isascii():
        return plain
    if unicodedata.combining(character):
        return ""
    return "??" if unicodedata.east_asian_width(character) in "WF" else "?"


def _can_encode(text: str) -> bool:
    """Return whether standard output can carry the text."""
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "ascii")
    except UnicodeEncodeError:
        return False
    return True
