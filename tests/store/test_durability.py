"""Nothing is lost: real processes, on real files."""

import json
import random
import sqlite3
import sys
import time
from contextlib import ExitStack, closing

import pytest

from support.commands import ask, play, process, run, started, tell, without_root_powers

posix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="needs POSIX permissions and limits"
)


def finish_together(count):
    """Start games, wait until all are dealt, then finish them at once; return their stderr."""
    with ExitStack() as stack:
        games = [stack.enter_context(started("hangman --word a")) for _ in range(count)]
        for game in games:
            game.stdout.readline()
        for game in games:
            game.stdin.write("a\n")
            game.stdin.flush()
        return "".join(game.communicate()[1] for game in games)


def test_sixteen_games_finishing_at_once_are_all_counted():
    assert finish_together(16) == ""
    assert ask("stats")["hangman"]["wins"] == 16


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_loses_no_move_that_was_shown(seed):
    words = ask("solve blender gardens")["common"][:-1]
    with started("blender --rack gardens --mode relaxed") as game:
        game.stdout.readline()
        shown = tell(game, words[0])
        game.stdin.write("\n".join(words[1:]) + "\n")
        game.stdin.flush()
        time.sleep(random.Random(seed).random() * 0.02)
        game.kill()
        whole = [line for line in game.stdout if line.endswith("\n")]
    found = json.loads(whole[-1])["found"] if whole else shown["found"]
    assert play("resume")[0]["found"][: len(found)] == found


@pytest.mark.parametrize("damage", ["garbage", "cut", "pages"])
def test_a_damaged_store_is_set_aside_and_the_game_starts(home, damage):
    play("hangman", ["/next"])
    whole = (home / "wordgames.db").read_bytes()
    broken = {
        "garbage": b"not a database" * 99,
        "cut": whole[:5000],
        "pages": whole[:4096] + b"\xff" * (len(whole) - 4096),
    }
    for number in (1, 2):
        (home / "wordgames.db").write_bytes(broken[damage])
        done = process("hangman --word a --json", "a\n")
        assert (done.returncode, done.stdout.count(b"\n")) == (0, 2)
        assert str(home / f"wordgames.db.damaged-{number}") in done.stderr.decode()
        assert (home / f"wordgames.db.damaged-{number}").read_bytes() == broken[damage]
        assert ask("stats")["hangman"]["wins"] == 1


def test_games_that_all_find_the_damage_set_it_aside_once(home):
    home.mkdir()
    (home / "wordgames.db").write_bytes(b"not a database" * 99)
    assert finish_together(8).count("damaged-") == 1
    assert ask("stats")["hangman"]["wins"] == 8


def test_a_newer_store_is_left_untouched(home):
    play("hangman", ["/next"])
    with closing(sqlite3.connect(home / "wordgames.db")) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = {path.name: path.read_bytes() for path in home.iterdir()}
    done = process("hangman --word a --json", "a\n")
    assert (done.returncode, done.stdout.count(b"\n"), done.stderr.count(b"newer release")) == (
        0,
        2,
        1,
    )
    assert "newer release" in run("stats", status=1).stderr
    assert "newer release" in run("config level hard", status=1).stderr
    assert {path.name: path.read_bytes() for path in home.iterdir()} == before


def on_a_full_disk():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


@posix_only
@pytest.mark.parametrize("trouble", [without_root_powers, on_a_full_disk])
def test_when_it_cannot_save_the_game_plays_and_says_so_once(home, trouble):
    run("config level expert")
    play("hangman", ["/next"])
    if trouble is without_root_powers:
        (home / "wordgames.db").chmod(0o444)
        home.chmod(0o555)
    with started("hangman --word ab --rounds 2", preexec_fn=trouble) as game:
        output, errors = game.communicate("a\nb\n/next\n")
    home.chmod(0o755)
    objects = [json.loads(line) for line in output.splitlines()]
    assert (game.returncode, len(objects), objects[0]["level"], objects[2]["won"]) == (
        0,
        5,
        "expert",
        True,
    )
    assert (errors.count("\n"), errors.count("Cannot save")) == (1, 1)
    assert ask("stats")["hangman"]["played"] == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_disk_that_fills_in_mid_round_keeps_what_was_saved():
    import resource

    if not hasattr(resource, "prlimit"):
        pytest.skip("this build of Python lacks prlimit")
    with started("hangman --word abc") as game:
        game.stdout.readline()
        tell(game, "a")
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (0, 0))
        assert [tell(game, letter)["pattern"] for letter in "bc"] == ["ab_", "abc"]
        assert game.communicate()[1].count("Cannot save") == 1
    assert play("resume")[0]["pattern"] == "a__"


def test_a_folder_that_cannot_exist(write, monkeypatch):
    monkeypatch.setenv("WORDGAMES_HOME", write("file", ""))
    assert "could not be saved" in run("hangman", ["e"]).stdout
    assert "Cannot save" in run("words allow yeet", status=1).stderr


def test_a_second_window_erases_no_move_and_brings_back_no_finished_round():
    with started("hangman --word abc") as first:
        first.stdout.readline()
        tell(first, "a")
        with started("resume") as early, started("resume") as late:
            early.stdout.readline()
            late.stdout.readline()
            tell(first, "b")
            early.communicate()
            assert play("resume")[0]["pattern"] == "ab_"
            tell(first, "c")
            late.communicate()
    assert "no unfinished round" in run("resume").stderr


def test_an_untouched_round_is_dropped_unless_it_carries_a_score():
    play("blender --rack garden --mode rush --rounds 2", ["garden"])
    play("quiz")
    play("hangman", ["/next"])
    assert play("resume")[0]["score"] == 60


def garble(home, statement):
    with closing(sqlite3.connect(home / "wordgames.db")) as connection, connection:
        connection.execute(statement)


def test_a_garbled_save_does_not_block_the_others(home):
    play("hangman --word cat", ["a"])
    play("hangman --word dog", ["o"])
    garble(home, "UPDATE saves SET body = '{' WHERE body LIKE '%dog%'")
    assert "cannot be read" in run("resume", status=1).stderr
    assert play("resume")[0]["pattern"] == "_a_"


def test_garbled_rows_give_no_traceback(home):
    play("hangman --word cat", ["/next"])
    garble(home, "UPDATE passages SET body = '[1'")
    assert "card cannot be read" in run("review", status=1).stderr
    garble(home, "INSERT INTO settings VALUES ('level', CAST(x'ff' AS TEXT))")
    assert "damaged-1" in run("hangman").stderr
