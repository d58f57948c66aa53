"""The player's own dictionary: words they have allowed or hidden."""

from wordgames.content.vocabulary import Vocabulary
from wordgames.store.database import Database

ALLOWED = "allowed"
HIDDEN = "hidden"


def mark_word(database: Database, word: str, mark: str) -> None:
    """Mark a folded word as ALLOWED or HIDDEN, in place of any earlier mark."""
    database.write([("INSERT OR REPLACE INTO words VALUES (?, ?)", [word, mark])])


def unmark_word(database: Database, word: str) -> None:
    """Forget any mark on a folded word."""
    database.write([("DELETE FROM words WHERE word = ?", [word])])


def personal_vocabulary(database: Database) -> Vocabulary:
    """Return the built-in words with the player's allowed and hidden ones."""
    return Vocabulary(_marked_words(database, ALLOWED), _marked_words(database, HIDDEN))


def _marked_words(database: Database, mark: str) -> frozenset[str]:
    """Return the words that have the mark, without creating a store to find none."""
    rows = database.read("SELECT word FROM words WHERE mark = ?", mark) if database.exists() else []
    return frozenset(word for (word,) in rows)
