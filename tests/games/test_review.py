import pytest

from support.commands import events, play, run

pytestmark = pytest.mark.usefixtures("clock")
DECK = "gato\tcat\nperro\tdog\n"


def asked(rounds=20):
    """Give up on every waiting card, and return their texts."""
    objects = play(f"review --rounds {rounds}", ["/next"] * rounds)
    return list(dict.fromkeys(each["text"] for each in objects if each["event"] == "start"))


def test_with_no_cards_it_says_how_to_get_some():
    assert "deck add" in run("review").stdout
    assert [(each["event"], each["over"]) for each in play("review")] == [("end", True)]


def test_a_miss_comes_back_sooner_than_a_right_answer(write, clock):
    run(["deck", "add", write("spanish.tsv", DECK)])
    output = run("review", ["gato", "/reveal"]).stdout
    assert output.count("dog\n___1___") == 2
    clock.wait(minutes=2)
    assert events(play("review --rounds 5", ["perro"])) == ["start", "right", "end"]
    clock.wait(minutes=20)
    run("review", ["gato", "perro"])
    assert asked() == []
    clock.wait(days=30)
    assert asked() == ["dog\n___1___", "cat\n___1___"]


@pytest.mark.parametrize("lines", [["gata negra", "/right"], ["gata negra", "/reveal", "y"]])
def test_i_was_right_overrules_the_judge(write, clock, lines):
    run(["deck", "add", write("spanish.tsv", DECK)])
    assert play("review", lines)[-1]["won"]
    clock.wait(minutes=2)
    assert asked() == ["dog\n___1___"]


def test_new_cards_are_limited_each_day(write, clock):
    run(["deck", "add", write("spanish.tsv", DECK)])
    run("config new-cards 1")
    assert "holds back 1 new card" in run("review", ["gato"]).stdout
    clock.wait(days=1)
    assert asked() == ["cat\n___1___", "dog\n___1___"]


def test_an_edited_deck_keeps_the_progress_of_unchanged_cards(write):
    run(["deck", "add", write("spanish.tsv", DECK)])
    run("review", ["gato", "perro"])
    run(["deck", "add", write("spanish.tsv", "pez\tfish\nperro\thound\ngato\tcat\n")])
    assert asked() == ["fish\n___1___", "hound\n___1___"]


def test_misses_in_all_three_games_become_cards(write):
    play("hangman --word baker --lives 1", ["z"])
    play("blender --rack garden", ["/next"])
    play(["quiz", write("notes.md", "{{One}} and {{two}}.")], ["one", "/reveal"])
    baker, danger, two = asked()
    assert "to sell (5 letters, starts with B)\nBefore dawn, the ___1___ slides" in baker
    assert "bak" not in baker
    assert "(6 letters, starts with " in danger
    assert two == "One and ___2___."


def test_missed_words_need_not_become_cards():
    run("config cards off")
    play("hangman --word baker --lives 1", ["z"])
    assert asked() == []


def test_missing_a_learned_card_in_the_quiz_makes_it_due(write):
    run(["deck", "add", write("spanish.tsv", DECK)])
    run("review", ["gato", "perro"])
    play("quiz spanish", ["/reveal"])
    assert asked() == ["cat\n___1___"]


def test_a_card_that_was_left_goes_on_with_its_answer_shown(write):
    run(["deck", "add", write("spanish.tsv", DECK)])
    revealed = play("review", ["nada", "/reveal"])[-1]
    assert (revealed["grading"], revealed["message"]) == (True, "The answer: gato")
    assert "The answer: gato\nWere you right?" in run("review").stdout


def test_a_card_does_not_give_away_the_cards_after_it(write):
    run(["deck", "add", write("notes.md", "{{One}}, {{two}}, {{three}}.")])
    assert asked() == ["___1___, (...), (...).", "One, ___2___, (...).", "One, two, ___3___."]


def test_a_meaning_that_masking_empties_gets_the_letters_too(write):
    play(["hangman", "--words", write("list.tsv", "admire\tfeel admiration for\n")], ["/next"])
    assert asked() == ["feel ___ for (letters: A D E I M R)\n___1___"]


def test_a_hinted_answer_comes_back_sooner_than_an_unaided_one(write, clock):
    run(["deck", "add", write("spanish.tsv", DECK)])
    assert "with some effort" in run("review", ["gato", "/hint", "perro"]).stdout
    clock.wait(minutes=7)
    assert asked() == ["dog\n___1___"]
