from wordgames.engine.moves import Move, replay
from wordgames.engine.quiz import rules
from wordgames.engine.quiz.passage import Gap, Passage


def played(text, answers, *moves):
    gaps = tuple(Gap(text.index(each), text.index(each) + len(each), (each,)) for each in answers)
    state = rules.start(rules.Puzzle(Passage(text, gaps)))
    return replay(rules.apply, state, [Move(*move.split()) for move in moves])


def test_a_skipped_blank_comes_back_with_what_it_has_cost():
    state = played("one two", ["one", "two"], "guess x", "skip", "guess two", "guess one")
    assert state.won
    assert [(each.blank.answer, each.points) for each in state.outcomes] == [
        ("two", 100),
        ("one", 80),
    ]


def test_a_blank_inside_a_skipped_one_waits_behind_it():
    state = played("big cat runs", ["big cat", "cat", "runs"], "skip")
    assert [blank.answer for blank in state.waiting] == ["runs", "big cat", "cat"]


def test_the_last_blank_cannot_be_skipped():
    assert rules.apply(played("one", ["one"]), Move("skip"))[1].detail == "nothing-to-skip"
