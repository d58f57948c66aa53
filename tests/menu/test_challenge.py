import pytest

from support.commands import play, run
from wordgames.engine.codes import encode


def test_the_shared_lines_spoil_nothing():
    end = play("hangman --word banana", "zban")[-1]
    assert end["share"][-1] == f"wordgames play {end['code']}"
    assert "banana" not in "".join(end["share"]).lower().replace("-", "")


def test_a_code_keeps_the_rules():
    code = play(
        ["hangman", "--word", "Ice Age 2", "--lives", 3, "--level", "hard", "--no-hints"], ["/next"]
    )[-1]["code"]
    start, end = play(["play", *code.lower().split("-")], ["/next"])
    assert (start["lives"], start["level"], start["hint_price"], end["answer"]) == (
        3,
        "hard",
        None,
        "Ice Age 2",
    )


@pytest.mark.parametrize(
    "code",
    [
        "hello",
        "14A2-HH9D-G4TT-AQD9",
        "1" * 70_000,
        encode(["z"]),
        encode(["hm", "a", "cat"]),
        encode(["hm", "g", "123"]),
        encode(["bc", "a", "ab"]),
        encode(["q", "[" * 9999]),
        encode(["q", '[["\\u001b[2J",[[0,1,[],""]],"","",0,0],0,1,0,0]']),
        encode(["q", '[["text",[[0,99,[],""]],"","",0,0],0,1,0,0]']),
    ],
    ids=lambda code: code[:20],
)
def test_a_bad_code_gets_a_clear_error(code):
    assert "That code cannot be played" in run(["play", code], status=2).stderr
