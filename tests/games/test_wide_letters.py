from support.commands import events, play
from wordgames.engine.hangman.rules import apply, start
from wordgames.engine.moves import Move
from wordgames.games.hangman.code import SAVED_FORM


def test_a_full_width_letter_is_that_letter():
    assert events(play("hangman --word ＣAT", ["c", "ａ", "Ｔ"])) == ["start", "hit", "hit", "hit"]


def test_a_round_saved_without_that_rule_replays_as_it_was_played():
    state = start(SAVED_FORM.from_record({"word": "cat"}))
    assert apply(state, Move("guess", "ａ"))[1].kind == "miss"
