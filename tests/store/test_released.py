"""What a release stored or shared still opens. Never regenerate these fixtures."""

import json
import shutil
from pathlib import Path

import pytest

from support.commands import ask, play

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def released_store(home):
    home.mkdir()
    shutil.copy(FIXTURES / "store-v1.db", home / "wordgames.db")


def part(whole, expected):
    return {key: whole[key] for key in expected}


@pytest.mark.usefixtures("released_store")
def test_results_settings_words_and_decks():
    stats = ask("stats")
    assert [
        (stats[game]["played"], stats[game]["wins"]) for game in ("hangman", "blender", "quiz")
    ] == [(2, 1), (1, 1), (1, 0)]
    assert ask("config level") == {"level": "hard"}
    assert (ask("words list allowed")["words"], ask("words list hidden")["words"]) == (
        ["ragn"],
        ["rag"],
    )
    [passage] = ask("deck check code")["passages"]
    assert (passage["level"], passage["note"]) == ("hard", "Or return.")
    assert passage["blanks"][0] == {"number": 1, "answers": ["loop", "cycle"], "hint": "goes round"}


@pytest.mark.usefixtures("released_store")
def test_every_kind_of_unfinished_round():
    for expected in (
        {"pattern": "s__aß_", "lives": 3, "missed": ["z"]},
        {"lives": 8, "missed": ["e"], "hint_price": None},
        {"found": ["age"], "score": 5, "mode": "rush", "time_left": 93},
        {"pattern": "____", "lives": 4, "awaiting": "letter"},
        {"text": "A loop ends with ___2___.", "score": 100},
        {"blank": 1, "level": "hard"},
    ):
        assert part(play("resume", ["/next"])[0], expected) == expected


@pytest.mark.usefixtures("released_store")
def test_a_card_keeps_its_schedule(clock):
    clock.now = clock.now.replace(year=2030)
    start, end = play("review", ["gato"])
    assert (start["text"], end["won"]) == ("cat\n___1___", True)


@pytest.mark.parametrize(
    "case",
    [
        case
        for path in sorted(FIXTURES.glob("codes-*.json"))
        for case in json.loads(path.read_bytes())
    ],
    ids=lambda case: case["code"][:14],
)
def test_codes(case, clock):
    objects = play(["play", case["code"]], case["lines"])
    assert part(objects[0], case["start"]) == case["start"]
    assert part(objects[-1], case["end"]) == case["end"]
