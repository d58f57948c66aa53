"""Give each term the sentence that asks for it best, within the rules of a fair passage."""

import re
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from wordgames.engine.quiz.passage import Gap, Passage
from wordgames.engine.terms.mentions import Mention
from wordgames.engine.terms.prose import (
    Paragraph,
    Sentence,
    is_speech,
    is_statement,
    is_whole,
    leans_back,
    pointers_in,
)
from wordgames.engine.terms.ranking import cue_strength
from wordgames.engine.terms.words import WORD, Words

MOST_SENTENCES = 3
MOST_TERMS = 3
MOST_CHARACTERS = 480
_EASY_CHARACTERS = 220
_LEAST_CLUE_WORDS = 4
_LEAST_CLUE_WORDS_IN_BOLD = 2
_LEAST_WORDS_BETWEEN = 2
_MOST_TRIES = 30
_MOST_LAYERS = 4
_BOLD_MERIT = 10.0
_LEANING_COST = 0.8
_SPEECH_COST = 2.0
_POINTER_COST = 0.3
_THIN_COST = 1.2
_THIN_CHARACTERS = 60
_DEFINING_STRENGTH = 1.5
_FIRST_MERIT = 0.5
_SHORTEST_TELLING = 5
# Chinese and Japanese have no spaces, so each character counts as a word.
_CLUE_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+")


class _Draft(NamedTuple):
    """The numbers of a passage's sentences, and the mentions to blank for each term's key."""

    sentences: range
    blanks: dict[str, list[Mention]]


# The draft that each sentence is in, by its number.
_Layer = dict[int, _Draft]


