"""Internals that stored data rests on. These values came from release 1.0.0 and never change."""

from wordgames.engine.blender.grids import crossword_of
from wordgames.engine.codes import encode
from wordgames.engine.quiz.blanks import blanks_of
from wordgames.engine.quiz.passage import Gap, Passage
from wordgames.engine.quiz.records import card_key, passage_key
from wordgames.engine.rng import digest

PASSAGE = Passage("Bees make honey, café.", (Gap(10, 15, ("honey", "mel")), Gap(17, 21, ("café",))))


def test_the_hash():
    assert digest("daily:hangman:2026-12-25", "garden", 7) == 11149911191147716198


def test_passage_and_card_keys():
    assert passage_key(PASSAGE) == "55b3e872da2cb32a"
    assert [card_key(PASSAGE, blank) for blank in blanks_of(PASSAGE)] == [
        "dcf62a7dc391a4d1",
        "4f89bcf9591c954e",
    ]


def test_the_alphabet_of_codes():
    assert (
        encode(["abcdefghijklm", "nopqrstuvwxyz -"]) == "1KJ0-9ZQM-CTZA-2VT9-M96E-Y9Z5-A0Y5-9GHK-R1"
    )


def test_the_layout_of_a_crossword():
    grid = crossword_of(["garden", "read", "dear", "range", "grade", "end", "age", "red"], 6)
    assert list(map(tuple, grid)) == [
        ("garden", 2, 0, True),
        ("range", 0, 5, False),
        ("grade", 0, 1, False),
        ("read", 4, 0, True),
        ("dear", 4, 3, False),
        ("end", 0, 3, False),
    ]
