"""Screens drawn without a terminal, in awkward states and sizes."""

from contextlib import closing

import pytest

from wordgames.content import lexicon
from wordgames.content.vocabulary import Vocabulary
from wordgames.games.registry import game_maker
from wordgames.games.registry import view_of as make_view
from wordgames.play.player import Player
from wordgames.play.series import deal_round
from wordgames.ui.screen.canvas import Canvas, width_of
from wordgames.ui.screen.frame import framed
from wordgames.ui.screen.inputs import Character, KeyPress
from wordgames.ui.screen.rounds import EndingScreen, RoundScreen

SIZES = [(40, 12), (41, 13), (59, 17), (62, 18), (80, 12), (80, 24), (120, 40)]


@pytest.fixture
def view_of():
    player = Player(print)

    def make(kind, **options):
        game = game_maker(kind)(player)
        game.sitting.restore(options)
        return make_view(deal_round(game, None))

    with closing(player.database):
        yield make


def press(screen, key):
    screen.handle(Character(key) if len(key) == 1 else KeyPress(key))


def drawn(screen, size):
    rows = framed(screen, Canvas(*size, ascii_only=False), "")
    assert len(rows) == size[1]
    assert width_of(rows) <= size[0]
    return "\n".join(row.plain for row in rows)


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(
    "word", ["cat", "responsibility", "東京タワー", "the quick brown fox jumps over the lazy dog"]
)
def test_hangman_always_shows_the_whole_puzzle(view_of, word, size):
    view = view_of("hangman", word=word, lives=20)
    screen = RoundScreen(view, at_once=False)
    for key in ["1", "tab", "tab", "right", "x", "k", "w"]:
        press(screen, key)
        text = drawn(screen, size)
        assert text.count("_ ") + text.count("_\n") >= view.state.pattern.count("_")
        assert "Lives" in text
    press(screen, "c-n")
    assert "You lost" in drawn(EndingScreen(view, [], fresh=True), size)


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("rack", ["stop", "garden", "relations"])
def test_the_blender_always_shows_its_rack(view_of, rack, size):
    view = view_of("blender", rack=rack)
    screen = RoundScreen(view, at_once=True)
    for key in ["tab", "tab", *rack[::-1], "enter"]:
        press(screen, key)
    assert "".join(view.state.rack.upper()) in "".join(filter(str.isalpha, drawn(screen, size)))
    press(screen, "c-n")
    assert "You " in drawn(EndingScreen(view, [], fresh=True), size)


def test_the_largest_nine_letter_boards_fit_80_by_24(view_of):
    boards = {word: Vocabulary().rack_words(word).common for word in lexicon.racks(9)[::8]}
    for word in sorted(boards, key=lambda word: len(" ".join(boards[word])))[-5:]:
        text = drawn(RoundScreen(view_of("blender", rack=word), at_once=True), (80, 24))
        assert sum(len(slot) > 2 and set(slot) == {"_"} for slot in text.split()) == len(
            boards[word]
        )


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_quiz_always_shows_the_blank_and_the_answer_line(view_of, write, size):
    path = write(
        "wide.md", "東京 e\u0301 " * 200 + "{{one::" + "a long hint " * 20 + "}} and {{two}}."
    )
    screen = RoundScreen(view_of("quiz", source=path), at_once=False)
    for key in ["x", "enter", "tab", "tab", "tab", *"京" * 90]:
        press(screen, key)
    text = drawn(screen, size)
    assert "[___1___]" in text
    assert "京京_" in text


def test_wide_and_combining_characters_keep_the_box_straight(view_of, write):
    screen = RoundScreen(
        view_of("quiz", source=write("wide.md", "東京 e\u0301x " * 30 + "{{one}}")), False
    )
    rows = framed(screen, Canvas(80, 24, ascii_only=False), "")
    assert len({row.width for row in rows if "│" in row.plain or "╭" in row.plain}) == 1
