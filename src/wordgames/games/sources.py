"""Find the words or passages that a name stands for: a file, an added deck or a built-in one."""

import os
from typing import TYPE_CHECKING

from wordgames.content.files import data_names, data_text
from wordgames.content.vocabulary import Vocabulary
from wordgames.errors import WordgamesError
from wordgames.play.player import Player
from wordgames.store.words import personal_vocabulary

if TYPE_CHECKING:
    from wordgames.content.formats.model import Deck
    from wordgames.content.own_vocabulary import OwnVocabulary


def built_in_names() -> list[str]:
    """Return the names of the decks that ship with the quiz."""
    return data_names("quizzes")


def built_in_deck(name: str) -> "Deck":
    """Return a deck that ships with the quiz."""
    from wordgames.content.formats.markdown.parser import parse_markdown

    return parse_markdown(data_text("quizzes", f"{name}.md"))


def is_file(name: str) -> bool:
    """Return whether the name is the path of something to read. A folder is not."""
    return os.path.exists(name) and not os.path.isdir(name)


def is_built_in(player: Player, name: str) -> bool:
    """Return whether the name means a built-in deck: a file or added deck of that name comes first."""
    from wordgames.study.decks import added_name

    if is_file(name) or name.lower() not in built_in_names():
        return False
    return not added_name(player.database, name)


def absolute_source(name: str) -> str:
    """Return a file's full path, so that a saved round finds it from anywhere; or a deck's name."""
    return os.path.abspath(name) if is_file(name) else name


def find_deck(player: Player, name: str, swap: bool = False) -> "Deck":
    """Return the deck that the name stands for; raise WordgamesError if there is none."""
    from wordgames.content.formats.model import Deck
    from wordgames.content.formats.reader import read_deck
    from wordgames.study.decks import added_name, deck_passages, deck_sizes

    if not is_file(name) and (kept := added_name(player.database, name)):
        return Deck(kept, tuple(deck_passages(player.database, kept)), ())
    if is_built_in(player, name):
        return built_in_deck(name.lower())
    if os.path.exists(name):
        return read_deck(name, swap)
    decks = ", ".join(dict.fromkeys([*built_in_names(), *deck_sizes(player.database)]))
    raise WordgamesError(f"{name}: no such file or deck. Check the path, or name one of: {decks}.")


def own_vocabulary(player: Player, name: str) -> "OwnVocabulary":
    """Return the words of the list or deck that the name stands for."""
    from wordgames.content.formats.reader import from_passages, read_word_list
    from wordgames.content.own_vocabulary import OwnVocabulary

    words = (
        read_word_list(name) if is_file(name) else from_passages(find_deck(player, name).passages)
    )
    return OwnVocabulary(words.lines, words.clues, personal_vocabulary(player.database))


def vocabulary_for(player: Player, name: str) -> Vocabulary:
    """Return the words that the name stands for, or the built-in ones if it is empty."""
    return own_vocabulary(player, name) if name else personal_vocabulary(player.database)
