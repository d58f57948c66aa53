"""What several parts of the menu ask: a path, a confirmation, or a setting's next value."""

import os
import re
from functools import partial

from wordgames.play.pages import Choice, Menu, Page, Prompter, Question, line
from wordgames.play.player import Player
from wordgames.store.settings import SETTINGS, SettingKey, setting_key


def ask_path(prompter: Prompter, title: str, prompt: str) -> str | None:
    """Return a path, with ~ and the quotes or backslashes of a dropped file resolved; or None."""
    typed = prompter.ask(Question(title, prompt))
    if not typed:
        return None
    path = os.path.expanduser(typed.strip().strip("'\""))
    return path if os.name == "nt" or os.path.exists(path) else re.sub(r"\\(.)", r"\1", path)


def confirm(prompter: Prompter, question: str, action: str) -> bool:
    """Return whether the player chooses the action over keeping things as they are."""
    menu = Menu(question, [Choice("no", "No, keep them"), Choice("yes", action)], "no")
    return prompter.choose(menu) == "yes"


def tell(prompter: Prompter, title: str, *sentences: str) -> None:
    """Show the sentences on a page."""
    prompter.show(Page(title, [line(sentence) for sentence in sentences]))


def turn_setting(player: Player, key: SettingKey, step: int) -> str:
    """Store the value before (-1) or after (1) a setting's current one, and return it."""
    values, current = SETTINGS[key].values, player.setting_texts[key]
    place = values.index(current) + step if current in values else 0
    player.change(key, values[place % len(values)])
    return player.setting_texts[key]


def edit_settings(player: Player, prompter: Prompter) -> None:
    """Let the player change settings until they leave."""
    key: str | None = ""
    while key is not None:
        choices = [
            Choice(
                name,
                setting.purpose,
                player.setting_texts[name],
                partial(turn_setting, player, name),
            )
            for name, setting in SETTINGS.items()
        ]
        if key := prompter.choose(Menu("Settings", choices, key)):
            turn_setting(player, setting_key(key), 1)
