"""Bytes become typed messages, and a frame knows what is under each cell."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordgames.ui.screen.canvas import beside, boxed, flowed, indented
from wordgames.ui.screen.decoding import Decoder
from wordgames.ui.screen.inputs import Character, Click, KeyPress, Paste, Pick, Wheel
from wordgames.ui.screen.rows import clickable, joined, styled, target_at, wrapped


def decoded(*chunks):
    """Return the messages for chunks that arrive apart; None is a silence."""
    decoder = Decoder("utf-8")
    steps = (decoder.feed(chunk) if chunk else decoder.flush() for chunk in [*chunks, None])
    return [message for step in steps for message in step]


@pytest.mark.parametrize(
    ("chunks", "messages"),
    [
        ([b"a\t\x1b[A"], [Character("a"), KeyPress("tab"), KeyPress("up")]),
        ([b"\xc3", b"\xa9"], [Character("é")]),
        ([b"\x1b", None, b"q"], [KeyPress("escape"), Character("q")]),
        ([b"\x1b[200~tab\nenter\x1b[2", b"01~"], [Paste("tab enter")]),
        ([b"\x1b[200~endless", None, b"a"], [Paste("endless"), Character("a")]),
        ([b"\x1b[200~endless", b"\x03"], [Paste("endless"), KeyPress("c-c")]),
        ([b"\x03"], [KeyPress("c-c")]),
        ([b"one two three\rfour\r"], [Paste("one two three four")]),
        ([b"\x1b[<0;5;2M\x1b[<0;5;2m"], [Click(4, 1)]),
        ([b"\x1b[<64;5;2M\x1b[<65;5;2M"], [Wheel(-1), Wheel(1)]),
    ],
)
def test_bytes_become_messages(chunks, messages):
    assert decoded(*chunks) == messages


def test_a_target_survives_layout_and_counts_wide_cells():
    tile = clickable(joined("[", ("京", "good"), "]"), Pick("rack", 3))
    frame = indented(boxed(beside([styled("東")], flowed([styled("ab"), tile], 20, 1), 3), 12), 1)
    assert [column for column in range(30) if target_at(frame, column, 1)] == [9, 10, 11, 12]
    assert target_at(frame, 9, 1) == Pick("rack", 3)
    assert target_at(frame, 9, 0) is target_at(frame, 9, 99) is None


@given(st.lists(st.text("ab 京\n", max_size=30), max_size=4), st.integers(2, 12))
def test_wrapping_fits_and_keeps_every_letter_in_its_role(texts, width):
    row = joined(*zip(texts, ["good", "bad", "", "note"], strict=False))

    def letters(rows):
        parts = (part for each in rows for part in each.stretches)
        return [(mark, role) for text, role, _ in parts for mark in text if not mark.isspace()]

    rows = wrapped(row, width)
    assert max(each.width for each in rows) <= width
    assert letters(rows) == letters([row])
