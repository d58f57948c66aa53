"""The words commands."""

import click

from wordgames.cli.base import examples, json_option, language_option, report
from wordgames.cli.main import cli
from wordgames.cli.session import open_player
from wordgames.engine.hangman.levels import LEVELS

_LISTS = ("accepted", "common", *LEVELS, "allowed", "hidden")


@cli.group(epilog=examples("words list common", "words allow yeet", "words hide spider"))
def words() -> None:
    """List the words, or change your own dictionary."""


@words.command("list", epilog=examples("words list expert"))
@click.argument("name", type=click.Choice(_LISTS, case_sensitive=False))
@language_option
@json_option
def list_words(name: str, language: str | None, as_json: bool) -> None:
    """Write a list, one word a line."""
    from wordgames.reports.words import listed_words

    player = open_player("play")
    listed = listed_words(player, name, player.language(language))
    report(as_json, {"words": listed}, listed)


def _add_change(action: str, purpose: str) -> None:
    """Add the command that makes one kind of change to the player's dictionary."""

    @words.command(action, help=purpose, epilog=examples(f"words {action} spider"))
    @click.argument("word")
    @language_option
    @json_option
    def change(word: str, language: str | None, as_json: bool) -> None:
        """Make the change to the word, and say so."""
        from wordgames.reports.words import change_word

        player = open_player("save")
        sentence = change_word(player, action, word, player.language(language))
        report(as_json, {"message": sentence}, [sentence])


_add_change("allow", "Accept WORD from now on.")
_add_change("hide", "Keep WORD from being dealt or shown.")
_add_change("reset", "Undo allowing or hiding WORD.")
