"""Which cards are asked, and when."""

from datetime import timedelta, timezone

import pytest

from support.commands import ask, play, run
from support.study import add_numbered, cards, learn, study

pytestmark = pytest.mark.usefixtures("clock")


def test_one_deck_is_asked_and_all_decks_share_the_new_cards(write):
    add_numbered(write, "de", 30)
    add_numbered(write, "po", 5)
    run("config new-cards 4")
    assert study() == ["de0", "po0", "de1", "po1"]
    assert study("review PO") == ["po2", "po3"]
    assert "Your decks: de, po, missed" in run("review science", status=1).stderr


def test_a_card_is_due_all_its_local_day(write, clock):
    clock.now = clock.now.replace(hour=22, minute=5, tzinfo=timezone(timedelta(hours=-8)))
    add_numbered(write, "de", 1)
    learn(clock)
    assert cards()["de0"]["due"] == "2026-03-12"
    clock.now = clock.now.replace(day=11, hour=23, minute=59)
    assert "due tomorrow, on 2026-03-12" in play("review")[0]["message"]
    clock.wait(minutes=2)
    assert study() == ["de0"]


def test_a_miss_comes_back_before_the_sitting_ends_with_a_summary(write):
    add_numbered(write, "de", 3)
    output = run("review", ["/reveal", "de1", "de2", "de0"]).stdout
    assert "You reviewed 3 cards, and remembered 2 (67%)." in output
    assert "Missed: de0\n\nNothing is due." in output
    assert ask("stats")["review"]["reviews"] == 4


def test_a_sitting_that_is_left_is_summed_up_too(write):
    add_numbered(write, "de", 3)
    assert "remembered 1 (100%)" in run("review", ["de0", "/quit"]).stdout
    assert len(play("review", ["de1"])) == 2


def test_a_miss_in_the_quiz_is_a_lapse(write, clock):
    add_numbered(write, "de", 1)
    learn(clock)
    clock.wait(days=2)
    study()
    assert cards()["de0"]["due"] >= "2026-03-20"
    clock.wait(days=5)
    play("quiz de", ["/reveal"])
    assert study() == ["de0"]
    assert (cards()["de0"]["lapses"], cards()["de0"]["due"] <= "2026-03-20") == (1, True)


def test_a_right_answer_in_the_quiz_counts_only_for_a_waiting_card(write, clock):
    add_numbered(write, "de", 1)
    play("quiz de", ["de0"])
    assert cards()["de0"]["state"] == "learning"
    clock.wait(minutes=15)
    play("quiz de", ["de0"])
    learned = cards()
    play("quiz de", ["de0"])
    assert (learned["de0"]["state"], ask("stats")["review"]["reviews"]) == ("learned", 2)
    assert cards() == learned


def test_cramming_asks_all_weakest_first_and_leaves_the_schedule(write, clock):
    add_numbered(write, "de", 3)
    run("config new-cards 2")
    study(miss=["de1"])
    before = cards()
    objects = play("review de --cram --rounds 9", ["/reveal", "de2", "de0", "de1"])
    assert [each["text"][13] for each in objects if each["event"] == "start"] == list("1201")
    assert "whole deck" in objects[-1]["message"]
    assert cards() == before


def test_an_exam_has_every_card_seen_and_repeated_before_it(write, clock):
    add_numbered(write, "de", 10)
    run("config new-cards 1")
    assert "3 new cards a day" in run("deck exam de 2026-03-15").stdout
    assert "on pace for the exam, with 7 new" in run("review", ["de0", "de1", "de2"]).stdout
    days = [{"de0", "de1", "de2"}]
    clock.wait(days=1)
    for _ in range(4):
        days.append(set(study()))
        clock.wait(minutes=15)
        study()
        clock.wait(days=1)
    assert [sum(f"de{n}" in day for day in days) >= 2 for n in range(10)] == [True] * 10
    assert ask("deck list")["decks"][-1]["exam"] == "2026-03-15"
    run("deck exam de off")
    assert ask("deck list")["decks"][-1]["exam"] is None


@pytest.mark.parametrize(("day", "fault"), [("soon", "YYYY-MM-DD"), ("2026-03-09", "has passed")])
def test_a_bad_exam_date_is_refused(write, day, fault):
    add_numbered(write, "de", 1)
    assert fault in run(f"deck exam de {day}", status=2).stderr


def test_a_bank_comes_from_the_cards_own_deck(write):
    run(["deck", "add", write("es.tsv", "gato\tcat\nperro\tdog\npez\tfish\nvaca\tcow\n")])
    add_numbered(write, "de", 9)
    start, end = play("review es --bank", ["gato"])
    assert (sorted(start["choices"]), end["won"]) == (["gato", "perro", "pez", "vaca"], True)


def test_the_missed_deck_gives_way_to_a_players_own(write):
    assert "no cards" in run("quiz missed", status=1).stderr
    play(["quiz", write("notes.md", "{{One}} and {{two}}.")], ["one", "/reveal"])
    assert play("quiz missed")[0]["text"] == "One and ___1___."
    assert list(cards("missed")) == ["two"]
    add_numbered(write, "missed", 1)
    assert study("review missed") == ["missed0"]
