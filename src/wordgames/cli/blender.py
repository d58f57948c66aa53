"""The blender command."""

from typing import Unpack

import click

from wordgames.cli import completion
from wordgames.cli.base import Count, examples, refuse_together
from wordgames.cli.main import cli
from wordgames.cli.session import PlayingFlags, dealing_options, open_session, playing_options
from wordgames.engine.blender.modes import (
    DEFAULT_LETTERS,
    DEFAULT_MODE,
    MAX_SECONDS,
    MODES,
    RACK_SIZES,
    SECONDS,
)

_SIZES = Count(min(RACK_SIZES), max(RACK_SIZES))
_EXAMPLES = ("blender", "blender --mode crossword", "blender --letters 7 --mode relaxed")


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
@click.option(
    "--mode", type=click.Choice(MODES, case_sensitive=False), help="Timed or not, or a crossword."
)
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
    chooses_rack = rack or flags["letters"] or flags["words"] or flags.get("seed") is not None
    with open_session(flags) as session:
        mode = _mode(flags, session.player.settings.mode)
        options = Options(
            letters=len(rack) or flags["letters"] or DEFAULT_LETTERS,
            mode=mode,
            time=flags["time"] or 0,
            penalty=flags["penalty"],
            words=absolute_source(flags["words"] or ""),
            rack=rack,
            journey=mode == "crossword" and not chooses_rack,
        )
        session.play(blender_game(session.player, options, flags.get("seed")))


def _mode(flags: BlenderFlags, usual: str) -> str:
    """Return the mode to play. Asking for a time beats a setting that has no clock."""
    if mode := flags["mode"]:
        refuse_together({"--time": flags["time"], f"--mode {mode}": not SECONDS[mode]})
        return mode
    return DEFAULT_MODE if flags["time"] and not SECONDS[usual] else usual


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
