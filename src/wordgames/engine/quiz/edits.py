"""Tell which of a deck's new cards are edited forms of those that it has lost."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from wordgames.engine.quiz.blanks import blanks_of, card_of, first_of_cards
from wordgames.engine.quiz.judge import normalise
from wordgames.engine.quiz.passage import Passage
from wordgames.engine.quiz.records import card_key

_ALIKE = 0.65
_SHORT_TEXT = 80
# A card is compared with only a few others, which keeps a deck of one answer near linear.
_RARE_WORDS = 3
_RIVALS = 6


class Form(NamedTuple):
    """A card as it is compared: its key, its answers, the words around them, and its source's id."""

    key: str
    answers: tuple[str, ...]
    words: tuple[str, ...]
    own_id: str = ""


def forms_of(passage: Passage, own_id: str = "") -> Iterator[Form]:
    """Yield the form of each of a passage's cards."""
    blanks = blanks_of(passage)
    for first in first_of_cards(blanks):
        answers = (normalise(each.answer, passage.strict_case) for each in card_of(blanks, first))
        around = f"{passage.text[: first.gaps[0].start]} {passage.text[first.gaps[0].end :]}"
        words = tuple(re.findall(r"\w+", around.casefold()) or around.split())
        yield Form(card_key(passage, first), tuple(answers), words, own_id)


def match_edits(lost: Iterable[Form], gained: Iterable[Form]) -> dict[str, str]:
    """Return the key of each lost card that lives on, with its new key. Its answer must be the same."""
    groups: dict[tuple[str, ...], tuple[list[Form], list[Form]]] = {}
    for side, forms in enumerate((lost, gained)):
        for form in forms:
            groups.setdefault(form.answers, ([], []))[side].append(form)
    matches: dict[str, str] = {}
    taken: set[str] = set()
    for olds, news in groups.values():
        for pairs in (_by_id, _by_likeness):
            free_olds = [old for old in olds if old.key not in matches]
            for old, new in pairs(free_olds, [new for new in news if new.key not in taken]):
                if old not in matches and new not in taken:
                    matches[old] = new
                    taken.add(new)
    return matches


def _by_id(olds: Sequence[Form], news: Sequence[Form]) -> list[tuple[str, str]]:
    """Return the keys of the old and new cards that their source calls by one id."""
    named = {old.own_id: old.key for old in olds if old.own_id}
    return [(named[new.own_id], new.key) for new in news if new.own_id in named]


def _by_likeness(olds: Sequence[Form], news: Sequence[Form]) -> list[tuple[str, str]]:
    """Return the keys of the old and new cards that are alike, the most alike first."""
    by_word: dict[str, list[Form]] = {}
    for old in olds:
        for word in dict.fromkeys(old.words):
            by_word.setdefault(word, []).append(old)
    scored = []
    for place, new in enumerate(news):
        shared = [by_word[word] for word in dict.fromkeys(new.words) if word in by_word]
        rivals = [old for forms in sorted(shared, key=len)[:_RARE_WORDS] for old in forms[:_RIVALS]]
        start = max(0, min(place - _RIVALS // 2, len(olds) - _RIVALS))
        scored += _scores({old.key: old for old in (*rivals, *olds[start : start + _RIVALS])}, new)
    return [(old, new) for _, old, new in sorted(scored, reverse=True)]


def _scores(rivals: dict[str, Form], new: Form) -> list[tuple[float, str, str]]:
    """Return the likeness and the keys for each rival that is like the card: by words, else by letters."""
    for likeness in (_by_words, _by_letters):
        scores = [(likeness(old.words, new.words), key, new.key) for key, old in rivals.items()]
        if alike := [each for each in scores if each[0] >= _ALIKE]:
            return alike
    return []


def _by_words(old: Sequence[str], new: Sequence[str]) -> float:
    """Return the share of their words that two cards have in common. Only adding some is enough."""
    fewer, more = sorted((set(old), set(new)), key=len)
    shared = len(fewer & more) / len(more) if more else 1
    return max(shared, _ALIKE) if fewer and fewer <= more else shared


def _by_letters(old: Sequence[str], new: Sequence[str]) -> float:
    """Return how alike two short cards are spelled, from 0 to 1; 0 for long ones."""
    before, after = " ".join(old), " ".join(new)
    if max(len(before), len(after)) > _SHORT_TEXT:
        return 0
    return SequenceMatcher(None, before, after).ratio()
