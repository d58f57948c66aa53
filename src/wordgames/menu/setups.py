"""Set a game up from the menu, with everything that its flags offer."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from wordgames.content import lexicon
from wordgames.engine.blender.modes import DEFAULT_LETTERS, MODES, RACK_SIZES
from wordgames.engine.hangman.levels import LEVELS
from wordgames.engine.quiz.levels import LEVELS as QUIZ_LEVELS
from wordgames.games.blender.dealer import Options as BlenderOptions
from wordgames.games.blender.game import blender_game
from wordgames.games.hangman.dealer import Options as HangmanOptions
from wordgames.games.hangman.game import hangman_game
from wordgames.games.quiz.game import Options as QuizOptions
from wordgames.games.quiz.game import quiz_game
from wordgames.games.reverse.game import Options as ReverseOptions
from wordgames.games.reverse.game import reverse_game
from wordgames.games.sources import absolute_source, built_in_names
from wordgames.menu.questions import ask_path
from wordgames.play.game import AnyGame
from wordgames.play.pages import Choice, Menu, Prompter
from wordgames.play.player import Player
from wordgames.study.decks import deck_sizes

_USUAL = "usual"
_A_FILE = "a file"
_OPPONENTS = {
    "computer": "",
    "evil computer": "evil",
    "a friend": "versus",
    "it guesses": "reverse",
}
_LIVES = (_USUAL, "3", "4", "5", "6", "8", "10", "12")
_SECONDS = (_USUAL, "30", "60", "120", "180", "300")
_TRIES = ("no limit", "1", "2", "3", "5")


def set_up_hangman(player: Player, prompter: Prompter) -> AnyGame | None:
    """Return hangman as the player sets it up, or None if they back out."""
    topics = ["any", *lexicon.category_names(), _A_FILE]
    rows = {"Opponent": list(_OPPONENTS), "Level": list(LEVELS), "Words": topics, "Lives": _LIVES}
    form = _fill_in(prompter, "Hangman", rows, {"Level": player.settings.level})
    if not form or (words := _source(prompter, form["Words"] == _A_FILE)) is None:
        return None
    variant, category = _OPPONENTS[form["Opponent"]], form["Words"]
    if category not in lexicon.category_names() or variant == "versus":
        category = ""
    options = HangmanOptions(
        form["Level"], _number(form["Lives"]), category, words, variant=variant
    )
    if variant == "reverse":
        return reverse_game(player, ReverseOptions(options.lives_given, words))
    return hangman_game(player, options)


def set_up_blender(player: Player, prompter: Prompter) -> AnyGame | None:
    """Return the blender as the player sets it up, or None if they back out."""
    rows = {
        "Mode": MODES,
        "Letters": [str(size) for size in RACK_SIZES],
        "Seconds": _SECONDS,
        "Penalty": ("off", "on"),
        "Words": ("built in", _A_FILE),
    }
    start = {"Mode": player.settings.mode, "Letters": str(DEFAULT_LETTERS)}
    form = _fill_in(prompter, "Blender", rows, start)
    if not form or (words := _source(prompter, form["Words"] == _A_FILE)) is None:
        return None
    time = 0 if form["Mode"] == "relaxed" else _number(form["Seconds"])
    options = BlenderOptions(
        int(form["Letters"]), form["Mode"], time, form["Penalty"] == "on", words
    )
    return blender_game(player, options)


def set_up_quiz(player: Player, prompter: Prompter) -> AnyGame | None:
    """Return the quiz as the player sets it up, or None if they back out."""
    decks = ["all built in", *built_in_names(), *deck_sizes(player.database), _A_FILE]
    rows = {"Deck": decks, "Level": (_USUAL, *QUIZ_LEVELS), "Tries": _TRIES}
    form = _fill_in(prompter, "Quiz", rows, {})
    if not form or (path := _source(prompter, form["Deck"] == _A_FILE)) is None:
        return None
    source = path or ("" if form["Deck"] == decks[0] else form["Deck"])
    level = "" if form["Level"] == _USUAL else form["Level"]
    return quiz_game(player, QuizOptions(source, level, _number(form["Tries"])))


def _fill_in(
    prompter: Prompter, title: str, rows: Mapping[str, Sequence[str]], start: Mapping[str, str]
) -> dict[str, str] | None:
    """Let the player turn each row's value; return the values at Play, or None if they leave."""
    form = {label: start.get(label, values[0]) for label, values in rows.items()}

    def turn(label: str, step: int) -> str:
        """Move a row to its previous or next value, and return that."""
        form[label] = rows[label][(rows[label].index(form[label]) + step) % len(rows[label])]
        return form[label]

    picked: str | None = "play"
    while picked:
        choices = [Choice(label, label, form[label], partial(turn, label)) for label in rows]
        picked = prompter.choose(Menu(title, [Choice("play", "Play"), *choices], picked, title))
        if picked == "play":
            return form
        if picked:
            turn(picked, 1)
    return None


def _source(prompter: Prompter, wanted: bool) -> str | None:
    """Return the file the player names if one is wanted, else ""; None if they back out."""
    if not wanted:
        return ""
    path = ask_path(prompter, "Your own material", "The file's path, or a deck's name")
    return path and absolute_source(path)


def _number(value: str) -> int:
    """Return the number in a row, or 0 for its worded default."""
    return int(value) if value.isdigit() else 0


SETUPS: dict[str, Callable[[Player, Prompter], AnyGame | None]] = {
    "Set up hangman": set_up_hangman,
    "Set up the blender": set_up_blender,
    "Set up a quiz": set_up_quiz,
}
