"""Which words hangman may deal, and what it knows of them."""

from collections.abc import Iterable

from wordgames.content import lexicon
from wordgames.content.vocabulary import Vocabulary
from wordgames.engine.hangman.levels import DEFAULT_LIVES, LEVELS
from wordgames.engine.hangman.rules import Puzzle
from wordgames.engine.letters import fold
from wordgames.engine.rng import shuffled

_MOST_RIVALS = 2000


def dealable(level: str, category: str) -> list[str]:
    """Return the built-in words for a level, or those of a category that are fair at that level."""
    if not category:
        return lexicon.pool(level)
    unfair = lexicon.unfair(level)
    return [word for word in lexicon.category(category) if word not in unfair]


def usual_meaning(word: str, category: str) -> str:
    """Return the word's meaning in its category, or else in the dictionary, or ""."""
    meanings = lexicon.category(category) if category in lexicon.category_names() else {}
    return meanings.get(word) or Vocabulary().meaning(word)


def usual_sentence(word: str, category: str) -> str:
    """Return the sentence that goes with the word's usual meaning, or ""."""
    in_category = category in lexicon.category_names() and lexicon.category_example(category, word)
    return in_category or Vocabulary().example(word)


def usual_puzzle(word: str, lives: int = DEFAULT_LIVES) -> Puzzle:
    """Return the word at the default level, with its usual hints."""
    meaning, sentence = usual_meaning(word, ""), usual_sentence(word, "")
    return Puzzle(word, lives, meaning=meaning, sentence=sentence, ladder=True)


def usual_rivals(category: str, first_edition: bool = False) -> list[str]:
    """Return the built-in words that an evil opponent may switch between, today or in 1.0.0."""
    if category in lexicon.category_names():
        return list(lexicon.category(category))
    pool = lexicon.first_edition_pool if first_edition else lexicon.pool
    return [word for level in LEVELS for word in pool(level)]


def rivals_among(words: Iterable[str], word: str) -> tuple[str, ...]:
    """Return the word and those of its length, folded, in an order that the word decides."""
    folded = fold(word)
    alike = {other for other in map(fold, words) if len(other) == len(folded)} - {folded}
    return (folded, *shuffled(folded, sorted(alike))[:_MOST_RIVALS])
