"""Grade a card: log the answer, and set when the card is due again."""

import json
import os
from datetime import UTC, date, datetime, timedelta
from typing import TYPE_CHECKING, Literal, NamedTuple

from wordgames.engine.quiz.rules import Recall
from wordgames.store.backlog import Statement
from wordgames.store.database import Database
from wordgames.study.queue import ACTIVE, start_of

if TYPE_CHECKING:
    import fsrs

# A card's first answer, one that follows a miss, any other, or one that leaves its schedule alone.
Kind = Literal["new", "retry", "review", "cram"]
# A card that has lapsed this often is pointed out.
MANY_LAPSES = 4
_KEY_BYTES = 8
# In days: more than a card has after a miss, and less than after a right answer.
_UNSEEN_STABILITY = 1.0


class Progress(NamedTuple):
    """What is kept of a card: the scheduler's record ("" if it is new), and how it has fared."""

    memory: str = ""
    begun: str = ""
    missed: bool = False
    lapses: int = 0


def progress_of(database: Database, card: str) -> Progress:
    """Return the card's progress."""
    rows = database.read("SELECT memory, begun, missed, lapses FROM progress WHERE card = ?", card)
    return Progress(*rows[0]) if rows else Progress()


def last_review(database: Database, card: str) -> str:
    """Return when the card was last graded, as stored; "" if it is new."""
    memory = progress_of(database, card).memory
    return str(json.loads(memory)["last_review"]) if memory else ""


def lapse(database: Database, card: str, now: datetime) -> None:
    """Grade a card that was missed in play, unless it is set aside or still waits after a miss."""
    is_active = database.read(f"SELECT 1 FROM cards WHERE card = ? AND {ACTIVE}", card)
    if is_active and not progress_of(database, card).missed:
        reschedule(database, card, "again", now)


def reschedule(database: Database, card: str, recall: Recall, now: datetime) -> None:
    """Log an answer, and set when its card is next due from how well it was recalled."""
    import fsrs

    before, missed = progress_of(database, card), recall == "again"
    memory, begun = _graded(before.memory, recall, now), before.begun or str(now.date())
    kind: Kind = "retry" if before.missed else "review" if before.memory else "new"
    due = memory.due.timestamp()
    if begun == str(now.date()) and (eve := _eve_of_exam(database, card, now.date())):
        due = min(due, start_of(eve, now))
    lapses = before.lapses + 1 if missed and kind == "review" else before.lapses
    # If another window grades the card between the read and this write, its grade stands.
    upsert = """INSERT INTO progress (card, due, memory, begun, learned, missed, lapses)
        VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (card) DO UPDATE SET due = excluded.due,
        memory = excluded.memory, learned = excluded.learned, missed = excluded.missed,
        lapses = excluded.lapses WHERE memory = ?"""
    values = [card, due, json.dumps(memory.to_dict()), begun, memory.state == fsrs.State.Review]
    grade = (upsert, [*values, missed, lapses, before.memory])
    database.write([log_entry(card, recall, kind, now), grade])


def log_entry(card: str, recall: Recall, kind: Kind, now: datetime) -> Statement:
    """Return the statement that logs an answer, once however often it is run."""
    insert = "INSERT OR IGNORE INTO reviews (key, card, at, day, recall, kind)"
    values = [os.urandom(_KEY_BYTES).hex(), card, now.timestamp(), str(now.date()), recall, kind]
    return f"{insert} VALUES (?, ?, ?, ?, ?, ?)", values


def set_exam(database: Database, deck: str, day: date | None, now: datetime) -> None:
    """Set or clear a deck's exam. Cards that were never repeated fall due by its eve."""
    if day is None:
        database.write([("DELETE FROM exams WHERE deck = ?", [deck])])
        return
    hasten = """UPDATE progress SET due = min(due, ?)
        WHERE card IN (SELECT card FROM cards WHERE deck = ?) AND NOT EXISTS
        (SELECT 1 FROM reviews WHERE reviews.card = progress.card AND day > begun)"""
    exam = ("INSERT OR REPLACE INTO exams VALUES (?, ?)", [deck, str(day)])
    database.write([exam, (hasten, [start_of(day - timedelta(days=1), now), deck])])


def weakest_first(database: Database, deck: str | None) -> list[str]:
    """Return the keys of a deck's cards, or of all: those just missed, then the soonest forgotten."""
    query = f"""SELECT card, memory, missed FROM cards LEFT JOIN progress USING (card)
        WHERE (?1 IS NULL OR deck = ?1) AND {ACTIVE} ORDER BY blank, deck, note, id"""
    strengths = {
        card: (not missed, json.loads(memory)["stability"] if memory else _UNSEEN_STABILITY)
        for card, memory, missed in database.read(query, deck)
    }
    return sorted(strengths, key=lambda card: strengths[card])


def log_end(database: Database) -> int:
    """Return the number of the latest entry in the log of reviews, or 0."""
    return int(database.read("SELECT ifnull(max(id), 0) FROM reviews")[0][0])


def left_to_cram(database: Database, cards: list[str], since: int) -> list[str]:
    """Return those of the cards not crammed after that entry of the log, then those still missed."""
    query = "SELECT card, recall FROM reviews WHERE id > ? AND kind = 'cram' ORDER BY id DESC"
    latest: dict[str, str] = {}
    for card, recall in database.read(query, since):
        latest.setdefault(card, recall)
    wanted = set(cards) - {card for (card,) in database.read("SELECT card FROM marks")}
    missed = [card for card in reversed(latest) if latest[card] == "again"]
    unasked = [card for card in cards if card not in latest]
    return [card for card in unasked + missed if card in wanted]


def _graded(record: str, recall: Recall, now: datetime) -> "fsrs.Card":
    """Return the scheduler's card after an answer, given its record from before."""
    import fsrs

    moment = now.astimezone(UTC)
    memory = fsrs.Card.from_dict(json.loads(record)) if record else fsrs.Card(card_id=0)
    if memory.last_review:
        # A review in the future was made on a wrong clock, and counts as just now.
        memory.last_review = min(memory.last_review, moment)
        if memory.state == fsrs.State.Review:
            # The scheduler counts whole 24 hours, but last night is a day ago.
            memory.last_review = moment - (
                now.date() - memory.last_review.astimezone(now.tzinfo).date()
            )
    return fsrs.Scheduler().review_card(memory, fsrs.Rating[recall.title()], moment)[0]


def _eve_of_exam(database: Database, card: str, today: date) -> date | None:
    """Return the day before the card's next exam, if that day is still to come."""
    query = "SELECT min(day) FROM exams JOIN cards USING (deck) WHERE card = ? AND day > ?"
    [(day,)] = database.read(query, card, str(today + timedelta(days=1)))
    return date.fromisoformat(day) - timedelta(days=1) if day else None
