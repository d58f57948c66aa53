"""Internals that stored data rests on. These values came from release 1.0.0 and never change."""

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
