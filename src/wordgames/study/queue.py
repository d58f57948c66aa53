"""Which cards are waiting, and which comes next. A `deck` of None stands for them all."""

from datetime import date, datetime, timedelta
from math import ceil
from typing import NamedTuple

from wordgames.store.database import Database

# The deck that holds what was missed in play. No added deck can be stored under this name.
MISSED = ""
MISSED_NAME = "missed"
SUSPENDED, DELETED = "suspended", "deleted"

ACTIVE = "card NOT IN (SELECT card FROM marks)"
# Each of these takes the values of `moments`, or the deck, by number.
IN_DECK = "(?3 IS NULL OR deck = ?3)"
_HAS_COME = "(due <= ?1 OR (learned AND due < ?2))"
# A card that was just missed is not left for another sitting.
IS_DUE = f"({_HAS_COME} OR missed)"
_STUDIED = f"""FROM progress WHERE {ACTIVE}
    AND EXISTS (SELECT 1 FROM cards WHERE cards.card = progress.card AND {IN_DECK})"""
_UNSEEN = f"card NOT IN (SELECT card FROM progress) AND {ACTIVE}"


class Card(NamedTuple):
    """A card: its deck, its passage as a JSON record, and the number of the blank that it asks."""

    deck: str
    passage: str
    blank: int


class Tally(NamedTuple):
    """A deck's cards that are not suspended: by state, those due, and those first seen today."""

    new: int = 0
    learning: int = 0
    learned: int = 0
    due: int = 0
    begun: int = 0


class Queue(NamedTuple):
    """How many cards are due, and how many new ones today allows, the limit holds back, or exams pace.

    The next new card is to come from the deck whose `turn` it is.
    """

    due: int
    new: int
    held_back: int
    paced: int
    turn: str | None

    @property
    def waiting(self) -> int:
        """Return how many cards there are to do now."""
        return self.due + self.new


def shown_name(deck: str) -> str:
    """Return what the player calls a kept deck."""
    return deck or MISSED_NAME


def start_of(day: date, now: datetime) -> float:
    """Return the timestamp at which a day begins, in the time zone of `now`."""
    return datetime(day.year, day.month, day.day, tzinfo=now.tzinfo).timestamp()


def moments(now: datetime) -> tuple[float, float]:
    """Return the timestamps of a local time and of the end of its day."""
    return now.timestamp(), start_of(now.date() + timedelta(days=1), now)


def tallies(database: Database, now: datetime) -> dict[str, Tally]:
    """Return the tally of each deck that has cards to study, sorted by name."""
    query = f"""SELECT deck, count(*) - count(due), total(NOT learned), total(learned),
        total({IS_DUE}), total(begun = ?3)
        FROM cards LEFT JOIN progress USING (card) WHERE {ACTIVE} GROUP BY deck ORDER BY deck"""
    rows = database.read(query, *moments(now), str(now.date()))
    return {deck: Tally(*map(int, counts)) for deck, *counts in rows}


def coming_exams(database: Database, today: date) -> dict[str, date]:
    """Return the day of each deck's exam, unless it has passed."""
    rows = database.read("SELECT deck, day FROM exams WHERE day >= ?", str(today))
    return {deck: date.fromisoformat(day) for deck, day in rows}


def pace(tally: Tally, today: date, exam: date) -> int:
    """Return the new cards a day that leave the eve of the exam free for repeating them."""
    return ceil((tally.new + tally.begun) / max(1, (exam - today).days - 1))


def queue_at(database: Database, now: datetime, daily_limit: int, deck: str | None = None) -> Queue:
    """Return the queue at a local time. Decks share the daily limit, unless an exam sets their pace."""
    today = now.date()
    decks = {name: each for name, each in tallies(database, now).items() if deck in (None, name)}
    exams = coming_exams(database, today)
    sharing = {name: tally for name, tally in decks.items() if name not in exams}
    spare = max(0, daily_limit - sum(tally.begun for tally in sharing.values()))
    room = {
        name: spare if name in sharing else max(0, pace(each, today, exams[name]) - each.begun)
        for name, each in decks.items()
    }
    unseen = sum(tally.new for tally in sharing.values())
    new = min(spare, unseen) + sum(room[name] for name in decks if name in exams)
    paced = sum(tally.new - room[name] for name, tally in decks.items() if name in exams)
    open_decks = [name for name, tally in decks.items() if tally.new and room[name]]
    turn = min(open_decks, key=lambda name: decks[name].begun, default=None)
    [(due,)] = database.read(f"SELECT count(*) {_STUDIED} AND {IS_DUE}", *moments(now), deck)
    return Queue(due, new, max(0, unseen - spare), paced, turn)


def next_card(database: Database, now: datetime, queue: Queue, deck: str | None) -> Card | None:
    """Return the card to ask: the longest overdue, else a new one, else the one missed longest ago."""
    values = (*moments(now), deck)
    rows = database.read(f"SELECT card {_STUDIED} AND {_HAS_COME} ORDER BY due LIMIT 1", *values)
    if not rows and queue.turn is not None:
        # Every passage's first blank comes before any second, so that siblings give nothing away.
        query = f"SELECT card FROM cards WHERE deck = ? AND {_UNSEEN} ORDER BY blank, note, id"
        rows = database.read(f"{query} LIMIT 1", queue.turn)
    if not rows:
        order = "ORDER BY (SELECT max(id) FROM reviews WHERE reviews.card = progress.card)"
        rows = database.read(f"SELECT card {_STUDIED} AND missed {order} LIMIT 1", *values)
    return find_card(database, rows[0][0], deck) if rows else None


def find_card(database: Database, card: str, deck: str | None) -> Card | None:
    """Return the card with that key, unless it is gone or suspended."""
    query = f"""SELECT cards.deck, body, blank FROM cards
        JOIN passages ON passages.deck = cards.deck AND key = passage
        WHERE card = ?1 AND (?2 IS NULL OR cards.deck = ?2) AND {ACTIVE} ORDER BY cards.deck DESC"""
    rows = database.read(query, card, deck)
    return Card(*rows[0]) if rows else None


def next_due(database: Database, now: datetime, deck: str | None) -> datetime | None:
    """Return the local time at which the next card falls due, if any will."""
    query = f"SELECT learned, min(due) {_STUDIED} AND NOT {IS_DUE} GROUP BY learned"
    times = []
    for learned, due in database.read(query, *moments(now), deck):
        day = datetime.fromtimestamp(due, now.tzinfo).date()
        times.append(start_of(day, now) if learned else due)
    return datetime.fromtimestamp(min(times), now.tzinfo) if times else None


def is_waiting(database: Database, card: str, now: datetime) -> bool:
    """Return whether the card exists, is not suspended, and is new or due."""
    query = f"""SELECT 1 FROM cards LEFT JOIN progress USING (card)
        WHERE card = ?3 AND {ACTIVE} AND (due IS NULL OR {IS_DUE})"""
    return bool(database.read(query, *moments(now), card))
