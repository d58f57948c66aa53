"""Spell a word's plain inflections: its plural, or its forms in -s, -ed and -ing."""

import re
from collections import defaultdict

from wordbuild import sources, wordnet

PLAIN_ENDINGS = ("s", "ed", "ing")


def with_s(word):
    if re.search("[^aeiou]y$", word):
        return {word[:-1] + "ies"}
    if word.endswith("o"):
        return {word + "s", word + "es"}
    return {word + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")}


def with_ed_and_ing(word):
    if re.search("[^aeiou]y$", word):
        return {word[:-1] + "ied", word + "ing"}
    if word.endswith("e"):
        return {word + "d", (word if re.search("[eoy]e$", word) else word[:-1]) + "ing"}
    doubled = {word + word[-1] + "ed", word + word[-1] + "ing"}
    # "hoping" is no form of "hop", but a longer word may go either way: "visiting", "admitting".
    if re.fullmatch("(qu|[^aeiou])*[aeiou][^aeiouwxy]", word):
        return doubled
    return {word + "ed", word + "ing"} | doubled


def plain_forms():
    """Return {noun or verb in WordNet: the ways that its plain inflections may be spelled}."""
    senses, forms = wordnet.read_senses(sources.WORDNET), defaultdict(set)
    for word, found in senses.items():
        parts = {sense.name[0] for sense in found}
        if parts & {"n", "v"}:
            forms[word] |= with_s(word)
        if "v" in parts:
            forms[word] |= with_ed_and_ing(word)
    for form, bases in wordnet.read_irregulars(sources.WORDNET).items():
        for part, base in bases:
            if part in "nv" and form.endswith(PLAIN_ENDINGS) and form != base:
                forms[base].add(form)
    return forms
