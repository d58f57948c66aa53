from pathlib import Path

from support.commands import ask, play, run


def test_chosen_rounds_count_as_played_but_set_no_best_score(clock):
    for lines in ("cat", "cat", ["/next"], "cat"):
        play("hangman --word cat --level hard", lines)
    play("blender --rack garden", ["garden", "/next"])
    stats = ask("stats")
    totals = {
        "played": 4,
        "wins": 3,
        "losses": 1,
        "win_rate": 0.75,
        "streak": 1,
        "best_streak": 2,
        "best_score": 0,
    }
    assert stats["hangman"] == totals | {"levels": {"hard": totals}, "misses_per_win": {"0": 3}}
    assert (
        stats["blender"]["wins"],
        stats["blender"]["best_score"],
        stats["days"]["2026-03-10"],
    ) == (1, 0, 5)


def test_only_a_dealt_round_under_the_usual_rules_sets_a_best_score(clock):
    word = play("hangman --seed 1", ["/next"])[-1]["answer"]
    play("hangman --seed 1 --lives 9", word)
    assert ask("stats")["hangman"]["best_score"] == 0
    play("hangman --seed 1", word)
    assert ask("stats")["hangman"]["best_score"] == 260


def test_the_page_has_a_chart_and_a_calendar(clock):
    play("hangman --word cat", "zcat")
    output = run("stats").stdout
    assert "1  " + "█" * 22 + " 1" in output
    assert " 9  10+" in output


def test_export_never_replaces_a_file(clock, tmp_path):
    play("hangman --word cat", "zcat")
    command = ["stats", "--export", tmp_path / "rounds.csv"]
    run(command)
    assert Path(command[-1]).read_text("utf-8").splitlines() == [
        "game,level,won,score,ranked,misses,day,daily",
        "hangman,medium,1,250,0,1,2026-03-10,",
    ]
    assert "Name a new file" in run(command, status=1).stderr


def test_reset_needs_a_yes():
    play("hangman", ["/next"])
    for answer, played in (([], 1), (["no"], 1), (["y"], 0)):
        run("stats --reset", answer)
        assert ask("stats")["hangman"]["played"] == played
