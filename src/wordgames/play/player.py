"""One player's store, settings and clocks."""

import time
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import cached_property

from wordgames.engine.alphabet import ENGLISH
from wordgames.store.database import Database, Need
from wordgames.store.file import store_path
from wordgames.store.settings import SettingKey, Settings, load_settings, store_setting


class Player:
    """What a game may know of the world. Tests replace `ticker` and `now` with fake clocks."""

    def __init__(
        self,
        warn: Callable[[str], None],
        need: Need = "play",
        flags: Mapping[SettingKey, str] | None = None,
    ) -> None:
        """Take where warnings go, what is needed of the store, and flags that beat settings."""
        self.warn = warn
        self.database = Database(store_path(), warn, need)
        self.ticker: Callable[[], float] = time.monotonic
        self.now: Callable[[], datetime] = lambda: datetime.now().astimezone()
        self._flags = dict(flags or {})

    @cached_property
    def setting_texts(self) -> dict[SettingKey, str]:
        """Return each setting as a player would type it: the stored ones, under this run's flags."""
        return load_settings(self.database) | self._flags

    @property
    def settings(self) -> Settings:
        """Return the settings in force."""
        return Settings(self.setting_texts)

    def change(self, key: SettingKey, value: str) -> None:
        """Store a setting and put it in force."""
        self.setting_texts[key] = store_setting(self.database, key, value)

    def language(self, chosen: str | None) -> str:
        """Return the chosen language's code, or else the setting's, without creating a store to ask."""
        return chosen or (self.settings.language if self.database.exists() else ENGLISH)
