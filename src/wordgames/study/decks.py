"""The decks that a player keeps: those they added, and the one made of their misses."""

import json
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import datetime

from wordgames.engine.quiz.blanks import Blank, blanks_of, card_of, first_of_cards
from wordgames.engine.quiz.passage import Passage
from wordgames.engine.quiz.records import card_key, passage_from, passage_key, passage_record
from wordgames.errors import WordgamesError
from wordgames.store.backlog import Statement
from wordgames.store.database import Database
from wordgames.study.queue import DELETED, MISSED, MISSED_NAME, SUSPENDED

_NEIGHBOURS = 60


def deck_names(database: Database) -> list[str]:
    """Return the names of the added decks, sorted."""
    query = "SELECT DISTINCT deck FROM passages WHERE deck != ? ORDER BY deck"
    return [name for (name,) in database.read(query, MISSED)] if database.exists() else []


def deck_sizes(database: Database) -> dict[str, int]:
    """Return each added deck's name with its number of passages, sorted by name."""
    return {name: deck_size(database, name) for name in deck_names(database)}


def deck_size(database: Database, deck: str) -> int:
    """Return how many of a kept deck's passages have a card that is not deleted."""
    query = """SELECT count(DISTINCT passage) FROM cards
        WHERE deck = ? AND card NOT IN (SELECT card FROM marks WHERE mark = ?)"""
    return int(database.read(query, deck, DELETED)[0][0]) if database.exists() else 0


def added_name(database: Database, name: str) -> str:
    """Return the name under which a deck was added, whatever the letter case; "" if it was not."""
    return next((kept for kept in deck_names(database) if kept.lower() == name.lower()), "")


def kept_deck(database: Database, name: str) -> str | None:
    """Return the added deck of that name, or else MISSED if that is meant, or else None."""
    return added_name(database, name) or (MISSED if name.lower() == MISSED_NAME else None)


def named_deck(database: Database, name: str) -> str:
    """Return what `kept_deck` finds; raise WordgamesError if it finds none."""
    if (deck := kept_deck(database, name)) is None:
        known = ", ".join(dict.fromkeys([*deck_names(database), MISSED_NAME]))
        raise WordgamesError(
            f"You have not added a deck called {name!r}. Your decks: {known}. "
            "To add one: wordgames deck add FILE"
        )
    return deck


def deck_passages(database: Database, deck: str, with_suspended: bool = True) -> list[Passage]:
    """Return a kept deck's passages in order. A deleted card's blank is ordinary text in them."""
    query = """SELECT body, group_concat(blank, ' ') FROM cards
        JOIN passages ON passages.deck = cards.deck AND key = passage
        WHERE cards.deck = ? AND card NOT IN (SELECT card FROM marks WHERE mark IN (?, ?))
        GROUP BY passage ORDER BY min(note), min(cards.id)"""
    rows = database.read(query, deck, DELETED, DELETED if with_suspended else SUSPENDED)
    return [_asking(stored_passage(database, body), numbers.split()) for body, numbers in rows]


def _asking(passage: Passage, numbers: Collection[str]) -> Passage:
    """Return the passage with only the gaps of the cards that start at those blanks."""
    if len(numbers) == len(passage.gaps):
        return passage
    blanks = blanks_of(passage)
    asked = [blank for blank in blanks if str(card_of(blanks, blank)[0].number) in numbers]
    kept = {gap for blank in asked for gap in blank.gaps}
    return replace(passage, gaps=tuple(gap for gap in passage.gaps if gap in kept))


def answers_near(database: Database, deck: str, card: str) -> list[str]:
    """Return the answers of some of the passages that stand around a card in its deck."""
    query = """SELECT body FROM passages WHERE deck = ?1 AND key IN (SELECT passage FROM cards
        WHERE deck = ?1 AND card NOT IN (SELECT card FROM marks) ORDER BY
        abs(id - (SELECT id FROM cards WHERE deck = ?1 AND card = ?2)), id LIMIT ?3)"""
    rows = database.read(query, deck, card, _NEIGHBOURS)
    return [gap.answers[0] for (body,) in rows for gap in stored_passage(database, body).gaps]


def stored_passage(database: Database, body: str) -> Passage:
    """Return the passage in a stored record; raise WordgamesError if the record is garbled."""
    try:
        return passage_from(json.loads(body))
    except (ValueError, TypeError, AttributeError):
        raise WordgamesError(
            f"{database.path}: a stored card cannot be read. Add its deck again, or move that file "
            "away to start afresh."
        ) from None


def remove_deck(database: Database, name: str) -> None:
    """Forget an added deck. Its progress is kept, in case it comes back."""
    undelete = """DELETE FROM marks WHERE mark = ? AND card NOT IN (SELECT card FROM cards)"""
    tables = ("passages", "cards", "places", "notes", "sources", "exams")
    deletions = [(f"DELETE FROM {table} WHERE deck = ?", [name]) for table in tables]
    database.write([*deletions, (undelete, [DELETED])])


def add_missed(database: Database, passage: Passage, blanks: Iterable[Blank], now: float) -> None:
    """Make the blanks cards; any that is being learned, or is in an added deck, is graded a miss."""
    from wordgames.study.schedule import lapse, last_review

    missed = first_of_cards(blanks_of(passage), blanks)
    if unfiled := [each for each in missed if not is_filed(database, card_key(passage, each))]:
        database.write(insertions(MISSED, passage, unfiled))
    for card in (card_key(passage, blank) for blank in missed):
        in_deck = database.read("SELECT 1 FROM cards WHERE card = ? AND deck != ?", card, MISSED)
        if in_deck or last_review(database, card):
            lapse(database, card, datetime.fromtimestamp(now).astimezone())


def is_filed(database: Database, card: str) -> bool:
    """Return whether some deck already has the card."""
    return bool(database.read("SELECT 1 FROM cards WHERE card = ?", card))


def insertions(
    deck: str, passage: Passage, blanks: Iterable[Blank], note: str = ""
) -> Iterator[Statement]:
    """Yield the statements that file a note's passage under a deck, with a card for each blank."""
    key, body = passage_key(passage), json.dumps(passage_record(passage))
    yield "INSERT OR IGNORE INTO passages (deck, key, body) VALUES (?, ?, ?)", [deck, key, body]
    insert = "INSERT OR IGNORE INTO cards (card, deck, passage, blank, note) VALUES (?, ?, ?, ?, ?)"
    for blank in blanks:
        yield insert, [card_key(passage, blank), deck, key, blank.number, note]
