"""Choose example sentences so that each of their words fits just one gap."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordgames.engine.text import mask

# The parts of speech of a round's words. No more than two share one.
PARTS = ("n.", "v.", "adj.", "n.", "v.")
_TELLING_LETTERS = 4
_FILLERS = "that with from your someone something thing person people very make have used when into"


class Example(NamedTuple):
    """A word, its meaning labelled as in "n. a cloth", and a sentence that uses it once."""

    word: str
    meaning: str
    sentence: str

    @property
    def part(self) -> str:
        """Return the label of the word's part of speech."""
        return self.meaning.partition(" ")[0]


def distinct_examples(candidates: Iterable[Example], count: int) -> list[Example]:
    """Return up to `count` of the earliest candidates whose parts of speech or meanings keep them apart."""
    wanted, chosen = list(PARTS[:count]), list[Example]()
    for candidate in candidates:
        if candidate.part in wanted and not _could_be_confused(candidate, chosen):
            wanted.remove(candidate.part)
            chosen.append(candidate)
        if not wanted:
            break
    return chosen


def _could_be_confused(one: Example, others: Sequence[Example]) -> bool:
    """Return whether the example shares an idea with another, or either shows the other's word."""
    for other in others:
        if (
            mask(one.word, other.sentence) != other.sentence
            or mask(other.word, one.sentence) != one.sentence
        ):
            return True
        if _ideas(one) & _ideas(other):
            return True
    return False


def _ideas(example: Example) -> set[str]:
    """Return the starts of the telling words in an example: its own, its meaning's and its sentence's."""
    words = re.findall(rf"[a-z]{{{_TELLING_LETTERS},}}", " ".join(example).lower())
    return {
        word[: _TELLING_LETTERS + 1].removesuffix("s")
        for word in words
        if word not in _FILLERS.split()
    }
