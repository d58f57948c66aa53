"""Turn prompt_toolkit's key presses into plain names: "a", "enter", "up", "c-n"."""

import codecs
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from wordgames.engine.text import clean, one_line

if TYPE_CHECKING:
    from prompt_toolkit.key_binding import KeyPress

_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace"}
# Marks pasted text, so that pasting the word "escape" is not pressing that key.
_PASTE = "paste:"
_SHORTEST_SENTENCE = 10
_SHORTEST_LINE = 3
_SEQUENCE_OPENERS = ("[", "O")
_PASTE_START, _PASTE_END, _CTRL_C = "\x1b[200~", "\x1b[201~", "\x03"
# This much silence tells a lone Esc from the start of an arrow key, and ends an endless paste.
_ESCAPE_SECONDS = 0.05
_PASTE_SECONDS = 1.0
# Comes before keys that arrived as one whole line, which may be a paste or a slow connection.
WHOLE_LINE = "whole-line"


def is_character(key: str) -> bool:
    """Return whether the key is one typed character."""
    return len(key) == 1


def is_paste(key: str) -> bool:
    """Return whether the key is pasted text."""
    return key.startswith(_PASTE)


def text_in(key: str) -> str:
    """Return the text that the key types or pastes, or "" for any other key."""
    return key.removeprefix(_PASTE) if is_character(key) or is_paste(key) else ""


class KeyNamer:
    """Names keys, and drops Alt chords and unknown escape sequences so they never pass for letters."""

    def __init__(self) -> None:
        """Start outside any sequence."""
        self._in_sequence = False
        self._half = ""

    def name(self, presses: Iterable["KeyPress"]) -> list[str]:
        """Return the names of presses that arrived together."""
        names: list[str] = []
        for name in filter(None, self._whole_names(presses)):
            if self._in_sequence and is_character(name):
                self._in_sequence = not (name.isalpha() or name in "~^$@")
            elif names[-1:] == ["escape"] and name != "escape":
                names.pop()
                self._in_sequence = name in _SEQUENCE_OPENERS
                names += [] if is_character(name) else [name]
            else:
                self._in_sequence = False
                names.append(name)
        return _with_pastes(names)

    def _whole_names(self, presses: Iterable["KeyPress"]) -> Iterator[str]:
        """Yield each press's name, joining the two halves in which Windows sends rare characters."""
        for press in presses:
            name, self._half = self._half + getattr(press.key, "value", press.key), ""
            if "\ud800" <= name[-1] <= "\udbff":
                self._half = name[-1]
            elif name == "<bracketed-paste>":
                yield _PASTE + one_line(press.data)
            else:
                whole = name.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
                yield _NAMES.get(whole) or clean(whole)


class Decoder:
    """Turns the bytes that a terminal sends into names."""

    def __init__(self, encoding: str) -> None:
        """Take the terminal's encoding."""
        from prompt_toolkit.input.vt100_parser import Vt100Parser

        self._presses: list[KeyPress] = []
        self._parser = Vt100Parser(self._presses.append)
        self._text = codecs.getincrementaldecoder(encoding)("ignore")
        self._namer = KeyNamer()
        self._tail = ""
        self._in_paste = False
        # How long a silence should last before `flush` is called; 0 if nothing is held back.
        self.seconds_to_flush = 0.0

    def feed(self, data: bytes) -> list[str]:
        """Return the keys that the bytes complete. Ctrl-C gets through even inside a paste."""
        text = self._text.decode(data).replace(_CTRL_C, _PASTE_END + _CTRL_C)
        self._parser.feed(text)
        recent = self._tail + text
        start, end = recent.rfind(_PASTE_START), recent.rfind(_PASTE_END)
        self._in_paste = self._in_paste if start == end else start > end
        self._tail = recent[-len(_PASTE_END) :]
        self.seconds_to_flush = _PASTE_SECONDS if self._in_paste else _ESCAPE_SECONDS
        return self._taken()

    def flush(self) -> list[str]:
        """Return what was held back in case more would follow: an Esc, or an unfinished paste."""
        self._parser.feed_and_flush(_PASTE_END if self._in_paste else "")
        self._tail, self._in_paste, self.seconds_to_flush = "", False, 0
        return self._taken()

    def _taken(self) -> list[str]:
        """Return the names of the presses parsed so far, and forget them."""
        names = self._namer.name(self._presses)
        self._presses.clear()
        return names


def _with_pastes(names: list[str]) -> list[str]:
    """Return keys that arrived together, with any paste that the terminal did not bracket marked."""
    if not all(is_character(name) or name == "enter" for name in names):
        return names
    text = "".join("\n" if name == "enter" else name for name in names)
    line = text.rstrip("\n")
    # No one types a sentence in one go.
    if len(line) >= _SHORTEST_SENTENCE and " " in line.strip():
        entered = line != text and "\n" not in line
        return [_PASTE + line.replace("\n", " "), *([WHOLE_LINE, "enter"] if entered else [])]
    if line != text and any(len(word) >= _SHORTEST_LINE for word in line.split("\n")):
        return [marked for name in names for marked in (WHOLE_LINE, name)]
    return names
