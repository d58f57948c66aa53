"""Real events in a real, hidden Windows console become messages, and its modes come back.

Run as a program in that console, this file plays the events and writes down what it saw.
"""

import ctypes
import json
import subprocess
import sys
from pathlib import Path

import pytest

from wordgames.ui.screen.inputs import Character, Click, KeyPress, Paste, Signal, Wheel

if sys.platform != "win32":
    pytest.skip("needs a Windows console", allow_module_level=True)

from prompt_toolkit.win32_types import COORD, INPUT_RECORD, SMALL_RECT

from wordgames.ui.screen.windows import Keyboard, console_mode

KERNEL = ctypes.WinDLL("kernel32")
STANDARD_INPUT, STANDARD_OUTPUT = -10, -11
RIGHT_ALT, LEFT_ALT, LEFT_CTRL, SHIFT = 1, 2, 8, 16
MOVED, DOUBLE, WHEELED = 1, 2, 4
NAMED_KEYS = {
    "pageup": 33, "pagedown": 34, "end": 35, "home": 36, "left": 37,
    "up": 38, "right": 39, "down": 40, "delete": 46, "f1": 112,
}  # fmt: skip


def key(character="\0", code=0, held=0, down=True):
    record = INPUT_RECORD(EventType=1)
    event = record.Event.KeyEvent
    event.KeyDown, event.RepeatCount, event.VirtualKeyCode = down, 1, code
    event.uChar.UnicodeChar, event.ControlKeyState = character, held
    return record


def typed(text, held=0):
    return [key(character, 0, held, down) for character in text for down in (True, False)]


def mouse(buttons, action=0):
    record = INPUT_RECORD(EventType=2)
    event = record.Event.MouseEvent
    event.MousePosition, event.ButtonState, event.EventFlags = COORD(4, 1), buttons, action
    return record


# For each case: the bursts of events, which are read one by one, and the messages that they make.
CASES = {
    "text": ([typed("é\r")], [Character("é"), KeyPress("enter")]),
    "named keys": ([[key(code=code) for code in NAMED_KEYS.values()]], [*map(KeyPress, NAMED_KEYS)]),
    "ctrl-c": ([typed("\x03", LEFT_CTRL)], [KeyPress("c-c")]),
    "esc alone": ([typed("\x1b")], [KeyPress("escape")]),
    "esc and a key": ([typed("\x1bq")], [KeyPress("escape"), Character("q")]),
    "alt chords": ([[key("q", held=LEFT_ALT), key(code=37, held=LEFT_ALT)]], []),
    "shift-tab": ([[key("\t", 9, SHIFT)]], []),
    "altgr": ([typed("@", LEFT_CTRL | RIGHT_ALT)], [Character("@")]),
    "ctrl-alt": ([typed("@", LEFT_CTRL | LEFT_ALT)], [Character("@")]),
    "alt and a number": ([[key(code=97, held=LEFT_ALT), key("é", 18, down=False)]], [Character("é")]),
    "a pair": ([typed("\ud842\udfb7")], [Character("𠮷")]),
    "a pair apart": ([typed("\ud842"), typed("\udfb7")], [Character("𠮷")]),
    "half a pair": ([typed("\ud842"), typed("a")], [Character("a")]),
    "a paste": ([typed("one two three")], [Paste("one two three")]),
    "a bracketed paste": ([typed("\x1b[200~ab\x1b[201~")], [Paste("ab")]),
    "clicks": ([[mouse(1), mouse(0), mouse(1, DOUBLE), mouse(0)]], [Click(4, 1), Click(4, 1)]),
    "a drag and the other button": ([[mouse(1, MOVED), mouse(2)]], []),
    "the wheel": ([[mouse(120 << 16, WHEELED), mouse(-120 << 16, WHEELED)]], [Wheel(-1), Wheel(1)]),
}  # fmt: skip


def messages_for(keyboard, bursts):
    messages = []
    for burst in bursts:
        records, written = (INPUT_RECORD * len(burst))(*burst), ctypes.c_ulong()
        handle = KERNEL.GetStdHandle(STANDARD_INPUT)
        assert KERNEL.WriteConsoleInputW(handle, records, len(burst), ctypes.byref(written))
        messages += keyboard.wait(0)
    return messages


def modes():
    return [console_mode(0), console_mode(1)]


def watch_the_console():
    keyboard, seen = Keyboard(), {"before": modes()}
    keyboard.take()
    keyboard.mouse_codes(True)
    seen["during"] = modes()
    seen |= {name: repr(messages_for(keyboard, bursts)) for name, (bursts, _) in CASES.items()}
    window = SMALL_RECT(0, 0, 39, 11)
    assert KERNEL.SetConsoleWindowInfo(
        KERNEL.GetStdHandle(STANDARD_OUTPUT), 1, ctypes.byref(window)
    )
    seen["resize"] = repr(keyboard.wait(0) + keyboard.wait(0))
    keyboard.mouse_codes(False)
    keyboard.give_back()
    return seen | {"after": modes()}


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    report = tmp_path_factory.mktemp("console") / "seen.json"
    hidden = subprocess.CREATE_NO_WINDOW
    subprocess.run([sys.executable, __file__, report], creationflags=hidden, timeout=60, check=True)
    return json.loads(report.read_text())


@pytest.mark.parametrize("name", CASES)
def test_events_become_messages(seen, name):
    assert seen[name] == repr(CASES[name][1])


def test_a_resize_between_two_waits_is_told_once(seen):
    assert seen["resize"] == repr([Signal("resize")])


def test_the_modes_are_taken_and_given_back(seen):
    keys, screen = seen["during"]
    cooked, mouse_events, quick_edit, escape_codes = 0x07, 0x10, 0x40, 0x04
    assert keys & (cooked | mouse_events | quick_edit) == mouse_events
    assert screen & escape_codes
    assert seen["after"] == seen["before"] != seen["during"]


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(watch_the_console()))
