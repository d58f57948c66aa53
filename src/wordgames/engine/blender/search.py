"""Find the words that a rack spells. A list is one string: folded words between newlines."""

import re
from collections.abc import Iterator

from wordgames.engine.alphabet import Alphabet

SHORTEST_WORD = 3
LONGEST_RACK = 15


def rack_from(typed: str, alphabet: Alphabet) -> str:
    """Return the folded letters of a typed rack, or "" if it has a digit, which must be a slip."""
    return "" if any(map(str.isdigit, typed)) else alphabet.fold(typed)


def spells(rack: str, word: str) -> bool:
    """Return whether the word uses each letter at most as often as the rack has it."""
    return all(word.count(letter) <= rack.count(letter) for letter in word)


def find_words(rack: str, lines: str) -> Iterator[tuple[int, str]]:
    """Yield the offset and the word of each line that the folded rack spells."""
    if len(rack) < SHORTEST_WORD:
        return
    # One scan in C beats any index that must first be built or loaded. Most lines fail within
    # their first letters, and do so sooner outside a repeat.
    letter, spare = f"[{re.escape(rack)}]", len(rack) - SHORTEST_WORD
    candidates = re.compile(rf"\n{letter * SHORTEST_WORD}{letter}{{,{spare}}}(?!.)")
    # The first line is matched apart, as a newline before it would copy the list.
    if (first := candidates.match(f"\n{lines[: len(rack) + 1]}")) and spells(rack, first[0][1:]):
        yield 0, first[0][1:]
    for found in candidates.finditer(lines):
        if spells(rack, word := found[0][1:]):
            yield found.start() + 1, word


def by_length(word: str) -> tuple[int, str]:
    """Return the key that sorts words by length, then by alphabet."""
    return len(word), word
