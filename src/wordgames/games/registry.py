"""Every kind of round, by name. A game's modules are imported only when it is played."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wordgames.play.game import AnyGame
    from wordgames.play.player import Player
    from wordgames.play.rules import State
    from wordgames.play.runner import AnyRunner, Runner
    from wordgames.ui.screen.view import View

# The games that have statistics, a daily puzzle and challenge codes, by their letter in a code.
GAMES = {"h": "hangman", "b": "blender", "q": "quiz"}


def game_maker(kind: str) -> "Callable[[Player], AnyGame]":
    """Return what sets up that kind of game as a player's settings have it; raise KeyError if none."""
    make: Callable[[Player], AnyGame]
    match kind:
        case "hangman":
            from wordgames.games.hangman.game import hangman_game as make
        case "reverse":
            from wordgames.games.reverse.game import reverse_game as make
        case "blender":
            from wordgames.games.blender.game import blender_game as make
        case "quiz":
            from wordgames.games.quiz.game import quiz_game as make
        case "review":
            from wordgames.games.quiz.review import review_game as make
        case "exam":
            from wordgames.games.quiz.exam import exam_game as make
        case _:
            raise KeyError(kind)
    return make


def daily_puzzle(name: str, seed: str) -> object:
    """Return the game's puzzle that everyone gets for the seed, whatever their settings and words."""
    deal: Callable[[str], object]
    match name:
        case "hangman":
            from wordgames.games.hangman.dealer import daily_word as deal
        case "blender":
            from wordgames.games.blender.dealer import daily_rack as deal
        case _:
            from wordgames.games.quiz.game import daily_passage as deal
    return deal(seed)


def view_of(runner: "Runner[State]") -> "View[State]":
    """Return what draws the round on the full screen. This imports rich."""
    chosen: AnyRunner = runner
    if runner.game.kind == "hangman":
        from wordgames.games.hangman.view import HangmanView

        view: View[Any] = HangmanView(chosen)
    elif runner.game.kind == "reverse":
        from wordgames.games.reverse.view import ReverseView

        view = ReverseView(chosen)
    elif runner.game.kind == "blender":
        from wordgames.games.blender.view import BlenderView

        view = BlenderView(chosen)
    else:
        from wordgames.games.quiz.view import QuizView

        view = QuizView(chosen)
    return view
