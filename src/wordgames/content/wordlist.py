"""Read the player's own words: a plain list, a list with clues, or any deck.

A plain list may be a whole dictionary, so it is read by operations on the whole text, and the
deck readers are imported only when the text holds a sign that they could be needed.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from wordgames.content.handwritten import tidied, without_header
from wordgames.content.userfile import is_archive, opened, text_of
from wordgames.engine.text import MASK, one_line
from wordgames.errors import WordgamesError

if TYPE_CHECKING:
    from wordgames.engine.quiz.passage import Passage

MAX_CELLS = 1_000_000

_SIGNS_OF_STRUCTURE = "\t,;|{="
_SIGNS_OF_A_DECK = ("{{", "==", "#separator")
_LONGEST_HANDWRITTEN = 100_000
_SPREADSHEETS = (".csv", ".tsv")
_SPACES = " \t\xa0\u3000"
_COMMENT = r"\n[ \t]*#.*"
_COUNT_LINE = r"\d+[ \t]*\n"
_FLAGGED_WORD = r"\n[^\s/,;]+/"
_FLAGS = r"[/\t].*| [a-z]{2}:.*"
_WORD_SEPARATOR = r"[,;\t]"
# Three or more items, or two single words.
_ONE_ROW = r"(?:[^,;\t\n]+[,;\t]){2}.+|[^\s,;]+[,;] ?[^\s,;]+"
_ROW_END = r",?\n|,(?! )"
# Fewer than three words, an empty one, or a space that follows no comma.
_NOT_A_ROW = r"(?m)^[^,\n]*(?:,[^,\n]*)?$|(?:^| ),|(?<!,) | $|[^\S\n ]"


class WordList(NamedTuple):
    """Words or phrases as spelled, one to a line, and the clues of those that have one."""

    lines: str
    clues: Mapping[str, str]


class _PassageClues(Mapping[str, str]):
    """Clues made on demand, as each is a copy of its passage and a game needs few of them."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        """Note, for each answer in the passages, the first passage that asks for it."""
        self._passages: dict[str, Passage] = {}
        for passage in passages:
            for gap in passage.gaps:
                self._passages.setdefault(one_line(gap.answers[0]), passage)

    def __getitem__(self, word: str) -> str:
        """Return the word's passage on one line, with every blank that it fills masked."""
        passage = self._passages[word]
        clue = passage.text
        for gap in reversed(passage.gaps):
            # A cloze that holds nothing but another cloze has been masked with it.
            is_there = clue[gap.start : gap.end] == gap.answers[0]
            if is_there and one_line(gap.answers[0]).casefold() == word.casefold():
                clue = clue[: gap.start] + MASK + clue[gap.end :]
        return one_line(clue)

    def __iter__(self) -> Iterator[str]:
        """Return the words in the order of the deck."""
        return iter(self._passages)

    def __len__(self) -> int:
        """Return the number of words."""
        return len(self._passages)


def read_word_list(path: str) -> WordList:
    """Return the words, and any clues, of the list or deck at the path."""
    with opened(path) as file:
        if is_archive(file):
            from wordgames.content.decks.reader import deck_of

            words = from_passages(deck_of(file).passages)
        else:
            words = _parse(text_of(file))
        if path.lower().endswith(_SPREADSHEETS) and not words.clues:
            words = WordList(without_header(words.lines), {})
        if not re.search(r"[^\W\d_]", words.lines):
            raise WordgamesError("the file has no words. Put one word or phrase on each line.")
    return words


def from_passages(passages: Iterable[Passage]) -> WordList:
    """Return the first answer of each blank in the passages, with its passage as the clue."""
    clues = _PassageClues(passages)
    return WordList("\n".join(clues), clues)


def _parse(text: str) -> WordList:
    """Return the words and clues in a text of any format."""
    if len(text) <= _LONGEST_HANDWRITTEN and not any(sign in text for sign in _SIGNS_OF_A_DECK):
        text = tidied(text)
    # The first lines usually show a table, which may be refused before the rest is looked at.
    lines = _bare_lines(text[: text.find("\n", _LONGEST_HANDWRITTEN) + 1])
    if not any(sign in lines for sign in _SIGNS_OF_STRUCTURE):
        lines = _bare_lines(text)
    count = re.match(_COUNT_LINE, lines)
    if count and re.search(_FLAGGED_WORD, text):
        return WordList(_bare_lines(re.sub(_FLAGS, "", text)).partition("\n")[-1], {})
    if any(sign in lines for sign in _SIGNS_OF_STRUCTURE):
        return _parse_structured(text, lines)
    return WordList(lines[count.end() :] if count else lines, {})


def _parse_structured(text: str, lines: str) -> WordList:
    """Return the words and clues of a text, given its bare lines, that may be a deck or table."""
    from wordgames.content.decks import columns, formats, reader

    found = formats.recognise(text)
    if found.has_cards:
        return from_passages(reader.parse_deck(text).passages)
    if found.separator or "\t" in lines:
        _check_size(text, found.separator or "\t")
    lines = _bare_lines(text)
    if _are_rows_of_words(lines):
        return WordList(_bare_lines(re.sub(_WORD_SEPARATOR, "\n", lines)), {})
    if found.separator or "\t" in lines:
        clues = columns.parse_glossary(text, found.separator or "\t")
        return WordList("\n".join(clues), {word: clue for word, clue in clues.items() if clue})
    # A spreadsheet pads a single column with separators.
    return WordList(_bare_lines(re.sub(r"(?m)^[,;]+|(?<![,;])[,;]+$", "", lines)), {})


def _check_size(text: str, separator: str) -> None:
    """Refuse a table that is over the limit, without splitting it."""
    if text.count(separator) + text.count("\n") > MAX_CELLS:
        raise WordgamesError(
            f"the table has over {MAX_CELLS:,} cells. Split it, or keep only its words,"
            " one to a line with no tabs."
        )


def _are_rows_of_words(lines: str) -> bool:
    """Return whether the lines are one row of items, or each three or more words with commas."""
    if re.fullmatch(_ONE_ROW, lines):
        return True
    return not re.search(_NOT_A_ROW, re.sub(_ROW_END, "\n", lines).removesuffix("\n"))


def _bare_lines(text: str) -> str:
    """Return the text's lines stripped and unquoted, without comments or (if short) blank lines."""
    if "#" in text:
        text = re.sub(_COMMENT, "", "\n" + text)
    if '"' in text:
        text = re.sub(r'(?m)^ *"([^"\n]*)" *$', r"\1", text)
    if any(space in text for space in _SPACES):
        text = "\n".join(map(str.strip, text.split("\n")))
    # Searching a whole dictionary for blank lines costs more than passing over them later.
    return (re.sub("\n\n+", "\n", text) if len(text) <= _LONGEST_HANDWRITTEN else text).strip()
