"""The quiz and review commands."""

from typing import Unpack

import click

from wordgames.cli import completion
from wordgames.cli.base import Count, examples
from wordgames.cli.main import cli
from wordgames.cli.reading import ReadingFlags, folder_progress, reading_of, reading_options
from wordgames.cli.session import PlayingFlags, dealing_options, open_session, playing_options
from wordgames.engine.quiz.levels import LEVELS


class QuizFlags(PlayingFlags, ReadingFlags):
    """How the quiz is played, and how its file is read."""


@cli.command(epilog=examples("quiz", "quiz science --level hard", "quiz my-notes.md"))
@click.argument("source", metavar="[FILE|FOLDER|DECK]", default="", shell_complete=completion.decks)
@click.option("--level", type=click.Choice(LEVELS, case_sensitive=False), help="Asked if left out.")
@click.option("--tries", type=Count(min=1), metavar="N", help="Wrong answers allowed a blank.")
@reading_options
@dealing_options
@playing_options
def quiz(source: str, level: str | None, tries: int | None, **flags: Unpack[QuizFlags]) -> None:
    """Fill in the blanks of our passages or yours."""
    from wordgames.games.quiz.game import Options, quiz_game
    from wordgames.games.sources import absolute_source, is_folder, read_path

    reading, deck = reading_of(flags), None
    with open_session(flags) as session:
        player = session.player
        if is_folder(player, source):
            # Read before the first frame, so that the bar has the terminal to itself.
            with folder_progress() as progress:
                deck = read_path(source, reading, progress)
        options = Options(absolute_source(source, player), level or "", tries or 0, *reading)
        session.play(quiz_game(player, options, flags.get("seed"), deck))


@cli.command(epilog=examples("review", "review --rounds 10"))
@playing_options
def review(**flags: Unpack[PlayingFlags]) -> None:
    """Study the cards that are due."""
    from wordgames.games.quiz.review import review_game

    with open_session(flags) as session:
        session.play(review_game(session.player))
