"""Rank a text's terms by how likely a teacher is to ask for them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from math import log
from operator import itemgetter

from wordgames.engine.terms import english
from wordgames.engine.terms.mentions import Mention
from wordgames.engine.terms.words import Words

# Set on textbooks whose authors mark their key terms; scripts/term_quality.py measures the result.
CUE_WEIGHTS = {
    "named": 2.7, "defined": 1.8, "classed": 1.7, "said": 0.6, "alias": 0.5, "glossed": 0.8,
    "bracketed": 0.8, "equated": 0.6, "acts": 0.2, "introduced": 0.8, "opens": 0.8,
}  # fmt: skip
# Authors seldom mark names, dates and figures, which teachers ask for all the same.
_WEIGHTS = CUE_WEIGHTS | {
    "repeats": 0.7, "rarity": 2.7, "compound": 0.3, "heading": 1.4, "vague": -2.0,
    "fragment": -0.4, "cued at once": 0.2, "term": 0.0, "adjective": -1.0, "name": 0.3,
    "date": 3.8, "figure": 3.0, "bold": 100.0,
}  # fmt: skip
_FULL_NAME_RARITY = 0.7
GOOD_SCORE = 3.5
_LEAST_SCORE = 1.0


def ranked(
    terms: Mapping[str, Sequence[Mention]], headings: Collection[str], words: Words
) -> list[tuple[str, float]]:
    """Return the key and score of each term worth asking for, best first. `headings` are keys too."""
    in_longer = Counter[str]()
    for key, mentions in terms.items():
        if " " in key:
            in_longer.update(dict.fromkeys(key.split(), len(mentions)))
    scores = {}
    for key, mentions in terms.items():
        signs = _signs(key, mentions, words)
        signs["heading"] = key in headings
        signs["fragment"] = in_longer[key] / (in_longer[key] + len(mentions))
        scores[key] = _score(signs)
    worthy = [(key, score) for key, score in scores.items() if score >= _LEAST_SCORE]
    return sorted(worthy, key=itemgetter(1), reverse=True)


def cue_strength(mention: Mention) -> float:
    """Return how surely the mention's sentence defines it."""
    return sum(CUE_WEIGHTS[cue] for cue in mention.cues)


def _score(signs: dict[str, float]) -> float:
    """Return the score of a term with those signs."""
    return sum(_WEIGHTS[name] * size for name, size in signs.items())


def _signs(key: str, mentions: Sequence[Mention], words: Words) -> dict[str, float]:
    """Return the size of each sign that the term's own words and mentions give."""
    parts, kinds = key.split(), Counter(mention.kind for mention in mentions)
    signs = {cue: 1.0 for mention in mentions for cue in mention.cues}
    signs["bold" if "bold" in kinds else max(kinds, key=kinds.__getitem__)] = 1
    signs["repeats"] = log(len({mention.sentence for mention in mentions}))
    signs["rarity"] = max((words[part].rarity for part in parts), default=0)
    if "name" in signs and len(parts) > 1:
        signs["rarity"] = max(signs["rarity"], _FULL_NAME_RARITY)
    signs["compound"] = len(parts) > 1
    signs["vague"] = key.rpartition(" ")[-1] in english.VAGUE_NOUNS
    signs["cued at once"] = cue_strength(mentions[0])
    return signs
