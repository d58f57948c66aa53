"""Each place where a term stands, and the signs that it is being defined there."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordgames.engine.terms.phrases import Kind, Phrase
from wordgames.engine.terms.prose import is_speech
from wordgames.engine.terms.words import Words

_ARTICLE = r"""(?:(?:an?|the|its|their) )?(?:\w+['’]s )?["“‘]?"""
_ADVERB = r"(?:(?:also|\w+ly|often|sometimes) )?"
_BEFORE = re.compile(
    rf"\b(?:(?P<named>called|termed|known as|referred to as|the term|we call|call (?:this|it|these))"
    rf"|(?P<equated>is|are))"
    rf" (?!called|termed|known|referred){_ARTICLE}"
    rf"|(?P<alias>, or |\(or ){_ARTICLE}|(?P<introduced>[:—] ?){_ARTICLE}"
)
_AFTER = re.compile(
    r"""["”’]?(?: \([^()]{1,60}\))?(?:"""
    rf"(?P<defined> {_ADVERB}(?:refers? to|(?:is|are|can be) defined as|means|describes|states that"
    r"|(?:occurs?|happens?|exists?) when|involves))"
    r"|(?P<classed> (?:is|are|was) (?:an?|the(?! first to)|any|one|when)\b|: | [-–=] )"
    r"|(?P<said> (?:is|are)\b)"
    r"|(?P<glossed>(?:, |—)(?:which|an?|the|or|in which|meaning)\b)"
    r"|(?P<acts> [a-z]+s\b))"
)
_SUBJECT = re.compile(
    r"""(?:^|[,;:] |\b(?:and|while|whereas|but) )(?:(?:An?|The|an?|the) )?["“]?"""
)
_OF_THE_SUBJECT = ("defined", "classed", "said", "acts")


class Mention(NamedTuple):
    """A phrase in the sentence of that number, with the names of the cues around it."""

    sentence: int
    start: int
    end: int
    kind: Kind
    cues: tuple[str, ...]


def mentions_in(
    number: int, text: str, phrases: Iterable[Phrase], words: Words
) -> Iterator[tuple[str, Mention]]:
    """Yield each phrase of the sentence with that number and text as its term's key and a mention."""
    before = {found.end(): found.lastgroup for found in _BEFORE.finditer(text)}
    subjects = {found.end() for found in _SUBJECT.finditer(text)}
    is_told = not is_speech(text)
    for start, end, kind in phrases:
        cues = [before.get(start)]
        after = _AFTER.match(text, end)
        if after and (start in subjects or after.lastgroup not in _OF_THE_SUBJECT):
            cues.append(after.lastgroup)
        if text.startswith(" (", end):
            cues.append("bracketed")
        if start <= len("The ") and start in subjects:
            cues.append("opens")
        found = tuple(filter(None, cues)) if is_told else ()
        yield words.key(text[start:end]), Mention(number, start, end, kind, found)
