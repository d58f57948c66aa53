"""Turn what a terminal sends into messages. prompt_toolkit knows the escape sequences."""

import codecs
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, get_args

from wordgames.engine.text import clean, one_line
from wordgames.ui.screen.inputs import (
    Character,
    Click,
    Input,
    KeyName,
    KeyPress,
    Paste,
    Wheel,
    character_in,
)

if TYPE_CHECKING:
    from prompt_toolkit.key_binding import KeyPress as RawPress

_KEYS: dict[str, KeyName] = {name: name for name in get_args(KeyName)}
_KEYS |= {"c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace"}
_ESCAPE, _ENTER = KeyPress("escape"), KeyPress("enter")
_SEQUENCE_OPENERS = "[O"
_MOUSE_CHARACTERS = "0123456789;-Mm"
_PASTE_START, _PASTE_END, _CTRL_C = "\x1b[200~", "\x1b[201~", "\x03"
_SHORTEST_SENTENCE = 10
_SHORTEST_LINE = 3
# This much silence tells a lone Esc from the start of an arrow key, and ends an endless paste.
_ESCAPE_SECONDS = 0.05
_PASTE_SECONDS = 1.0
# A terminal counts cells from 1.
_TERMINAL_CLICK = r"\x1b\[<0;([1-9]\d{0,3});([1-9]\d{0,3})M"
_WHEEL_STEPS = {"\x1b[<64;": -1, "\x1b[<65;": 1}


class Decoder:
    """Turns the bytes that a terminal sends into messages."""

    def __init__(self, encoding: str) -> None:
        """Take the terminal's encoding."""
        from prompt_toolkit.input.vt100_parser import Vt100Parser

        self._presses: list[RawPress] = []
        self._parser = Vt100Parser(self._presses.append)
        self._text = codecs.getincrementaldecoder(encoding)("ignore")
        self._translator = Translator()
        self._tail = ""
        self._in_paste = False
        # How long a silence should last before `flush` is called; 0 if nothing is held back.
        self.seconds_to_flush = 0.0

    def feed(self, data: bytes) -> list[Input]:
        """Return the keys that the bytes complete. Ctrl-C gets through even inside a paste."""
        text = self._text.decode(data).replace(_CTRL_C, _PASTE_END + _CTRL_C)
        self._parser.feed(text)
        recent = self._tail + text
        start, end = recent.rfind(_PASTE_START), recent.rfind(_PASTE_END)
        self._in_paste = self._in_paste if start == end else start > end
        self._tail = recent[-len(_PASTE_END) :]
        self.seconds_to_flush = _PASTE_SECONDS if self._in_paste else _ESCAPE_SECONDS
        return self._taken()

    def flush(self) -> list[Input]:
        """Return what was held back in case more would follow: an Esc, or an unfinished paste."""
        self._parser.feed_and_flush(_PASTE_END if self._in_paste else "")
        self._tail, self._in_paste, self.seconds_to_flush = "", False, 0
        return self._taken()

    def _taken(self) -> list[Input]:
        """Return the messages for the presses parsed so far, and forget them."""
        messages = self._translator.messages(self._presses)
        self._presses.clear()
        return messages


class Translator:
    """Makes messages of presses. Alt chords and unknown sequences never pass for letters."""

    def __init__(self) -> None:
        """Start outside any sequence."""
        self._sequence = ""

    def messages(self, presses: Iterable["RawPress"]) -> list[Input]:
        """Return the messages for presses that arrived together."""
        kept: list[Input] = []
        for message in self._translated(presses):
            text = character_in(message)
            if text and self._continues_sequence(text):
                continue
            self._sequence = ""
            if text and kept[-1:] == [_ESCAPE]:
                kept.pop()
                self._sequence = text if text in _SEQUENCE_OPENERS else ""
            else:
                kept.append(message)
        return _with_pastes(kept)

    def _continues_sequence(self, character: str) -> bool:
        """Return whether the character is more of an unknown sequence, noting if it is the last."""
        # Only M or m ends a mouse report, so one that was cut short swallows no other key.
        if not self._sequence or (self._sequence == "[<" and character not in _MOUSE_CHARACTERS):
            return False
        is_last = character.isalpha() or character in "~^$@"
        self._sequence = "" if is_last else (self._sequence + character)[: len("[<")]
        return True

    def _translated(self, presses: Iterable["RawPress"]) -> Iterator[Input]:
        """Yield each press's message, if it has one."""
        for press in presses:
            name = str(getattr(press.key, "value", press.key))
            if name in _KEYS:
                yield KeyPress(_KEYS[name])
            elif name == "<bracketed-paste>":
                yield Paste(one_line(press.data))
            elif name.endswith("mouse-event>"):
                yield from _mouse_messages(press.data)
            elif len(name) == 1:
                yield from map(Character, clean(name))


def _mouse_messages(report: str) -> list[Input]:
    """Return the click or the turn of the wheel in a mouse report; any other report is nothing."""
    if found := re.fullmatch(_TERMINAL_CLICK, report):
        return [Click(*(int(place) - 1 for place in found.groups()))]
    return [Wheel(step) for start, step in _WHEEL_STEPS.items() if report.startswith(start)]


def _with_pastes(messages: list[Input]) -> list[Input]:
    """Return messages that arrived together, with what may be an unbracketed paste marked so."""
    keys = [each for each in messages if isinstance(each, Character | KeyPress)]
    if keys != messages or any(isinstance(key, KeyPress) and key != _ENTER for key in keys):
        return messages
    text = "".join(key.text if isinstance(key, Character) else "\n" for key in keys)
    lines, ends_line = text.rstrip("\n").split("\n"), text.endswith("\n")
    # No one types a sentence in one go. A slow connection can send one, so its Enter is kept.
    if len(text.strip()) >= _SHORTEST_SENTENCE and " " in text.strip():
        paste = Paste(" ".join(lines))
        return [paste, KeyPress("enter", in_line=True)] if ends_line and not lines[1:] else [paste]
    if ends_line and max(map(len, lines)) >= _SHORTEST_LINE:
        return [replace(key, in_line=True) for key in keys]
    return messages
