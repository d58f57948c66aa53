"""The blender command."""

from typing import Unpack

import click

from wordgames.cli import completion
from wordgames.cli.base import Count, examples, refuse_together
from wordgames.cli.main import cli
from wordgames.cli.session import PlayingFlags, dealing_options, open_session, playing_options
from wordgames.engine.blender.modes import DEFAULT_LETTERS, MAX_SECONDS, MODES, RACK_SIZES

_SIZES = Count(min(RACK_SIZES), max(RACK_SIZES))
_EXAMPLES = ("blender", "blender --letters 7 --mode relaxed", "blender --mode rush --penalty")


class BlenderFlags(PlayingFlags):
    """The blender's own flags."""

    letters: int | None
    rack: str | None
    mode: str | None
    time: int | None
    penalty: bool
    words: str | None


@cli.command(epilog=examples(*_EXAMPLES))
@click.option(
    "--letters", type=_SIZES, metavar="N", help=f"The rack's size; {DEFAULT_LETTERS} by default."
)
@click.option("--rack", metavar="LETTERS", help="Set the first round's letters.")
@click.option("--mode", type=click.Choice(MODES, case_sensitive=False), help="How the clock runs.")
@click.option(
    "--time", type=Count(1, MAX_SECONDS), metavar="SECONDS", help="Instead of the mode's."
)
@click.option("--penalty", is_flag=True, help="An invalid word costs points.")
@completion.words_option
@dealing_options
@playing_options
def blender(**flags: Unpack[BlenderFlags]) -> None:
    """Make words from scrambled letters."""
    from wordgames.games.blender.dealer import Options
    from wordgames.games.blender.game import blender_game
    from wordgames.games.sources import absolute_source

    rack = _rack(flags)
    refuse_together({"--time": flags["time"], "--mode relaxed": flags["mode"] == "relaxed"})
    with open_session(flags) as session:
        options = Options(
            letters=len(rack) or flags["letters"] or DEFAULT_LETTERS,
            mode=_mode(flags, session.player.settings.mode),
            time=flags["time"] or 0,
            penalty=flags["penalty"],
            words=absolute_source(flags["words"] or ""),
            rack=rack,
        )
        session.play(blender_game(session.player, options, flags.get("seed")))


def _mode(flags: BlenderFlags, usual: str) -> str:
    """Return the mode to play. Asking for a time beats a setting that has no clock."""
    return flags["mode"] or (MODES[0] if flags["time"] and usual == "relaxed" else usual)


def _rack(flags: BlenderFlags) -> str:
    """Return the folded letters of --rack, or ""; raise a usage error if they are not a rack."""
    from wordgames.engine.blender.search import rack_from

    if flags["rack"] is None:
        return ""
    rack = rack_from(flags["rack"])
    if len(rack) not in RACK_SIZES:
        fault = f"A rack is {_SIZES.min} to {_SIZES.max} letters and no digits, such as GARDEN."
        raise click.BadParameter(fault, param_hint="--rack")
    if flags["letters"] not in (None, len(rack)):
        raise click.UsageError(
            f"--rack has {len(rack)} letters, but --letters differs. Leave it out."
        )
    return rack
