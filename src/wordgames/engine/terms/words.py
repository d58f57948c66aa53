"""What is known of each word, and the part that it plays in its sentence."""

import re
from collections.abc import Callable, Iterable, Mapping
from math import log
from typing import NamedTuple

from wordgames.engine.terms import english

WORD = re.compile(r"[^\W_]+(?:[-'’^][^\W_]+)*\+*")
# The tags. A singular noun may be followed by more of its phrase, and a plural ends it.
NOUN, PLURAL, ADJECTIVE, NAME, OTHER = "NPAM."
_UNLISTED_RANK = 60_000
_EVERYDAY_RANK = 200
_COMPOUND_RARITY = 0.7
_ADJECTIVE_ENDING = r"(?:ic|al|ous|ive|ar|ary|ory|ble|less|like|ed)$"
_PLURAL_ENDING = r"(?<![sui'’])s$"
_CONTRACTION = r"['’](?:t|ll|ve|re|d|m)$"


class Lexicon(NamedTuple):
    """Word data: places in the order of familiarity, and a word's base form and parts of speech.

    `look_up` gives a base of "" for a word that is not inflected, and labels such as "n" and "v",
    the commonest first.
    """

    ranks: Mapping[str, int]
    look_up: Callable[[str], tuple[str, tuple[str, ...]]]


class Word(NamedTuple):
    """A word in lower case: its singular, its tag if it is no verb, and its rarity from 0 to 1."""

    text: str
    singular: str
    tag: str
    rarity: float
    may_be_verb: bool = False
    is_mostly_verb: bool = False
    is_participle: bool = False


class Words(dict[str, Word]):
    """What is known of any spelling, worked out once."""

    def __init__(self, lexicon: Lexicon, sentences: Iterable[str]) -> None:
        """Take the word data, and note which words the sentences treat as names."""
        super().__init__()
        self._lexicon = lexicon
        text = "\n".join(sentences)
        self._lower_case = set(re.findall(r"\b[a-z]\w+", text))
        self._capitalised = set(re.findall(r"(?<=[a-z,] )[A-Z]\w+", text))

    def __missing__(self, spelling: str) -> Word:
        """Return the word, and keep it."""
        lower = spelling.lower()
        self[spelling] = self._word(lower) if spelling == lower else self[lower]
        return self[spelling]

    def is_name(self, spelling: str) -> bool:
        """Return whether a word that starts a sentence would have its capital anywhere."""
        spelling = re.sub("['’]s$", "", spelling)
        if spelling.lower() in self._lower_case:
            return False
        return spelling in self._capitalised or not spelling[1:].islower()

    def key(self, phrase: str) -> str:
        """Return what the phrase has in common with its plural and its other letter cases."""
        return " ".join([self[each].singular for each in WORD.findall(phrase)])

    def _word(self, text: str) -> Word:
        """Return what the word data, or else its ending, tells of a word in lower case."""
        is_little = re.sub("['’]s$", "", text) in english.LITTLE_WORDS
        if is_little or re.search(_CONTRACTION, text) or not re.search(r"^[^\W\d]|-[a-z]", text):
            return Word(text, text, OTHER, 0)
        head, hyphen, last = text.rpartition("-")
        base, parts = self._lexicon.look_up(last)
        rank = min(self._lexicon.ranks.get(each, _UNLISTED_RANK) for each in (last, base))
        rarity = log(max(rank / _EVERYDAY_RANK, 1)) / log(_UNLISTED_RANK / _EVERYDAY_RANK)
        tag = _tag(last, base, parts)
        singular = (
            head + hyphen + (base or re.sub("ies$", "ys", last)[:-1]) if tag == PLURAL else text
        )
        if hyphen:
            return Word(
                text, singular, ADJECTIVE if tag == OTHER else tag, max(rarity, _COMPOUND_RARITY)
            )
        is_participle = "v" in parts and (tag == OTHER and bool(base) and not text.endswith("s"))
        return Word(text, singular, tag, rarity, "v" in parts, parts[:1] == ("v",), is_participle)


def _tag(text: str, base: str, parts: tuple[str, ...]) -> str:
    """Return the tag of a word with that base form and those parts of speech, where it is no verb."""
    if not parts:
        if re.search(_PLURAL_ENDING, text) and len(text) > len("gas"):
            return PLURAL
        if text.endswith("ly"):
            return OTHER
        return ADJECTIVE if re.search(_ADJECTIVE_ENDING, text) else NOUN
    if parts[0] == "adv" or (base and text.endswith(("ed", "ing", "est"))):
        return OTHER
    if parts[0] == "adj" and not (base and text.endswith("s")):
        return ADJECTIVE
    if "n" in parts:
        return PLURAL if base else NOUN
    return ADJECTIVE if "adj" in parts else OTHER


def tag_in_place(before: Word, tag_before: str, word: Word, after: Word) -> str:
    """Return the tag of a word between two others; OTHER if it is a verb there."""
    opens_phrase = before.text in english.DETERMINERS or before.text == "called"
    if word.is_participle:
        return _participle_tag(before, tag_before, word, after)
    if word.text in english.PAST_TENSES and not opens_phrase and tag_before != ADJECTIVE:
        return OTHER
    if not word.may_be_verb:
        return word.tag
    if opens_phrase or tag_before == ADJECTIVE or before.text == "of":
        return NOUN if word.tag == OTHER and not word.text.endswith("s") else word.tag
    if before.text in english.BEFORE_VERBS or tag_before == PLURAL or before.text.endswith("ly"):
        return OTHER if word.is_mostly_verb or word.tag != ADJECTIVE else ADJECTIVE
    if after.text in english.DETERMINERS:
        return OTHER
    if tag_before in (NOUN, NAME):
        return OTHER if _is_verb_after_noun(tag_before, word, after) else word.tag
    return OTHER if word.is_mostly_verb and before.text not in english.PREPOSITIONS else word.tag


def _is_verb_after_noun(tag_before: str, word: Word, after: Word) -> bool:
    """Return whether a word that could be either is the verb of the noun before it, or more of it."""
    if tag_before == NAME:
        return word.singular not in english.NAMED_THINGS and (
            word.is_mostly_verb or word.tag != NOUN
        )
    if word.tag == PLURAL:
        return word.is_mostly_verb or (after.tag != OTHER and not after.is_mostly_verb)
    return word.text.endswith("ed")


def _participle_tag(before: Word, tag_before: str, word: Word, after: Word) -> str:
    """Return the tag of a word such as "saturated" or "conditioning" between two others."""
    ends_phrase = after.tag == OTHER and after.text not in english.DETERMINERS
    is_thing = tag_before == ADJECTIVE or after.text in ("is", "refers") or before.text == "called"
    if word.text.endswith("ing") and ends_phrase and is_thing:
        return NOUN
    opens_phrase = before.text in english.DETERMINERS or before.text in ("of", "called")
    if word.text.endswith("ed") and (not before.text or before.text in english.PREPOSITIONS):
        return ADJECTIVE
    return ADJECTIVE if opens_phrase or tag_before == ADJECTIVE else OTHER
