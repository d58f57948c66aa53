"""Which card is due, and when it is due again."""

import json
from datetime import UTC, datetime
from typing import NamedTuple

from wordgames.engine.quiz.rules import Recall
from wordgames.store.database import Database

_LEARNING = "FROM progress WHERE card IN (SELECT card FROM cards)"
_NEW = "FROM cards WHERE card NOT IN (SELECT card FROM progress)"


class Card(NamedTuple):
    """A card: its passage as a JSON record, and the number of the blank that it asks."""

    passage: str
    blank: int


class Queue(NamedTuple):
    """How many cards are due and how many new ones today allows, hold back, or come later."""

    due: int
    new: int
    held_back: int
    next_due: datetime | None

    @property
    def waiting(self) -> int:
        """Return how many cards there are to do now."""
        return self.due + self.new


def queue_at(database: Database, now: datetime, daily_limit: int) -> Queue:
    """Return the state of the queue at a local time, given the daily limit on new cards."""
    [(due,)] = database.read(f"SELECT count(*) {_LEARNING} AND due <= ?", now.timestamp())
    [(later,)] = database.read(f"SELECT min(due) {_LEARNING} AND due > ?", now.timestamp())
    [(unseen,)] = database.read(f"SELECT count(DISTINCT card) {_NEW}")
    [(begun,)] = database.read("SELECT count(*) FROM progress WHERE begun = ?", str(now.date()))
    new = min(unseen, max(0, daily_limit - begun))
    next_due = datetime.fromtimestamp(later).astimezone() if later else None
    return Queue(due, new, unseen - new, next_due)


def next_card(database: Database, queue: Queue) -> Card | None:
    """Return the card to ask: the longest overdue, or else a new one, misses first."""
    if not queue.waiting:
        return None
    # Asking every passage's first blank before any second keeps siblings from giving each other away.
    choice = f"{_LEARNING} ORDER BY due" if queue.due else f"{_NEW} ORDER BY deck != '', blank, id"
    rows = database.read(
        f"""SELECT body, blank FROM cards JOIN passages
        ON passages.deck = cards.deck AND passages.key = cards.passage
        WHERE card = (SELECT card {choice} LIMIT 1) ORDER BY cards.deck DESC LIMIT 1"""
    )
    return Card(*rows[0]) if rows else None


def is_waiting(database: Database, card: str, now: datetime) -> bool:
    """Return whether the card exists and is new or due."""
    query = """SELECT 1 FROM cards LEFT JOIN progress USING (card)
        WHERE card = ? AND (due IS NULL OR due <= ?)"""
    return bool(database.read(query, card, now.timestamp()))


def last_review(database: Database, card: str) -> str:
    """Return when the card was last graded, as stored; "" if it is new."""
    rows = database.read("SELECT memory FROM progress WHERE card = ?", card)
    return str(json.loads(rows[0][0])["last_review"]) if rows else ""


def reschedule(database: Database, card: str, recall: Recall, now: datetime) -> None:
    """Set when a card is next due, from how well it was recalled: "again", "hard" or "good"."""
    import fsrs

    rows = database.read("SELECT memory FROM progress WHERE card = ?", card)
    before, moment = rows[0][0] if rows else "", now.astimezone(UTC)
    memory = fsrs.Card.from_dict(json.loads(before)) if before else fsrs.Card(card_id=0)
    # A review in the future was made on a wrong clock, and counts as just now.
    if memory.last_review:
        memory.last_review = min(memory.last_review, moment)
    memory, _ = fsrs.Scheduler().review_card(memory, fsrs.Rating[recall.title()], moment)
    # If another window grades the card between the read and this write, its grade stands.
    upsert = """INSERT INTO progress (card, due, memory, begun) VALUES (?, ?, ?, ?)
        ON CONFLICT (card) DO UPDATE SET due = excluded.due, memory = excluded.memory
        WHERE memory = ?"""
    values = [card, memory.due.timestamp(), json.dumps(memory.to_dict()), str(now.date()), before]
    database.write([(upsert, values)])
