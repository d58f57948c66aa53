"""Make a quiz of unmarked text."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from wordgames.engine.quiz.passage import Passage
from wordgames.engine.terms.mentions import Mention, mentions_in
from wordgames.engine.terms.passages import MOST_CHARACTERS, Passages
from wordgames.engine.terms.phrases import bold_phrases, phrases_of
from wordgames.engine.terms.prose import Paragraph, Sentence, sentences_of
from wordgames.engine.terms.ranking import GOOD_SCORE, ranked
from wordgames.engine.terms.words import WORD, Lexicon, Words

_TERMS_PER_ROOT_WORD = 0.5
_WORDS_PER_TERM_IN_A_BOOK = 200
_FEW_TERMS = 5
_LANGUAGE_SAMPLE = 5000
_LEAST_COMMON_SHARE = 0.55
_ONLY_ENGLISH = frozenset(["the", "of", "and", "with", "that", "which", "are", "from", "by"])
_LEAST_ONLY_ENGLISH_SHARE = 0.08


class Choice(NamedTuple):
    """The passages in the order of the text, each with its line, and their terms, best first."""

    passages: list[tuple[int, Passage]]
    terms: list[str]
    is_english: bool


def choose(paragraphs: Sequence[Paragraph], lexicon: Lexicon, count: int = 0) -> Choice:
    """Return passages that ask for the `count` best terms or, given 0, for as many as suit the text.

    In a language other than English, only what is in bold can be chosen.
    """
    sentences = sentences_of(paragraphs)
    words = Words(lexicon, (sentence.text for sentence in sentences))
    is_english = _is_english(paragraphs, lexicon)
    terms = _terms(sentences, words, is_english)
    most = count or max(_suiting(sentences), _count_bold(terms))
    enough = count or max(min(most, _FEW_TERMS), most // 2)
    passages, answers = Passages(paragraphs, sentences, words), list[str]()
    for key, score in ranked(terms, _heading_terms(paragraphs, words), words):
        if len(answers) >= (most if score >= GOOD_SCORE else enough):
            break
        if answer := passages.place(key, terms[key], alone=not count and score < GOOD_SCORE):
            answers.append(answer)
    return Choice(passages.finished(), answers, is_english)


def _terms(sentences: list[Sentence], words: Words, is_english: bool) -> dict[str, list[Mention]]:
    """Return the mentions of each term, by its key."""
    terms: dict[str, list[Mention]] = {}
    for number, sentence in enumerate(sentences):
        if len(sentence.text) > MOST_CHARACTERS:
            continue
        phrases = phrases_of(sentence, words) if is_english else bold_phrases(sentence)
        for key, mention in mentions_in(number, sentence.text, phrases, words):
            terms.setdefault(key, []).append(mention)
    return terms


def _heading_terms(paragraphs: Sequence[Paragraph], words: Words) -> set[str]:
    """Return the keys of the phrases in the headings."""
    headings = [each.text.lower() for each in paragraphs if each.is_heading]
    return {
        words.key(text[start:end])
        for text in headings
        for start, end, _ in phrases_of(Sentence(text, 0, 0, (), ()), words)
    } | set(map(words.key, headings))


def _suiting(sentences: list[Sentence]) -> int:
    """Return how many terms suit the length: 5 for 100 words, 16 for 1,000, and 500 for 100,000."""
    length = sum(sentence.text.count(" ") + 1 for sentence in sentences)
    return max(round(sqrt(length) * _TERMS_PER_ROOT_WORD), length // _WORDS_PER_TERM_IN_A_BOOK)


def _count_bold(terms: dict[str, list[Mention]]) -> int:
    """Return how many of the terms are in bold somewhere."""
    return sum(any(each.kind == "bold" for each in mentions) for mentions in terms.values())


def _is_english(paragraphs: Sequence[Paragraph], lexicon: Lexicon) -> bool:
    """Return whether the text's words are mostly common English, or joined by English ones."""
    found = WORD.findall(" ".join(paragraph.text for paragraph in paragraphs).lower())
    # Short words are shared by many languages.
    spelled = [word for word in found[:: len(found) // _LANGUAGE_SAMPLE + 1] if word.isalpha()]
    longer = [word for word in spelled if len(word) > len("of")]
    if sum(word in lexicon.ranks for word in longer) >= len(longer) * _LEAST_COMMON_SHARE:
        return True
    return (
        sum(word in _ONLY_ENGLISH for word in spelled) >= len(spelled) * _LEAST_ONLY_ENGLISH_SHARE
    )
