"""Choose the best next letter by playing the likeliest ones out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordgames.engine.hangman.index import Index, WordSet, fitting, letter_counts
from wordgames.engine.hangman.pattern import HIDDEN, missed_in, pattern_of
from wordgames.engine.letters import ALPHABET

MOST_LETTERS_TRIED = 10
# Words played out per move. A count rather than a clock keeps every answer repeatable.
PLAYOUT_BUDGET = 4000
# In an index of more words than this each playout is slower, so the budget shrinks in step.
LARGE_INDEX = 5000
BY_FREQUENCY = "esiarntolcdugpmhbyfvkwzxjq"


class Advice(NamedTuple):
    """The words that fit (a set within `index`), how many have each letter, and the best guess."""

    words: WordSet
    counts: dict[str, int]
    best: str

    @property
    def fits(self) -> int:
        """Return how many words fit."""
        return self.words.bit_count()


def advise(index: Index, pattern: str, missed: str, lives: int) -> Advice:
    """Return what fits the pattern and the misses, and the best letter with `lives` left."""
    words = fitting(index, pattern, missed)
    counts = letter_counts(index, words, pattern + missed)
    best = _best_letter(index, words, counts, lives) if counts else ""
    return Advice(words, counts, best)


def blind_guess(index: Index, pattern: str, missed: str) -> str:
    """Return a letter for a word that is in no list, from what stands beside its known letters."""
    letters = dict.fromkeys([*BY_FREQUENCY, *index.having])
    unused = [letter for letter in letters if letter not in pattern + missed]
    if not unused or HIDDEN not in pattern:
        return ""
    if len(index.at) != len(pattern):
        return unused[0]
    gaps = [place for place, cell in enumerate(pattern) if cell == HIDDEN]
    similar = [(index.at[place], _alike_around(index, pattern, place)) for place in gaps]
    return max(unused, key=lambda letter: _letter_share(letter, similar))


def misses_on(index: Index, word: str, lives: int) -> int:
    """Return how many lives the solver spends on a word of the index; all of them is a loss."""
    guessed = ""
    while (spent := len(missed_in(word, guessed))) < lives and not set(word) <= set(guessed):
        pattern = pattern_of(word, guessed)
        guessed += advise(index, pattern, missed_in(word, guessed), lives - spent).best
    return spent


def _alike_around(index: Index, pattern: str, place: int) -> WordSet:
    """Return the words that share the known letters on either side of a place, or all words."""
    everything = words = (1 << len(index.words)) - 1
    for beside in (place - 1, place + 1):
        if 0 <= beside < len(pattern) and pattern[beside] in ALPHABET:
            words &= index.at[beside].get(pattern[beside], 0)
    return words or everything


def _letter_share(letter: str, similar: Iterable[tuple[dict[str, WordSet], WordSet]]) -> float:
    """Return the sum, over (column, words) pairs, of the share of words with the letter there."""
    return sum(
        (words & column.get(letter, 0)).bit_count() / words.bit_count() for column, words in similar
    )


def _best_letter(index: Index, words: WordSet, counts: dict[str, int], lives: int) -> str:
    """Return the letter that loses fewest words among the likeliest that the budget allows."""
    likeliest = sorted(counts, key=lambda letter: -counts[letter])
    budget = PLAYOUT_BUDGET * LARGE_INDEX // max(LARGE_INDEX, len(index.words))
    tried = likeliest[: min(MOST_LETTERS_TRIED, budget // words.bit_count())]
    if len(tried) <= 1 or lives <= 0 or counts[tried[0]] == words.bit_count():
        return likeliest[0]
    best, fewest = tried[0], words.bit_count() + 1
    for letter in tried:
        lost = _losses_after(index, words, lives, letter, likeliest)
        if lost < fewest:
            best, fewest = letter, lost
        if not fewest:
            break
    return best


def _losses_after(
    index: Index, words: WordSet, lives: int, letter: str, letters: Sequence[str]
) -> int:
    """Return how many words are lost by guessing the letter, then always the likeliest one."""
    others = [other for other in letters if other != letter]
    hits = words & index.having[letter]
    return _losses(index, words ^ hits, lives - 1, others) + sum(
        _losses(index, family, lives, others) for family in _families(index, hits, letter)
    )


def _losses(index: Index, words: WordSet, lives: int, letters: Sequence[str]) -> int:
    """Return how many of the words are lost by always guessing the likeliest of the letters."""
    if lives == 0:
        return words.bit_count()
    # Each miss rules out at least one word, so this few cannot use up the lives.
    if words.bit_count() <= lives:
        return 0
    counts = {
        letter: count for letter in letters if (count := (words & index.having[letter]).bit_count())
    }
    return _losses_after(index, words, lives, max(counts, key=counts.__getitem__), list(counts))


def _families(index: Index, words: WordSet, letter: str) -> list[WordSet]:
    """Return the words grouped by the places at which they have the letter."""
    families = [words]
    for column in index.at:
        if here := words & column.get(letter, 0):
            halves = ((family & here, family & ~here) for family in families)
            families = [half for pair in halves for half in pair if half]
    return families
