"""The main menu, which every game returns to."""

from collections.abc import Callable

from wordgames.games.registry import GAMES, game_maker
from wordgames.menu.days import day_at_a_glance
from wordgames.menu.questions import run_page, tell
from wordgames.menu.reopen import describe, details_of, restored
from wordgames.play.pages import Choice, Menu, Page, line
from wordgames.play.player import Player
from wordgames.play.series import Front, play_on
from wordgames.store.rounds import Save, latest_saves
from wordgames.study.queue import queue_at

_MOST_OFFERED = 50
# Each entry's label, and the line that explains it.
_ENTRIES = {
    "continue": ("Continue", "The round that you left."),
    "hangman": ("Hangman", "Guess the word: classic, survival, evil, two players or reverse."),
    "blender": ("Blender", "Make words from a rack: timed, relaxed, or a crossword journey."),
    "quiz": ("Quiz", "Fill in the blanks of our passages, or of your own notes."),
    "daily": ("Today's puzzles", "Three new ones a day, the same for everyone."),
    "review": ("Review", "Your decks and what you missed in play: study, add and manage them."),
    "stats": ("Statistics", "Your streaks, your calendar and your best scores."),
    "settings": ("Settings", "Hints, the mouse, motion and more."),
    "rules": ("How to play", "The rules of each game."),
    "more": ("More", "Your words, a friend's code, the dictionary and the solvers."),
}


def run_menu(player: Player, front: Front) -> None:
    """Offer the menu until the player leaves."""
    run_page(front, lambda entry: _menu(player, entry), lambda picked: _open(picked, player, front))


def _menu(player: Player, entry: str) -> Menu:
    """Return the menu, each entry with where it stands, starting on the entry or else the likeliest."""
    saves = latest_saves(player.database, _MOST_OFFERED)
    queue = queue_at(player.database, player.now(), player.settings.new_cards)
    cards = f"{queue.due} due" + (f", {queue.new} new" if queue.new else "")
    notes = {"continue": _saves_note(saves), "review": cards}
    notes["daily"] = day_at_a_glance(player)
    choices = [
        Choice(name, label, notes.get(name, ""), about, role="special" if name == "daily" else "")
        for name, (label, about) in _ENTRIES.items()
    ]
    first = "continue" if saves else "hangman"
    return Menu("wordgames", choices, entry or first, "wordgames", way_out="leave")


def _saves_note(saves: list[Save]) -> str:
    """Return which round was left last, and how many others wait."""
    if not saves:
        return "nothing saved"
    return describe(saves[0]) + (f" and {len(saves) - 1} more" if saves[1:] else "")


def _open(entry: str, player: Player, front: Front) -> None:
    """Open an entry. The first frame does not wait for the imports of any."""
    from wordgames.menu import daily, decks, settings, setups, tools

    if entry in GAMES.values():
        setups.show_setup(entry, player, front)
        return
    pages: dict[str, Callable[[Player, Front], None]] = {
        "continue": _continue,
        "daily": daily.play_dailies,
        "review": decks.show_decks,
        "stats": tools.show_statistics,
        "settings": settings.edit_settings,
        "rules": _how_to_play,
        "more": tools.show_tools,
    }
    pages[entry](player, front)


def _continue(player: Player, front: Front) -> None:
    """Play on with the unfinished round, or with the one that the player picks of several."""
    saves = {save.key: save for save in latest_saves(player.database, _MOST_OFFERED)}
    if not saves:
        tell(front, "Continue", "No round is unfinished. Leave one at any time and it waits here.")
        return
    key: str | None = next(iter(saves))
    if len(saves) > 1:
        choices = [
            Choice(save.key, describe(save).capitalize(), details_of(player, save))
            for save in saves.values()
        ]
        key = front.choose(Menu("Continue", choices, choices[0].value))
    if key:
        play_on(restored(player, saves[key]), front)


def _how_to_play(player: Player, front: Front) -> None:
    """Show the rules of each game."""
    lines = []
    for kind in (*GAMES.values(), "review"):
        narrator = game_maker(kind)(player).narrator
        lines += [line(narrator.title(), "accent"), line(" ".join(narrator.rules)), line()]
    lines.append(line("Every move is saved, so you can leave at any time and continue later."))
    front.show(Page("How to play", lines))
