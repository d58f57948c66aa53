"""The daily puzzles: one for each game and date, the same for everyone."""

from datetime import date

from wordgames.engine.stats import daily_streak, daily_wins
from wordgames.errors import UsageError
from wordgames.games.registry import GAMES, daily_puzzle, game_maker
from wordgames.menu.reopen import restored
from wordgames.play.pages import Choice, Menu, counted
from wordgames.play.player import Player
from wordgames.play.runner import AnyRunner, Runner, Ticket
from wordgames.play.series import Front, play_on
from wordgames.store.rounds import DAILY, daily_results, find_result, find_save


def check_day(player: Player, day: date) -> None:
    """Raise UsageError if the day is still to come."""
    if day > (today := player.now().date()):
        raise UsageError(f"{day} has not come yet. Give today's date ({today}) or an earlier one.")


def daily_round(player: Player, name: str, day: date) -> AnyRunner:
    """Return a game's puzzle for the day. One that was begun goes on, so a first try stays one."""
    key, today = _key(name, day), player.now().date()
    if save := find_save(player.database, key):
        return restored(player, save)
    game, on_the_day = game_maker(name)(player), day == today
    occasion = f"{'Replay of daily' if find_result(player.database, key) else 'Daily'} {day}"
    ticket = Ticket(key, ranked=on_the_day, occasion=occasion, daily=str(day) if on_the_day else "")
    return Runner(game, daily_puzzle(name, key), ticket)


def play_dailies(player: Player, front: Front, day: date | None, rounds: int | None) -> None:
    """Offer the day's puzzles (today's if None) until the player leaves or has played that many."""
    played = 0
    while played != rounds:
        puzzle_day = day or player.now().date()
        if not (name := front.choose(_menu(player, puzzle_day))):
            return
        runner = daily_round(player, name, puzzle_day)
        play_on(runner, front, rounds)
        if rounds and not (runner.state.over and unplayed(player, puzzle_day)):
            return
        played += 1


def unplayed(player: Player, day: date) -> list[str]:
    """Return the games whose puzzle for the day is not finished."""
    return [name for name in GAMES.values() if not find_result(player.database, _key(name, day))]


def streak_of(player: Player) -> int:
    """Return the player's daily streak as of today."""
    return daily_streak(daily_wins(daily_results(player.database)), player.now().date())


def _key(name: str, day: date) -> str:
    """Return the key of a daily round. It is also the seed, so it must never change."""
    return f"{DAILY}{name}:{day}"


def _menu(player: Player, day: date) -> Menu:
    """Return the day's puzzles with how each went, starting on the first unplayed."""
    choices = [
        Choice(name, name.title(), _progress(player, _key(name, day))) for name in GAMES.values()
    ]
    title = f"Puzzles of {day}, streak {counted(streak_of(player), 'day')}"
    return Menu(title, choices, next(iter(unplayed(player, day)), choices[0].value))


def _progress(player: Player, key: str) -> str:
    """Return how the daily round with that key stands."""
    if result := find_result(player.database, key):
        return f"won, {result.score} points" if result.won else "lost"
    return "begun" if find_save(player.database, key) else "to play"
