"""The quiz and review commands."""

from typing import Unpack

import click

from wordgames.cli import completion
from wordgames.cli.base import Count, examples
from wordgames.cli.main import cli
from wordgames.cli.session import PlayingFlags, dealing_options, open_session, playing_options
from wordgames.engine.quiz.levels import LEVELS

swap_option = click.option(
    "--swap", is_flag=True, help="Ask for the other side of two-sided cards."
)


@cli.command(epilog=examples("quiz", "quiz science --level hard", "quiz my-notes.md"))
@click.argument("source", metavar="[FILE|DECK]", default="", shell_complete=completion.decks)
@click.option("--level", type=click.Choice(LEVELS, case_sensitive=False), help="Asked if left out.")
@click.option("--tries", type=Count(min=1), metavar="N", help="Wrong answers allowed a blank.")
@swap_option
@dealing_options
@playing_options
def quiz(
    source: str, level: str | None, tries: int | None, swap: bool, **flags: Unpack[PlayingFlags]
) -> None:
    """Fill in the blanks of our passages or yours."""
    from wordgames.games.quiz.game import Options, quiz_game
    from wordgames.games.sources import absolute_source

    options = Options(absolute_source(source), level or "", tries or 0, swap)
    with open_session(flags) as session:
        session.play(quiz_game(session.player, options, flags.get("seed")))


@cli.command(epilog=examples("review", "review --rounds 10"))
@playing_options
def review(**flags: Unpack[PlayingFlags]) -> None:
    """Study the cards that are due."""
    from wordgames.games.quiz.review import review_game

    with open_session(flags) as session:
        session.play(review_game(session.player))
