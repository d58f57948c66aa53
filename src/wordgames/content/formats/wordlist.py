"""Word lists. One may be a whole dictionary, so the text is worked on whole."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from wordgames.content.formats.source import SAMPLE_CHARACTERS, Source, bare_lines
from wordgames.errors import WordgamesError

MAX_CELLS = 1_000_000

_SIGNS_OF_STRUCTURE = "\t,;|{="
_SIGNS_OF_A_DECK = ("{{", "==", "#separator")
_FLAGGED_WORD = r"\n[^\s/,;]+/"
_FLAGS = r"[/\t].*| [a-z]{2}:.*"
_PADDING = r"(?m)^[,;]+|(?<![,;])[,;]+$"
_WORD_SEPARATOR = r"[,;\t]"
# Three or more items, or two single words.
_ONE_ROW = r"(?:[^,;\t\n]+[,;\t]){2}.+|[^\s,;]+[,;] ?[^\s,;]+"
_ROW_END = r",?\n|,(?! )"
# Fewer than three words, an empty one, or a space that follows no comma.
_NOT_A_ROW = r"(?m)^[^,\n]*(?:,[^,\n]*)?$|(?:^| ),|(?<!,) | $|[^\S\n ]"
_MARKER = r"(?m)^(?:\d{1,4}[.)] *(?=[^\d ])|[-*•–] +)"
_CLUE_SIGN = r" [-–—=] |: "
_TITLE = r"\s*(?P<line>\S+ +\S.*(?=\n)|\S+:) *\n(?P<gap>\s*)"
_HEADERS = ("word", "words", "term", "terms")


class WordList(NamedTuple):
    """Words or phrases as spelled, one to a line, and the clues of those that have one."""

    lines: str
    clues: Mapping[str, str]


def is_hunspell(source: Source) -> bool:
    """Return whether the text starts with a count, and has words with flags after a slash."""
    first = source.bare_start.partition("\n")[0]
    return first.isdecimal() and bool(re.search(_FLAGGED_WORD, source.text))


def read_hunspell(source: Source) -> WordList:
    """Return the stems, without their count and flags."""
    return WordList(bare_lines(re.sub(_FLAGS, "", source.text)).partition("\n")[-1], {})


def is_plain(source: Source) -> bool:
    """Return whether the text, comments aside, has no sign of columns or blanks."""
    if any(sign in source.bare_start for sign in _SIGNS_OF_STRUCTURE):
        return False
    return not any(sign in source.bare for sign in _SIGNS_OF_STRUCTURE)


def read_plain(source: Source) -> WordList:
    """Return the lines, without a count at the top."""
    first = source.bare_start.partition("\n")[0]
    return WordList(source.bare[len(first) + 1 :] if first.isdecimal() else source.bare, {})


def read_separated(source: Source) -> WordList:
    """Return the words in rows of words, a table with clues or a single padded column."""
    from wordgames.content.formats.table.columns import parse_glossary

    separator = source.separator or ("\t" if "\t" in source.bare else "")
    if separator and source.text.count(separator) + source.text.count("\n") > MAX_CELLS:
        raise WordgamesError(
            f"the table has over {MAX_CELLS:,} cells. Split it, or keep only its words,"
            " one to a line with no tabs."
        )
    if _are_rows_of_words(source.bare):
        return WordList(bare_lines(re.sub(_WORD_SEPARATOR, "\n", source.bare)), {})
    if separator:
        clues = parse_glossary(source.text, separator)
        return WordList("\n".join(clues), {word: clue for word, clue in clues.items() if clue})
    return WordList(bare_lines(re.sub(_PADDING, "", source.bare)), {})


def tidied(text: str) -> str:
    """Return a short typed list with no title or markers, and a tab before clues if most have one."""
    if len(text) > SAMPLE_CHARACTERS or any(sign in text for sign in _SIGNS_OF_A_DECK):
        return text
    text = re.sub(_MARKER, "", _without_title(text))
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith("#")]
    split = [re.sub(_CLUE_SIGN, "\t", line, count=1) for line in lines]
    with_clues = sum(re.match(r"[^\t,;|]+\t", line) is not None for line in split)
    return "\n".join(split) if "\t" not in text and with_clues > len(lines) // 2 else text


def without_header(lines: str) -> str:
    """Return a spreadsheet's single column without any heading."""
    first, _, rest = lines.partition("\n")
    return rest if rest and first.lower() in _HEADERS else lines


def _without_title(text: str) -> str:
    """Return the text without a first line of several words that stands apart from the list."""
    title = re.match(_TITLE, text)
    rest = text[title.end() :].strip() if title else ""
    if not title or "\n" not in rest or "\t" in title["line"]:
        return text
    set_off = "\n" in title["gap"] and "\n\n" not in rest
    unmarked = re.match(_MARKER, rest) and not re.match(_MARKER, title["line"])
    return rest if set_off or unmarked or title["line"].endswith(":") else text


def _are_rows_of_words(lines: str) -> bool:
    """Return whether the lines are one row of items, or each three or more words with commas."""
    if re.fullmatch(_ONE_ROW, lines):
        return True
    return not re.search(_NOT_A_ROW, re.sub(_ROW_END, "\n", lines).removesuffix("\n"))
