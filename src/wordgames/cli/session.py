"""Open the player's store for a command and, if it plays, the right front end."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, NamedTuple, TypedDict

import click

from wordgames.cli.base import Count, json_option, refuse_together, stacked

if TYPE_CHECKING:
    from wordgames.play.game import AnyGame
    from wordgames.play.player import Player
    from wordgames.play.series import Front
    from wordgames.store.database import Need
    from wordgames.store.settings import SettingKey
    from wordgames.ui.streams import Warnings


playing_options = stacked(
    click.option("--rounds", type=Count(min=1), metavar="N", help="Stop after N rounds."),
    click.option("--plain", is_flag=True, help="Play in plain lines instead of the full screen."),
    json_option,
    click.option("--ascii/--no-ascii", "ascii_only", default=None, help="Draw with ASCII only."),
)
dealing_options = stacked(
    click.option("--hints/--no-hints", default=None, help="Offer hints, whatever the setting."),
    click.option("--seed", metavar="TEXT", help="Deal the same puzzles for the same text."),
)


class PlayingFlags(TypedDict, total=False):
    """The flags that shape a session; a command has those that it declares."""

    rounds: int | None
    plain: bool
    as_json: bool
    ascii_only: bool | None
    hints: bool | None
    seed: str | None
    picture: str | None
    language: str | None


class Session(NamedTuple):
    """A player at a front end, and the rounds they asked for (None: until they leave)."""

    player: "Player"
    front: "Front"
    rounds: int | None

    def play(self, game: "AnyGame") -> None:
        """Deal and play the game's rounds."""
        from wordgames.play.series import play_game

        play_game(game, self.front, self.rounds)


def open_player(need: "Need") -> "Player":
    """Return the player for a command that does not play. Their store closes with the command."""
    from wordgames.play.player import Player
    from wordgames.ui.streams import Warnings

    player = Player(Warnings(), need)
    click.get_current_context().call_on_close(player.database.close)
    return player


@contextmanager
def open_session(flags: PlayingFlags) -> Iterator[Session]:
    """Yield the session that the playing flags ask for, and close it whatever happens."""
    from wordgames.play.player import Player
    from wordgames.ui.streams import Warnings

    refuse_together({"--plain": flags.get("plain"), "--json": flags.get("as_json")})
    warnings = Warnings()
    player = Player(warnings, "play", _overrides(flags))
    rounds = flags.get("rounds") or (1 if flags.get("as_json") else None)
    with closing(player.database), closing(_front_for(player, flags, warnings)) as front:
        yield Session(player, front, rounds)


def _overrides(flags: PlayingFlags) -> "dict[SettingKey, str]":
    """Return the settings that the flags beat for this run."""
    chosen: dict[SettingKey, str] = {}
    if flags.get("hints") is not None:
        chosen["hints"] = "on" if flags["hints"] else "off"
    if flags.get("ascii_only") is not None:
        chosen["ascii"] = "on" if flags["ascii_only"] else "off"
    if picture := flags.get("picture"):
        chosen["picture"] = picture
    if language := flags.get("language"):
        chosen["language"] = language
    return chosen


def _front_for(player: "Player", flags: PlayingFlags, warnings: "Warnings") -> "Front":
    """Return the front end that the flags, the settings and the terminal call for."""
    from wordgames.ui.streams import at_terminal

    if flags.get("as_json"):
        from wordgames.ui.jsonl import JsonFront

        return JsonFront()
    dumb = os.environ.get("TERM") == "dumb"
    if flags.get("plain") or dumb or not at_terminal() or player.settings.screen_reader:
        from wordgames.ui.plain import PlainFront

        return PlainFront(player)
    from wordgames.games.registry import view_of
    from wordgames.ui.screen.front import ScreenFront

    return ScreenFront(player, view_of, warnings)
