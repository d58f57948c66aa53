"""The deck commands."""

from typing import Unpack

import click

from wordgames.cli import completion
from wordgames.cli.base import examples, json_option, report
from wordgames.cli.main import cli
from wordgames.cli.reading import ReadingFlags, folder_progress, reading_of, reading_options
from wordgames.cli.session import open_player


@cli.group(epilog=examples("deck check notes.md", "deck add biology.apkg", "deck list"))
def deck() -> None:
    """Check, keep and remove decks of your own."""


@deck.command("list", epilog=examples("deck list"))
@json_option
def list_decks(as_json: bool) -> None:
    """List the built-in decks and yours."""
    from wordgames.play.pages import counted
    from wordgames.reports.decks import deck_listing

    decks = deck_listing(open_player("read"))
    lines = [
        f"{each['name']}: {counted(each['passages'], 'passage')}"
        + (" (built in)" if each["built_in"] else "")
        for each in decks
    ]
    report(as_json, {"decks": decks}, lines)


@deck.command(
    epilog=examples("deck check notes.md", "deck check words.xlsx --ask German --show English")
)
@click.argument("source", metavar="FILE|FOLDER|DECK", shell_complete=completion.decks)
@reading_options
@json_option
def check(source: str, as_json: bool, **flags: Unpack[ReadingFlags]) -> None:
    """Show what is read from a deck, and what is skipped."""
    from wordgames.games.sources import find_deck
    from wordgames.reports.decks import check_lines, check_report

    with folder_progress() as progress:
        found = find_deck(open_player("play"), source, reading_of(flags), progress)
    report(as_json, check_report(found), check_lines(found))


@deck.command(epilog=examples("deck add biology.apkg", "deck add export.txt --name spanish --swap"))
@click.argument("file", metavar="FILE|FOLDER", type=click.Path(readable=False))
@click.option("--name", default="", metavar="NAME", help="Instead of the file's name.")
@reading_options
@json_option
def add(file: str, name: str, as_json: bool, **flags: Unpack[ReadingFlags]) -> None:
    """Keep a deck for the quiz and the review, or update it."""
    from wordgames.reports.decks import keep_deck, kept_report, kept_sentence

    with folder_progress() as progress:
        done = keep_deck(open_player("save"), file, name, reading_of(flags), progress)
    report(as_json, kept_report(done), [kept_sentence(done)])


@deck.command(epilog=examples("deck remove biology"))
@click.argument("name", shell_complete=completion.added_decks)
@json_option
def remove(name: str, as_json: bool) -> None:
    """Forget a deck. Your file is not touched."""
    from wordgames.reports.decks import drop_deck

    removed = drop_deck(open_player("save"), name)
    report(as_json, {"removed": removed}, [f"Removed the deck {removed}. Your file is untouched."])
