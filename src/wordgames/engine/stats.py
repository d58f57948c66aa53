"""Statistics, worked out from finished rounds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from wordgames.engine.alphabet import ENGLISH

_ONE_DAY = timedelta(days=1)
# Rounds of these kinds are stacked against the player, so they leave a game's own streak alone.
OWN_STREAK_LEVELS = ("evil", "reverse", "survival", "versus")


class Result(NamedTuple):
    """A finished round. Days are ISO dates; `daily` is set for a daily puzzle played on time."""

    game: str
    level: str
    won: bool
    score: int
    ranked: bool
    misses: int
    day: str
    daily: str
    language: str = ENGLISH


class Recap(NamedTuple):
    """How a round went, in brief. All but the `answer` can be shown to anyone.

    `marks` has + for a success, ~ or ? for one with help, x for a miss and . for what is undone.
    The `badge` is a word to go beside them.
    """

    marks: str
    note: str
    badge: str = ""
    answer: str = ""


class Outcome(NamedTuple):
    """What the totals need of a result; a long history is read in this form, which is quicker."""

    level: str
    won: bool
    score: int
    ranked: bool
    misses: int
    language: str = ENGLISH


class Record(NamedTuple):
    """The totals of some rounds."""

    played: int
    wins: int
    losses: int
    win_rate: float
    streak: int
    best_streak: int
    best_score: int


def record_of(results: Sequence[Outcome]) -> Record:
    """Return the totals of the results, which are in the order they were played."""
    # A loss is a zero byte, so splitting there leaves the runs of wins, quickly in a long history.
    runs = [len(run) for run in bytes([result.won for result in results]).split(b"\0")]
    wins = sum(runs)
    return Record(
        played=len(results),
        wins=wins,
        losses=len(results) - wins,
        win_rate=wins / len(results) if results else 0.0,
        streak=runs[-1],
        best_streak=max(runs),
        best_score=max([result.score for result in results if result.ranked], default=0),
    )


def game_record(results: Sequence[Outcome]) -> Record:
    """Return the totals of a game's results, with the streaks of its ordinary rounds alone."""
    whole = record_of(results)
    ordinary = [result for result in results if result.level not in OWN_STREAK_LEVELS]
    streaks = whole if len(ordinary) == len(results) else record_of(ordinary)
    return whole._replace(streak=streaks.streak, best_streak=streaks.best_streak)


def by_level(results: Iterable[Outcome]) -> dict[str, list[Outcome]]:
    """Return the results by level and language, each group in its original order."""
    groups = defaultdict(list)
    for result in results:
        is_english = result.language == ENGLISH
        groups[result.level if is_english else f"{result.level} ({result.language})"].append(result)
    return dict(groups)


def misses_per_win(results: Iterable[Outcome]) -> Counter[int]:
    """Return how many wins came with each number of misses."""
    return Counter([result.misses for result in results if result.won])


def rounds_per_day(results: Iterable[Result]) -> Counter[str]:
    """Return how many rounds were finished on each day."""
    return Counter([result.day for result in results])


def daily_wins(results: Iterable[Result]) -> set[date]:
    """Return the dates on which a daily puzzle was won."""
    return {date.fromisoformat(result.daily) for result in results if result.daily and result.won}


def daily_streak(wins: set[date], today: date) -> int:
    """Return the run of winning dates that is still alive: today's puzzle may be yet to come."""
    return _run_ending(wins, today) or _run_ending(wins, today - _ONE_DAY)


def best_daily_streak(wins: set[date]) -> int:
    """Return the longest run of winning dates."""
    return max((_run_ending(wins, day) for day in wins if day + _ONE_DAY not in wins), default=0)


def is_on_time(puzzle_day: date, finished: date) -> bool:
    """Return whether a daily begun on its own date was finished soon enough for the streak."""
    return finished - puzzle_day <= _ONE_DAY


def _run_ending(wins: set[date], day: date) -> int:
    """Return how many winning dates in a row end on that day."""
    length = 0
    while day - length * _ONE_DAY in wins:
        length += 1
    return length
