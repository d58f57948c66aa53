"""`solve blender` without click, whose import takes longer than the whole search."""

from contextlib import closing

from wordgames.games.vocabularies import vocabulary_for
from wordgames.play.player import Player
from wordgames.reports.solving import rack_lines, rack_report
from wordgames.ui.streams import Warnings, say, say_json


def solve_rack(letters: str, words: str, as_json: bool, language: str | None = None) -> None:
    """Write the words that the letters spell, from the named list or else the built-in ones."""
    player = Player(Warnings())
    with closing(player.database):
        facts = rack_report(letters, vocabulary_for(player, words, player.language(language)))
    if as_json:
        say_json(facts)
    else:
        say(rack_lines(facts))


def try_shortcut(arguments: list[str]) -> bool:
    """Solve `LETTERS [--words FILE] [--json]`; return False, having done nothing, for other forms."""
    as_json = arguments[-1:] == ["--json"]
    match arguments[:-1] if as_json else arguments:
        case [letters] if letters.isalpha():
            solve_rack(letters, "", as_json)
        case [letters, "--words", words] if letters.isalpha():
            solve_rack(letters, words, as_json)
        case _:
            return False
    return True
