import pytest

from support.commands import ask, play, run

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def answers(monkeypatch, tmp_path, home):
    """Today's word and board, as a friend who gave up saw them."""
    monkeypatch.setenv("WORDGAMES_HOME", str(tmp_path / "friend"))
    word, board = play("daily hangman", ["/next"])[-1], play("daily blender", ["/next"])[-1]
    monkeypatch.setenv("WORDGAMES_HOME", str(home))
    return word["answer"], board["answers"]


def test_the_daily_blender_has_no_clock_and_counts_from_its_full_word(answers, clock):
    *short, full = answers[1]
    assert play("daily blender", [full])[-1]["time_left"] is None
    assert ask("stats")["daily"]["streak"] == 1
    first_score = ask("stats")["blender"]["best_score"]
    clock.wait(hours=5)
    assert "go on" in run("daily").stdout
    assert play("daily blender", [short[0], "/next"])[-1]["found"] == [full, short[0]]
    play("daily blender", answers[1])
    assert [ask("stats")["blender"][key] for key in ("played", "best_score")] == [
        1,
        first_score + 10,
    ]


def test_the_shared_day_is_short_and_gives_nothing_away(answers):
    word, board = answers
    assert "Daily streak: 1 day!" in run("daily hangman", ["/solve zz", f"/solve {word}"]).stdout
    play("daily blender", board)
    play("daily quiz", ["/next"])
    shared = run("daily --share").stdout
    assert shared.splitlines()[:3] == [
        "wordgames 2026-03-10 · streak 1",
        "Hangman 🟥🟩",
        "Blender 🟩🟩🟩🟩🟩 Master",
    ]
    assert (len(shared) < 280, word in shared, "Quiz    🟥🟥" in shared) == (True, False, True)
    run("config screen-reader on")
    assert run("daily --share").stdout.isascii()
    assert ask("daily --share")["share"][1] == "Hangman [x+]"


def test_sharing_plays_nothing():
    assert run("daily --share").stdout.count("not played") == 3
    assert "no unfinished round" in run("resume").stderr


def test_the_card_and_yesterdays_answers(answers, clock):
    play("daily quiz", ["x"])
    clock.wait(days=1, hours=2, minutes=48)
    output = run("daily", ["y"]).stdout
    assert all(
        text in output for text in ("Wednesday 11 March", "9 h 12 min", answers[0], answers[1][-1])
    )
    assert "Finish it to see the answer" in output


def test_an_earlier_day_is_played_from_the_calendar(answers, clock):
    clock.wait(days=30)
    output = run("daily", ["c", "p", "10", "1", f"/solve {answers[0]}", "q", "q"]).stdout
    assert "Tuesday 10 March: some done" in output
    assert (ask("stats")["hangman"]["wins"], ask("stats")["daily"]["best_streak"]) == (1, 0)
