"""The decks a player has added, and the cards made from them and from misses."""

import json
from collections.abc import Iterable, Iterator

from wordgames.engine.quiz.blanks import Blank, blanks_of, first_of_cards
from wordgames.engine.quiz.passage import Passage
from wordgames.engine.quiz.records import card_key, passage_from, passage_key, passage_record
from wordgames.errors import WordgamesError
from wordgames.store.backlog import Statement
from wordgames.store.database import Database

# The deck that holds what was missed in play. No added deck can have this name.
MISSED = ""


def deck_sizes(database: Database) -> dict[str, int]:
    """Return each added deck's name with its number of passages, sorted by name."""
    query = "SELECT deck, count(*) FROM passages WHERE deck != ? GROUP BY deck ORDER BY deck"
    return dict(database.read(query, MISSED)) if database.exists() else {}


def added_name(database: Database, name: str) -> str:
    """Return the name under which a deck was added, whatever the letter case; "" if it was not."""
    return next((kept for kept in deck_sizes(database) if kept.lower() == name.lower()), "")


def deck_passages(database: Database, name: str) -> list[Passage]:
    """Return an added deck's passages in their order."""
    rows = database.read("SELECT body FROM passages WHERE deck = ? ORDER BY id", name)
    return [stored_passage(database, body) for (body,) in rows]


def stored_passage(database: Database, body: str) -> Passage:
    """Return the passage in a stored record; raise WordgamesError if the record is garbled."""
    try:
        return passage_from(json.loads(body))
    except (ValueError, TypeError, AttributeError):
        raise WordgamesError(
            f"{database.path}: a stored card cannot be read. Add its deck again, or move that file "
            "away to start afresh."
        ) from None


def add_deck(database: Database, name: str, passages: Iterable[Passage]) -> None:
    """Keep the passages under the name, in place of any it had. Unchanged cards keep their progress."""
    statements = _deletions(name)
    for passage in passages:
        statements += _insertions(name, passage, first_of_cards(blanks_of(passage)))
    database.write(statements)


def remove_deck(database: Database, name: str) -> None:
    """Forget an added deck. Its progress is kept, in case it comes back."""
    database.write(_deletions(name))


def add_missed(database: Database, passage: Passage, blanks: Iterable[Blank], now: float) -> None:
    """Make the blanks cards; any that is already being learned becomes due now."""
    missed = first_of_cards(blanks_of(passage), blanks)
    make_due = "UPDATE progress SET due = min(due, ?) WHERE card = ?"
    unfiled = [blank for blank in missed if not _is_filed(database, card_key(passage, blank))]
    statements = list(_insertions(MISSED, passage, unfiled)) if unfiled else []
    statements += [(make_due, [now, card_key(passage, blank)]) for blank in missed]
    database.write(statements)


def _is_filed(database: Database, card: str) -> bool:
    """Return whether some deck already has the card."""
    return bool(database.read("SELECT 1 FROM cards WHERE card = ?", card))


def _insertions(deck: str, passage: Passage, blanks: Iterable[Blank]) -> Iterator[Statement]:
    """Yield the statements that file a passage under a deck, with a card for each of the blanks."""
    key, body = passage_key(passage), json.dumps(passage_record(passage))
    yield "INSERT OR IGNORE INTO passages (deck, key, body) VALUES (?, ?, ?)", [deck, key, body]
    for blank in blanks:
        values = [card_key(passage, blank), deck, key, blank.number]
        yield "INSERT OR IGNORE INTO cards (card, deck, passage, blank) VALUES (?, ?, ?, ?)", values


def _deletions(name: str) -> list[Statement]:
    """Return the statements that drop a deck's passages and cards."""
    return [
        ("DELETE FROM passages WHERE deck = ?", [name]),
        ("DELETE FROM cards WHERE deck = ?", [name]),
    ]
