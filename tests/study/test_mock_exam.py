import pytest

from support.commands import ask, events, play, run
from support.study import cards

pytestmark = pytest.mark.usefixtures("clock")
NOTES = "Bees make {{honey}} and {{wax}}.\n\nHamlet: {{to be or not to be}}.\n\nCats {{purr}}."


def test_one_try_a_blank_and_the_total_with_each_miss(write):
    lines = ["/hint", "hony", "/right", "wax", "/reveal", "purr"]
    objects = play(["quiz", write("n.md", NOTES), "--test"], lines)
    assert events(objects)[:5] == ["start", "hint", "wrong", "invalid", "right"]
    assert "Hints are off" in objects[1]["message"]
    assert objects[-1]["message"].splitlines() == [
        "Total: 2 of 4 right (50%).",
        *("", "Bees make ___1___ and wax.", "  honey, you typed hony"),
        *("", "Hamlet: ___1___.", "  to be or not to be, not answered"),
    ]
    assert list(cards("missed")) == ["honey", "to be or not to be"]


def test_an_exam_that_was_left_goes_on_to_the_whole_total(write):
    run(["quiz", write("n.md", NOTES), "--test"], ["milk", "wax"])
    output = run("resume", ["to be or not to be", "purr"]).stdout
    assert "Total: 3 of 4" in output
    assert "honey, you typed milk" in output


def test_a_shorter_exam_has_its_total_too(write):
    objects = play(["quiz", write("n.md", NOTES), "--test", "--rounds", "1"], ["honey", "wax"])
    assert objects[-1]["message"] == "Total: 2 of 2 right (100%)."


@pytest.mark.parametrize("flags", ["science --tries 2", "science --hints", "words"])
def test_what_an_exam_cannot_have_is_refused(flags):
    assert "--test" in run(f"quiz {flags} --test", status=2).stderr


def test_an_overruled_round_is_marked_and_sets_no_record(write):
    path = write("n.md", "Cats {{purr}}.")
    assert ", overruled" in play(["quiz", path], ["bark", "/right"])[-1]["share"][1]
    assert not ask("stats")["quiz"]["best_score"]
    assert "overruled" not in play(["quiz", path], ["purr"])[-1]["share"][1]
    assert ask("stats")["quiz"]["best_score"] == 100
