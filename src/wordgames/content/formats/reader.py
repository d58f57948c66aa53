"""The table of formats, and reading a deck or a word list in any of them."""

import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from wordgames.content.formats import anki, markdown, table, wordlist
from wordgames.content.formats.source import Source
from wordgames.content.formats.wordlist import WordList
from wordgames.content.userfile import opened
from wordgames.errors import WordgamesError

if TYPE_CHECKING:
    from wordgames.content.formats.model import Deck
    from wordgames.engine.quiz.passage import Passage

MAX_LINES = 2_000_000

_SPREADSHEETS = (".csv", ".tsv")


class Format(NamedTuple):
    """A kind of file. With no `read` it is no deck; with no `read_words` its blanks are its words."""

    name: str
    detect: Callable[[Source], bool]
    read: Callable[[Source], "Deck"] | None
    read_words: Callable[[Source], WordList] | None = None


# The first that fits is taken. These functions import a format's parser only when they run.
FORMATS = (
    Format("Anki package", lambda source: source.is_archive, anki.read_package),
    Format("hunspell dictionary", wordlist.is_hunspell, None, wordlist.read_hunspell),
    Format("plain list", wordlist.is_plain, None, wordlist.read_plain),
    Format("Anki text export", anki.is_export, anki.read_export),
    Format("Markdown", markdown.detect, markdown.read),
    Format("table", lambda source: bool(source.separator), table.read, wordlist.read_separated),
    Format("other text", lambda source: True, markdown.read, wordlist.read_separated),
)


def read_deck(path: str, swap: bool = False) -> "Deck":
    """Return the deck at the path. With `swap`, two-sided cards ask for their other side."""
    with opened(path) as file:
        return _deck(Source(file, swap))


def read_word_list(path: str) -> WordList:
    """Return the words and clues of the list or deck at the path."""
    with opened(path) as file:
        source = Source(file)
        source.text = wordlist.tidied(source.text)
        read = next(each.read_words for each in FORMATS if each.detect(source))
        words = read(source) if read else from_passages(_deck(source).passages)
        if path.lower().endswith(_SPREADSHEETS) and not words.clues:
            words = WordList(wordlist.without_header(words.lines), {})
        if not re.search(r"[^\W\d_]", words.lines):
            raise WordgamesError("the file has no words. Put one word or phrase on each line.")
    return words


def from_passages(passages: Iterable["Passage"]) -> WordList:
    """Return the first answer of each blank in the passages, with its passage as the clue."""
    from wordgames.content.formats.model import PassageClues

    clues = PassageClues(passages)
    return WordList("\n".join(clues), clues)


def _deck(source: Source) -> "Deck":
    """Return the deck, unless it is too long or has nothing to play."""
    if source.text.count("\n") > MAX_LINES:
        raise WordgamesError(f"the deck has over {MAX_LINES:,} lines. Split it into smaller decks.")
    read = next(each.read for each in FORMATS if each.read and each.detect(source))
    return read(source).playable()
