"""How each day's three puzzles stand. There is one for each game and date, the same for everyone."""

from datetime import date
from typing import NamedTuple

from wordgames.engine.stats import Recap, Result, daily_streak, daily_wins
from wordgames.games.registry import GAMES
from wordgames.play.player import Player
from wordgames.store.rounds import DAILY, daily_results, find_recap, find_result, find_save


class Standing(NamedTuple):
    """One daily puzzle: its result and recap once it has counted, and whether it is still open."""

    name: str
    result: Result | None
    recap: Recap | None
    is_open: bool


def daily_key(name: str, day: date) -> str:
    """Return the key of a daily round. It is also the seed, so it must never change."""
    return f"{DAILY}{name}:{day}"


def standings(player: Player, day: date) -> list[Standing]:
    """Return how each of the day's puzzles stands."""
    keys, database = {name: daily_key(name, day) for name in GAMES.values()}, player.database
    return [
        Standing(
            name,
            find_result(database, key),
            find_recap(database, key),
            bool(find_save(database, key)),
        )
        for name, key in keys.items()
    ]


def unplayed(player: Player, day: date) -> list[str]:
    """Return the games whose puzzle for the day has no result yet."""
    return [
        name for name in GAMES.values() if not find_result(player.database, daily_key(name, day))
    ]


def day_mark(player: Player, day: date) -> str:
    """Return a full circle if the day's puzzles are all done, a half one for some, and else a dot."""
    left = len(unplayed(player, day))
    if not left:
        return "●"
    return "·" if left == len(GAMES) else "◐"


def streak_of(player: Player) -> int:
    """Return the player's daily streak as of today."""
    return daily_streak(daily_wins(daily_results(player.database)), player.now().date())


def day_at_a_glance(player: Player) -> str:
    """Return a mark for each of today's puzzles, how many are left, and the streak."""
    left, streak = unplayed(player, player.now().date()), streak_of(player)
    marks = "".join("○" if name in left else "●" for name in GAMES.values())
    state = f"{marks} {len(left)} left" if left else f"{marks} done"
    return f"{state}, streak {streak}" if streak else state
