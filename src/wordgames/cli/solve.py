"""The solve commands."""

import click

from wordgames.cli import completion
from wordgames.cli.base import Count, examples, json_option, language_option, report
from wordgames.cli.main import cli
from wordgames.cli.session import open_player
from wordgames.engine.hangman.levels import DEFAULT_LIVES, MAX_LIVES
from wordgames.errors import UsageError

_HANGMAN_EXAMPLE = "solve hangman _a__a_ --missed eo"
_BLENDER_EXAMPLE = "solve blender garden"


@cli.group(epilog=examples(_HANGMAN_EXAMPLE, _BLENDER_EXAMPLE))
def solve() -> None:
    """Find the words that fit a pattern or a rack."""


@solve.command(epilog=examples(_HANGMAN_EXAMPLE, "solve hangman - --json"))
@click.argument("pattern")
@click.option("--missed", default="", metavar="LETTERS", help="The wrong letters so far.")
@click.option(
    "--lives",
    type=Count(1, MAX_LIVES),
    default=DEFAULT_LIVES,
    metavar="N",
    help="The lives that the round began with.",
)
@completion.words_option
@language_option
@json_option
def hangman(
    pattern: str, missed: str, lives: int, words: str | None, language: str | None, as_json: bool
) -> None:
    """Show what fits PATTERN, and the best next letter.

    With - as the pattern, answer each line "PATTERN [MISSED]" of standard input.
    """
    from wordgames.games.hangman.solving import Solver
    from wordgames.games.vocabularies import vocabulary_for
    from wordgames.reports.solving import pattern_line, pattern_report
    from wordgames.ui.streams import read_line

    player = open_player("play")
    solver = Solver(vocabulary_for(player, words or "", player.language(language)))
    if pattern != "-":
        facts = pattern_report(solver, pattern, missed, lives)
        report(as_json, facts, [pattern_line(facts)])
        return
    for text in iter(read_line, None):
        pattern, *misses = text.split() or [""]
        try:
            facts = pattern_report(solver, pattern, "".join([missed, *misses]), lives)
            report(as_json, facts, [pattern_line(facts)])
        except UsageError as error:
            # A bad line gets its error, and the rest go on.
            failure = {"count": 0, "words": [], "best": None, "error": str(error)}
            report(as_json, failure, [f"Error: {error}"])


@solve.command(epilog=examples(_BLENDER_EXAMPLE))
@click.argument("letters")
@completion.words_option
@language_option
@json_option
def blender(letters: str, words: str | None, language: str | None, as_json: bool) -> None:
    """List the common and bonus words that LETTERS spell."""
    from wordgames.cli.shortcut import solve_rack

    solve_rack(letters, words or "", as_json, language)
