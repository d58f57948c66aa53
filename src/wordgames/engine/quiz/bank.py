"""A word bank: a passage's answers among others that could be mistaken for them."""

from collections.abc import Iterable, Sequence

from wordgames.engine.quiz.blanks import Blank
from wordgames.engine.quiz.judge import judge, normalise
from wordgames.engine.rng import digest, shuffled

_DISTRACTORS = 2
_LEAST_WORDS = 4
_MOST_WEIGHED = 200
_LONG_WORDS = 4


def bank_for(blanks: Sequence[Blank], others: Iterable[str], seed: str) -> tuple[str, ...]:
    """Return the blanks' answers, shuffled among a few of a deck's other answers that are most alike."""
    answers = [blank.answer for blank in blanks]
    accepted = [answer for blank in blanks for answer in blank.answers]
    weighed = sorted(set(others), key=lambda other: digest(seed, other))[:_MOST_WEIGHED]
    wrong = {normalise(other): other for other in weighed if judge(other, accepted) == "wrong"}
    shapes = set(map(_shape, answers))
    alike = sorted(wrong.values(), key=lambda other: _shape(other) not in shapes)
    wanted = max(_DISTRACTORS, _LEAST_WORDS - len(answers))
    return tuple(shuffled(seed, [*answers, *alike[:wanted]]))


def _shape(answer: str) -> tuple[bool, bool, int]:
    """Return what gives an answer away at a glance: digits, a capital, and its number of words."""
    has_digit = any(character.isdigit() for character in answer)
    return has_digit, answer[:1].isupper(), min(_LONG_WORDS, len(answer.split()))
