"""What is worth pointing out after a round of the blender."""

from wordgames.engine.blender.rules import State
from wordgames.engine.blender.search import SHORTEST_WORD

_ENDINGS = ("s", "es", "d", "ed", "r", "er", "ing", "y")


def near_misses(state: State) -> list[tuple[str, str]]:
    """Return (found, missed) pairs that differ only by an ending, like "rate" and "rates"."""
    pairs = []
    for missed in state.missing:
        found = next((word for word in state.found if _differ_by_ending(word, missed)), "")
        if found and found not in state.puzzle.ugly:
            pairs.append((found, missed))
    return pairs


def worth_learning(state: State) -> list[str]:
    """Return the missed words, most familiar first.

    A full word leads if none was found, and the shortest come last: no one needs "and" explained.
    """
    full = [] if state.has_full_word else [state.puzzle.full_word]
    others = sorted(state.missing, key=lambda word: len(word) == SHORTEST_WORD)
    return list(dict.fromkeys(full + others))


def _differ_by_ending(word: str, other: str) -> bool:
    """Return whether one of the two words is the other with a usual ending."""
    shorter, longer = sorted((word, other), key=len)
    return longer.startswith(shorter) and longer[len(shorter) :] in _ENDINGS
