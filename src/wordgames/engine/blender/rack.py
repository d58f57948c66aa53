"""The order in which a rack's letters are shown."""

from collections.abc import Collection
from itertools import chain, combinations, permutations

from wordgames.engine.rng import shuffled

_RANDOM_TRIES = 50
_PAIR = 2


def scramble(seed: str, rack: str, words: Collection[str], ugly: Collection[str] = ()) -> str:
    """Return a new order of the rack that is none of the words and holds no ugly word.

    If the letters allow no such order, the rack comes back as it is.
    """
    random_orders = (shuffled(f"{seed}/{attempt}", rack) for attempt in range(_RANDOM_TRIES))
    for order in map("".join, chain(random_orders, permutations(rack))):
        if order != rack and order not in words and not any(word in order for word in ugly):
            return order
    return rack


def fresh_rack(letters: str, words: Collection[str], ugly: Collection[str] = ()) -> str:
    """Return a scramble for a new round: if the letters allow, over one swap from any full word."""
    letters = "".join(sorted(letters))
    too_near = {
        near for word in words if len(word) == len(letters) for near in _one_swap_from(word)
    }
    avoided = too_near.union(words)
    order = scramble(letters, letters, avoided, ugly)
    if order in avoided or any(word in order for word in ugly):
        return scramble(letters, letters, words, ugly)
    return order


def _one_swap_from(word: str) -> list[str]:
    """Return the word with each pair of its letters exchanged."""
    return [
        word[:one] + word[other] + word[one + 1 : other] + word[one] + word[other + 1 :]
        for one, other in combinations(range(len(word)), _PAIR)
    ]
