"""Each game, played on a real pty."""

import pytest

from support.commands import ask, play, run
from support.terminal import BACKSPACE, DOWN, ENTER, ESC, F1, LEFT, RIGHT, TAB, UP, Terminal, ctrl

SIZES = pytest.mark.parametrize("size", [(80, 24), (40, 12)], ids=["80x24", "40x12"])


@SIZES
def test_hangman_won_and_lost(size):
    with Terminal("hangman", "--word", "cat", size=size) as game:
        game.see("_ _ _").send("zA").see("_ A _").see("5/6").send("ct").see("You won!").see(
            "Time bonus"
        )
        game.idle(0.5).send("c").see("Coach").send(ENTER).see("You won!").send("q")
        assert game.exit_status() == 0
    with Terminal("hangman", "--word", "cat", "--lives", 2, size=size) as game:
        game.see("2/2").send("xy").see("You lost.").see("cat.").see("feline")


@SIZES
def test_blender_won_and_lost(size):
    with Terminal("blender", "--rack", "garden", size=size) as game:
        game.see("Ready?").send(ENTER).send(f"danger{ENTER}").see("The full word!")
        game.send(ctrl("n")).see("You won the round!").send(ENTER).see("Ready?").see("Score 60")
    with Terminal("blender", "--time", 1, size=size) as game:
        game.see("Ready?").idle(1.2).see("Ready?").send(ENTER).see("Time is up. You lost")


@SIZES
def test_quiz_won_and_lost(size, write):
    path = write("notes.md", "A {{committee}} of list[int] [/] :cat: met in {{1914}}.")
    with Terminal("quiz", path, "--tries", 1, size=size) as game:
        game.see("[___1___]").see("list[int] [/] :cat:").send(f"commitee{ENTER}").see("Close!")
        game.send(f"{LEFT}{LEFT}t{ENTER}").see("[___2___]").send(f"1914{ENTER}").see("You won!")
        game.send(ENTER).see("[___1___]").send(f"x{ENTER}y{ENTER}").see("You lost")


def test_the_keyboard_tells_its_states_without_colour():
    with Terminal("hangman", "--word", "cat", NO_COLOR="1") as game:
        game.see("_ _ _").send(f"{ENTER}{RIGHT}{ENTER}{RIGHT}{ENTER}{DOWN}").see("[A] -b-  C").see(
            ">O<"
        )
        assert {cell.fg for row in game.screen.buffer.values() for cell in row.values()} == {
            "default"
        }


def test_letter_keys_can_be_made_to_only_select():
    run("config letter-keys off")
    with Terminal("hangman", "--word", "cat") as game:
        game.see("_ _ _").send("za").see(">A<").send(ENTER).see("_ A _").see("6/6")


def test_a_hint_shows_its_price_first():
    with Terminal("hangman", "--word", "cat") as game:
        game.see("Tab meaning -20").send(TAB).see("feline").see("Tab letter -30")


def test_the_coach_fits_one_screen_after_the_longest_round():
    with Terminal("hangman", "--word", "jazz", "--lives", 26) as game:
        game.see("26/26").send("abcdefghijklmnopqrstuvwxyz").see("You won!").idle(0.5).send(
            "c"
        ).see("Z hit").see("the odds said")
        assert "more" not in game.text.lower().replace("more luck", "")


def test_versus_hides_the_word():
    with Terminal("hangman", "--versus") as game:
        game.see("hidden word").send("secret").see("••••••").send(ENTER).see("_ _ _ _ _ _")
        assert b"secret" not in game.output.lower()


def test_reverse():
    with Terminal("hangman", "--reverse") as game:
        game.see("How many").send(f"4{ENTER}{ENTER}").see("5/6").send(UP).see("6/6")


def test_tiles_move_and_the_rack_is_hidden_while_paused():
    with Terminal("blender", "--rack", "garden", size=(50, 12)) as game:
        game.see("Ready?")
        assert "[G]" not in game.text
        game.send(f"{ENTER}rag").see("[R] [A] [G]  _")
        assert game.text.count("[G]") == 1
        game.send(BACKSPACE).see("[R] [A]  _").send(f"g{ENTER}").see("RAG: +10").send(UP).see(
            "[R] [A] [G]  _"
        )
        game.send(ctrl("p")).see("Paused")
        assert "[G]" not in game.text