class Passages:
    """The passages so far. A sentence is in just one, unless it has too many terms in bold."""

    def __init__(
        self, paragraphs: Sequence[Paragraph], sentences: Sequence[Sentence], words: Words
    ) -> None:
        """Start with none, for a text of those paragraphs and their sentences."""
        self._paragraphs, self._sentences, self._words = paragraphs, sentences, words
        self._layers: list[_Layer] = [{} for _ in range(_MOST_LAYERS)]
        self._costs: dict[int, float] = {}

    def place(self, key: str, mentions: Sequence[Mention], alone: bool = False) -> str:
        """Blank the term in the best sentence that can take it; return its answer, or "" if none can.

        A term placed `alone` takes no clue away from a better one.
        """
        tried = sorted(mentions, key=lambda each: -self._merit(each, each is mentions[0]))
        for mention in tried[:_MOST_TRIES]:
            for layer in self._layers if mention.kind == "bold" else self._layers[:1]:
                draft = self._with(layer, key, mention, mentions)
                if draft and not (alone and len(draft.blanks) > 1) and self._is_fair(draft):
                    layer.update(dict.fromkeys(draft.sentences, draft))
                    return self._answer(mention)
        return ""

    def finished(self) -> list[tuple[int, Passage]]:
        """Return each passage with the line of its paragraph, in the order of the text."""
        drafts = [
            (number, draft)
            for layer in self._layers
            for number, draft in layer.items()
            if number == draft.sentences.start
        ]
        return [
            (self._paragraphs[self._sentences[number].paragraph].line, self._passage(draft))
            for number, draft in sorted(drafts, key=itemgetter(0))
        ]

    def _answer(self, mention: Mention) -> str:
        """Return the mention's text."""
        return self._sentences[mention.sentence].text[mention.start : mention.end]

    def _merit(self, mention: Mention, is_first: bool) -> float:
        """Return how good a question the mention's sentence would make."""
        text, merit = self._sentences[mention.sentence].text, cue_strength(mention)
        if len(text) < _THIN_CHARACTERS and merit < _DEFINING_STRENGTH:
            merit -= _THIN_COST
        if mention.kind == "bold":
            merit += _BOLD_MERIT
        if is_first:
            merit += _FIRST_MERIT
        if mention.sentence not in self._costs:
            self._costs[mention.sentence] = _cost(text)
        return merit - self._costs[mention.sentence]

    def _with(
        self, layer: _Layer, key: str, mention: Mention, mentions: Sequence[Mention]
    ) -> _Draft | None:
        """Return the passage around the mention with the term blanked too, if there can be one."""
        needed = self._context(mention)
        if not needed:
            return None
        met = [layer[number] for number in needed if number in layer]
        ranges = [needed, *(draft.sentences for draft in met)]
        numbers = range(min(each.start for each in ranges), max(each.stop for each in ranges))
        blanks = {other: found for draft in met for other, found in draft.blanks.items()}
        answer = self._answer(mention).lower()
        blanks[key] = [
            each
            for each in mentions
            if each.sentence in numbers and self._answer(each).lower() == answer
        ]
        # Only a definition is worth asking for the same answer twice.
        is_defined = mention.kind == "bold" or cue_strength(mention) >= _DEFINING_STRENGTH
        return _Draft(numbers, blanks) if is_defined or len(blanks[key]) == 1 else None

    def _context(self, mention: Mention) -> range | None:
        """Return the numbers of the sentences that the mention's needs to make sense, if it can."""
        first = last = mention.sentence
        sentences, is_bold = self._sentences, mention.kind == "bold"
        if not is_statement(sentences[last].text) and not is_bold:
            return None
        while leans_back(sentences[first].text):
            if not sentences[first].start or last - first + 1 == MOST_SENTENCES:
                return range(last, last + 1) if is_bold else None
            first -= 1
            if not is_statement(sentences[first].text):
                return range(last, last + 1) if is_bold else None
        return range(first, last + 1)

    def _passage(self, draft: _Draft) -> Passage:
        """Return the draft as a passage."""
        first, last = self._sentences[draft.sentences[0]], self._sentences[draft.sentences[-1]]
        text = self._paragraphs[first.paragraph].text[first.start : last.start + len(last.text)]
        gaps = []
        for mention in sorted(each for found in draft.blanks.values() for each in found):
            shift = self._sentences[mention.sentence].start - first.start
            gaps.append(Gap(mention.start + shift, mention.end + shift, (self._answer(mention),)))
        return Passage(text, tuple(gaps))

    def _is_fair(self, draft: _Draft) -> bool:
        """Return whether the passage is short, has clues around its blanks, and shows no answer."""
        passage = self._passage(draft)
        if len(draft.sentences) > MOST_SENTENCES or len(draft.blanks) > MOST_TERMS:
            return False
        if len(passage.text) > MOST_CHARACTERS or not is_whole(passage.text):
            return False
        shown = _shown(passage)
        counts = [len(_CLUE_WORD.findall(piece)) for piece in shown]
        is_bold = all(found[0].kind == "bold" for found in draft.blanks.values())
        least = _LEAST_CLUE_WORDS_IN_BOLD if is_bold else _LEAST_CLUE_WORDS
        if sum(counts) < least * len(passage.gaps):
            return False
        if any(count < (1 if is_bold else _LEAST_WORDS_BETWEEN) for count in counts[1:-1]):
            return False
        return not any(self._shows(" | ".join(shown), gap.answers[0]) for gap in passage.gaps)

    def _shows(self, text: str, answer: str) -> bool:
        """Return whether the text has the answer, its plural or singular, or a word built on it."""
        key, keys = self._words.key(answer), self._words.key(text.replace("-", " "))
        if f" {key.replace('-', ' ')} " in f" {keys} ":
            return True
        if len(key) < _SHORTEST_TELLING and WORD.fullmatch(answer) and answer.isascii():
            return bool(re.search(rf"(?i)\b{re.escape(answer)}(?:e?s)?\b", text))
        return key in text.lower() or answer.lower() in text.lower()


def _cost(sentence: str) -> float:
    """Return how much worse a question the sentence makes for being long or needing others."""
    cost = max(0, len(sentence) / _EASY_CHARACTERS - 1) + pointers_in(sentence) * _POINTER_COST
    if is_speech(sentence):
        cost += _SPEECH_COST
    return cost + _LEANING_COST if leans_back(sentence) else cost


def _shown(passage: Passage) -> list[str]:
    """Return the passage's text before, between and after its gaps."""
    starts = [0, *(gap.end for gap in passage.gaps)]
    ends = [*(gap.start for gap in passage.gaps), len(passage.text)]
    return [passage.text[start:end] for start, end in zip(starts, ends, strict=True)]
