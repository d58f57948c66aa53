"""A game is a few small parts, each with one job."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Generic, NamedTuple

from wordgames.engine.moves import Event
from wordgames.play.narrator import Narrator
from wordgames.play.pages import AGAIN, Action, Prompter
from wordgames.play.rules import Puzzle, Rules, State
from wordgames.play.sitting import Options, Record, Sitting


class Deal(NamedTuple, Generic[Puzzle]):
    """A puzzle, what to remember so as not to repeat it, and whether it may set a best score.

    With a `key`, a round of that key which was left unfinished goes on instead.
    """

    puzzle: Puzzle
    subject: str = ""
    ranked: bool = False
    key: str = ""


class SavedForm(NamedTuple, Generic[Puzzle, State]):
    """How a puzzle is written down: in a save, and as the fields of a challenge code."""

    from_record: Callable[[Record], Puzzle]
    to_record: Callable[[Puzzle], Record]
    # Gives no fields for a round that has no code.
    to_code: Callable[[State], list[str]]
    # Raises ValueError or KeyError if the fields hold no puzzle. None if codes open another game.
    from_code: Callable[[list[str]], Puzzle] | None = None


class Summary(NamedTuple):
    """How a finished round is filed in the statistics. An `assisted` one sets no record."""

    level: str
    misses: int = 0
    assisted: bool = False


class Aftermath(ABC, Generic[State, Options]):
    """What a round leaves behind, and what follows it."""

    # Whether line input goes on to the next round without asking.
    auto_advance: ClassVar[bool] = False

    def __init__(self, sitting: Sitting[Options]) -> None:
        """Take the sitting that the rounds belong to."""
        self.sitting = sitting
        # What `remember` found worth announcing, until the runner takes it.
        self.news: list[str] = []

    @abstractmethod
    def summary(self, state: State) -> Summary | None:
        """Return how a finished round is filed, or None if it is no part of the statistics."""

    def remember(self, state: State, event: Event) -> None:
        """Keep whatever a move means for the player beyond this round, such as a new card."""

    def worth_saving(self, state: State) -> bool:
        """Return whether a round should be kept even before its first move."""
        return state.score > 0

    def running_score(self) -> str:
        """Return the score over the rounds so far in words, or ""."""
        return ""

    def is_game_over(self, state: State) -> bool:
        """Return whether a finished round has earned no next one."""
        return False

    def deals_ahead(self, state: State) -> bool:
        """Return whether the next round is dealt and saved at once, so that leaving ends no run."""
        return False

    def skips_ending(self, state: State) -> bool:
        """Return whether the next round follows this finished one with no break at all."""
        return False

    def next_round_actions(self, state: State) -> list[Action]:
        """Return the keys that lead to another round, AGAIN first."""
        return [Action(AGAIN, "play again")]

    def actions(self, state: State) -> list[Action]:
        """Return the keys that show more about a finished round."""
        return []

    def act(self, key: str, state: State, prompter: Prompter) -> bool:
        """Do the action of that key; return whether the next round should now begin."""
        return False


class Game(NamedTuple, Generic[Puzzle, State, Options]):
    """The parts of one game in one sitting. `kind` is its name in a save and in the registry."""

    kind: str
    sitting: Sitting[Options]
    # Given the round before, if any; gives None when there is nothing more to play.
    deal: Callable[[State | None, Prompter], Deal[Puzzle] | None]
    rules: Rules[Puzzle, State]
    saved: SavedForm[Puzzle, State]
    aftermath: Aftermath[State, Options]
    narrator: Narrator[State]


# Past the dealer, a puzzle and the options are only JSON to be saved.
GameWithState = Game[Any, State, Any]
AnyGame = GameWithState[Any]