def test_one_key_lets_a_refused_word_in():
    with Terminal("blender", "--rack", "garden", "--mode", "relaxed") as game:
        game.see("to find").send(f"ragn{ENTER}").see("+ accept it").see("Tab hint -5").send(
            "+"
        ).see("a bonus word")
    assert ask("words list allowed")["words"] == ["ragn"]


def test_rush_goes_straight_on():
    with Terminal("blender", "--rack", "garden", "--mode", "rush") as game:
        game.see("Ready?").send(f"{ENTER}garden{ENTER}").see("The full word!").see("Score 60").see(
            "Starter"
        )


def test_a_long_passage_scrolls_to_its_blank(write):
    path = write("long.md", "{{start}} " + "padding " * 400 + "the {{end}}.")
    with Terminal("quiz", path, size=(40, 12)) as game:
        game.see("[___1___]").send(f"start{ENTER}").see("[___2___]")


@pytest.mark.parametrize("key", ["?", F1])
@pytest.mark.parametrize("command", ["", "hangman", "blender", "quiz --level easy"])
def test_help_explains_the_keys(command, key):
    with Terminal(*command.split()) as game:
        game.see("? help").send(key).see("Ctrl-C  leave wordgames")


def test_the_menu_reaches_everything_and_games_return_to_it():
    play("hangman --word cat", ["a"])
    with Terminal() as menu:
        menu.see("Continue").send(ENTER).see("_ A _").send(ESC).see("Statistics")
        menu.send(f"{DOWN}{RIGHT}").see("◂ hard ▸").send(ENTER).see("5/5").send(ESC).see(
            "Statistics"
        )
        for number, sight in zip(
            "3456789",
            [
                "Ready?",
                "a level",
                "Puzzles of",
                "Nothing is due",
                "Win rate",
                "New cards",
                "Guess the word",
            ],
            strict=True,
        ):
            menu.send(number).see(sight).send(ESC).see("Today's puzzles")
        menu.send("0").see("friend's code").send("1").see("Opponent").send(f"2{UP}{ENTER}").see(
            "hard, evil"
        )
        menu.send(ESC).see("Today's puzzles").send(f"04nonsense{ENTER}").see("cannot be played")
        menu.send(ESC).see("Today's puzzles").send("q")
        assert menu.exit_status() == 0


def test_typing_replaces_a_close_answer(write):
    with Terminal("quiz", write("notes.md", "It is {{osmosis}}.")) as game:
        game.see("Answer").send(f"osmosys{ENTER}").see("Close!").send(f"osmosis{ENTER}").see(
            "Score: 100"
        )


def test_one_letter_too_many_does_not_hide_the_result():
    with Terminal("hangman", "--word", "cat") as game:
        game.see("_ _ _").send("cats").see("You won!").see("play again")


def test_another_script_gets_its_misses_in_place_of_the_keyboard():
    with Terminal("hangman", "--word", "кот") as game:
        game.see("_ _ _").send("кж").see("К _ _").see("Missed Ж")


def test_the_clock_stands_under_help():
    with Terminal("blender") as game:
        game.see("Ready?").send(ENTER).see("1:59").send("?").see("Ctrl-C").idle(3)
        game.send(ctrl("c")).exit_status()
    assert play("resume")[0]["time_left"] >= 118


def test_delete_takes_the_letter_under_the_cursor(write):
    with Terminal("quiz", write("notes.md", "It is {{osmosis}}.")) as game:
        game.see("Answer").send(f"abcd{LEFT}{LEFT}\x1b[3~{ENTER}").see('not "abd"')


@pytest.mark.parametrize(("answer", "played"), [(ENTER, 1), (DOWN + ENTER, 0)], ids=["no", "yes"])
def test_statistics_are_erased_only_on_a_yes(answer, played):
    play("hangman", ["/next"])
    with Terminal() as menu:
        menu.see("Statistics").send("7").see("Win rate").send("r").see("No, keep them")
        menu.send(answer).see("Today's puzzles")
    assert ask("stats")["hangman"]["played"] == played
