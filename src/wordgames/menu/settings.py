"""The settings as a menu."""

from functools import partial

from wordgames.play.pages import Choice, Menu, Prompter
from wordgames.play.player import Player
from wordgames.store.settings import SETTINGS, SettingKey, setting_key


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
