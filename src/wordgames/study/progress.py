"""What the log of reviews and the schedule say of a player's progress."""

from bisect import bisect_right
from datetime import date, datetime, timedelta
from typing import NamedTuple

from wordgames.store.database import Database
from wordgames.study.cards import ListedCard, list_cards
from wordgames.study.queue import ACTIVE, Tally, coming_exams, start_of, tallies

FORECAST_DAYS = 7
_HARDEST = 3
_OF_DECK = "(?1 IS NULL OR card IN (SELECT card FROM cards WHERE deck = ?1))"


class Reviews(NamedTuple):
    """The answers given, the share of cards remembered when they came back, and the days ahead."""

    reviews: int
    retention: float | None
    forecast: list[int]


class DeckProgress(NamedTuple):
    """How a deck stands. `hardest` has the cards missed most, with their misses."""

    tally: Tally
    reviews: Reviews
    exam: date | None
    hardest: list[tuple[ListedCard, int]]


def reviews_of(database: Database, now: datetime, deck: str | None = None) -> Reviews:
    """Return the reviews of a deck, or of all. The forecast starts today, with what is overdue."""
    query = f"""SELECT count(*), avg(CASE kind WHEN 'review' THEN recall != 'again' END)
        FROM reviews WHERE {_OF_DECK}"""
    [(answers, retention)] = database.read(query, deck)
    ends = [start_of(now.date() + timedelta(days=day + 1), now) for day in range(FORECAST_DAYS)]
    query = f"""SELECT CASE WHEN missed THEN 0 ELSE due END FROM progress WHERE {_OF_DECK}
        AND {ACTIVE} AND card IN (SELECT card FROM cards)"""
    days = [bisect_right(ends, due) for (due,) in database.read(query, deck)]
    return Reviews(answers, retention, [days.count(day) for day in range(FORECAST_DAYS)])


def deck_progress(database: Database, now: datetime) -> dict[str, DeckProgress]:
    """Return the progress of each deck that has cards to study."""
    exams = coming_exams(database, now.date())
    return {
        deck: DeckProgress(
            tally, reviews_of(database, now, deck), exams.get(deck), _hardest(database, now, deck)
        )
        for deck, tally in tallies(database, now).items()
    }


def _hardest(database: Database, now: datetime, deck: str) -> list[tuple[ListedCard, int]]:
    """Return the deck's cards that were missed most often, each with its misses."""
    query = f"""SELECT card, count(*) FROM reviews WHERE recall = 'again' AND {_OF_DECK}
        AND {ACTIVE} GROUP BY card ORDER BY count(*) DESC, max(id) DESC LIMIT {_HARDEST}"""
    return [
        (card, misses)
        for key, misses in database.read(query, deck)
        for card in list_cards(database, now, deck, key)
    ]
