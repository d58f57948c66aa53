"""Open the player's store for a command and, if it plays, the right front end."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from wordgames.cli.base import Count, json_option, refuse_together, stacked

if TYPE_CHECKING:
    from wordgames.play.player import Player
    from wordgames.play.series import Front
    from wordgames.store.database import Need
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


class Session(NamedTuple):
    """A player at a front end, the rounds they asked for (None: until they leave) and their seed."""

    player: "Player"
    front: "Front"
    rounds: int | None
    seed: str | None


def open_player(need: "Need") -> "Player":
    """Return the player for a command that does not play. Their store closes with the command."""
    from wordgames.play.player import Player
    from wordgames.ui.streams import Warnings

    player = Player(Warnings(), need)
    click.get_current_context().call_on_close(player.database.close)
    return player


@contextmanager
def open_session(flags: dict[str, Any]) -> Iterator[Session]:
    """Yield the session that the playing flags ask for, and close it whatever happens."""
    from wordgames.play.player import Player
    from wordgames.ui.streams import Warnings

    refuse_together({"--plain": flags.get("plain"), "--json": flags.get("as_json")})
    warnings = Warnings()
    player = Player(warnings, "play", _overrides(flags))
    rounds = flags.get("rounds") or (1 if flags.get("as_json") else None)
    with closing(player.database), closing(_front_for(player, flags, warnings)) as front:
        yield Session(player, front, rounds, flags.get("seed"))


def _overrides(flags: dict[str, Any]) -> dict[str, str]:
    """Return the settings that the flags beat for this run."""
    switches = {"hints": flags.get("hints"), "ascii": flags.get("ascii_only")}
    chosen = {key: "on" if value else "off" for key, value in switches.items() if value is not None}
    return chosen | ({"picture": flags["picture"]} if flags.get("picture") else {})


def _front_for(player: "Player", flags: dict[str, Any], warnings: "Warnings") -> "Front":
    """Return the front end that the flags, the settings and the terminal call for."""
    from wordgames.ui.streams import at_terminal

    if flags.get("as_json"):
        from wordgames.ui.jsonl import JsonFront

        return JsonFront()
    dumb = os.environ.get("TERM") == "dumb"
    if flags.get("plain") or dumb or not at_terminal() or player.wants("screen-reader"):
        from wordgames.ui.plain import PlainFront

        return PlainFront(player)
    from wordgames.games.registry import view_type
    from wordgames.ui.screen.front import ScreenFront

    return ScreenFront(player, lambda runner: view_type(runner.game.kind)(runner), warnings)
