"""The main menu, which every game returns to."""

from collections.abc import Callable
from functools import partial

from wordgames.errors import WordgamesError
from wordgames.games.quiz.review import todays_queue
from wordgames.games.registry import GAMES, game_maker
from wordgames.menu.daily import play_dailies, streak_of, unplayed
from wordgames.menu.questions import ask_path, confirm, edit_settings, tell, turn_setting
from wordgames.menu.reopen import describe, restored
from wordgames.play.pages import Action, Choice, Menu, Page, counted, line
from wordgames.play.player import Player
from wordgames.play.series import Front, play_game, play_on
from wordgames.store.rounds import all_results, erase_results, latest_save
from wordgames.store.settings import SettingKey

# The setting that the arrows change beside each game.
_GAME_SETTINGS: dict[str, SettingKey] = {
    "hangman": "level",
    "blender": "mode",
    "quiz": "quiz-level",
}
_EXPORT, _RESET = Action("e", "export"), Action("r", "reset")


def run_menu(player: Player, front: Front) -> None:
    """Offer the menu until the player leaves. A fault is shown, and the menu comes back."""
    entries: dict[str, Callable[[Player, Front], None]] = {
        "continue": _continue,
        **{kind: partial(_play, kind) for kind in (*GAMES.values(), "review")},
        "daily": lambda player, front: play_dailies(player, front, None, None),
        "stats": _statistics,
        "settings": edit_settings,
        "rules": _how_to_play,
        "more": _tools,
    }
    picked: str | None = "continue" if latest_save(player.database) else "hangman"
    while picked := front.choose(Menu("wordgames", _choices(player), picked or "", "wordgames")):
        try:
            entries[picked](player, front)
        except WordgamesError as error:
            tell(front, "That did not work", str(error))


def _choices(player: Player) -> list[Choice]:
    """Return the menu's entries, each with where it stands."""
    save, left = latest_save(player.database), len(unplayed(player, player.now().date()))
    streak = streak_of(player)
    return [
        Choice("continue", "Continue", describe(save) if save else "nothing saved"),
        *(_game_choice(player, name) for name in GAMES.values()),
        Choice(
            "daily",
            "Today's puzzles",
            f"{left} left, streak {streak}" if streak else f"{left} left",
        ),
        Choice("review", "Review", f"{todays_queue(player).waiting} due"),
        Choice("stats", "Statistics"),
        Choice("settings", "Settings"),
        Choice("rules", "How to play"),
        Choice("more", "More", "modes, decks"),
    ]


def _game_choice(player: Player, name: str) -> Choice:
    """Return a game's entry, with its level or mode if it has such a setting."""
    if key := _GAME_SETTINGS.get(name):
        return Choice(
            name, name.title(), player.setting_texts[key], partial(turn_setting, player, key)
        )
    return Choice(name, name.title())


def _continue(player: Player, front: Front) -> None:
    """Play on with the latest unfinished round."""
    if save := latest_save(player.database):
        play_on(restored(player, save), front)
    else:
        tell(front, "Continue", "No round is unfinished. Leave one at any time and it waits here.")


def _play(kind: str, player: Player, front: Front) -> None:
    """Play a game as the settings have it."""
    play_game(game_maker(kind)(player), front)


def _statistics(player: Player, front: Front) -> None:
    """Show the statistics, and export or reset them on request."""
    from wordgames.reports.stats import export_results, stats_report
    from wordgames.reports.stats_page import stats_page

    report = stats_report(player.database, player.now().date())
    key = front.show(stats_page(report), [_EXPORT, _RESET])
    rounds = counted(sum(game.whole.played for game in report.games.values()), "round")
    if key == _EXPORT.key and (path := ask_path(front, "Export", "The name of a new CSV file")):
        export_results(all_results(player.database), path)
        tell(front, "Export", f"Wrote {rounds} to {path}.")
    elif key == _RESET.key and confirm(front, f"Erase {rounds} and streaks?", "Yes, erase them"):
        erase_results(player.database)


def _how_to_play(player: Player, front: Front) -> None:
    """Show the rules of each game."""
    lines = []
    for kind in (*GAMES.values(), "review"):
        narrator = game_maker(kind)(player).narrator
        lines += [line(narrator.title(), "accent"), line(" ".join(narrator.rules)), line()]
    lines.append(line("Every move is saved, so you can leave at any time and continue later."))
    front.show(Page("How to play", lines))


def _tools(player: Player, front: Front) -> None:
    """Show the second page, whose imports the first frame does not wait for."""
    from wordgames.menu.tools import show_tools

    show_tools(player, front)
