"""What the runner and the front ends may assume of any game's rules."""

from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol, TypeVar

from wordgames.engine.moves import Event, Move


class RoundState(Protocol):
    """What the state of every game has."""

    @property
    def over(self) -> bool:
        """Return whether the round has ended."""

    @property
    def won(self) -> bool:
        """Return whether the player has won it."""

    @property
    def score(self) -> int:
        """Return the points."""

    @property
    def elapsed(self) -> int:
        """Return the milliseconds played."""


State = TypeVar("State", bound=RoundState)
Puzzle = TypeVar("Puzzle")


class Rules(NamedTuple, Generic[Puzzle, State]):
    """A game's engine."""

    start: Callable[[Puzzle], State]
    apply: Callable[[State, Move], tuple[State, Event]]
    # The milliseconds left, if the round has a clock.
    time_left: Callable[[State], int | None] = lambda _: None
    # The computer's move, if it is its turn.
    reply: Callable[[State], Move | None] = lambda _: None
    # What was typed, with each stand-in key as the letter that it stands for.
    as_meant: Callable[[State, str], str] = lambda _state, typed: typed
    # Whether a line is a right answer, and so not a command.
    is_answer: Callable[[State, str], bool] = lambda _state, _line: False
