"""The rules of the blender. All words here are folded."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import chain, permutations
from typing import NamedTuple

from wordgames.engine.blender.modes import DEFAULT_MODE, MODES, RACK_SIZES, RUSH_SECONDS_PER_LETTER
from wordgames.engine.blender.score import HINT_PRICE, PENALTY, completion_bonus, points_for
from wordgames.engine.blender.search import SHORTEST_WORD, spells
from wordgames.engine.letters import fold
from wordgames.engine.moves import MS_PER_SECOND, Event, EventKind, Move
from wordgames.engine.rng import shuffled
from wordgames.engine.text import mask

_RANDOM_TRIES = 50


@dataclass(frozen=True)
class Puzzle:
    """A rack and every word it makes. `limit` is in milliseconds, and 0 means no clock.

    The board is listed most familiar first. `ugly` holds the bonus words that must never be shown;
    `meanings` and `spellings` pair board words with their hints and their unfolded forms.
    """

    rack: str
    board: tuple[str, ...]
    bonus: tuple[str, ...] = ()
    mode: str = DEFAULT_MODE
    limit: int = 0
    penalty: bool = False
    hints: bool = True
    carried: int = 0
    ugly: tuple[str, ...] = ()
    meanings: tuple[tuple[str, str], ...] = ()
    spellings: tuple[tuple[str, str], ...] = ()

    @property
    def full_word(self) -> str:
        """Return the most familiar board word that uses every letter."""
        return max(self.board, key=len)

    def spelled(self, word: str) -> str:
        """Return a folded word as its list spells it."""
        return dict(self.spellings).get(word, word)


class Hint(NamedTuple):
    """The board word being hinted at, and how many of its letters are showing."""

    word: str = ""
    letters: int = 0


@dataclass(frozen=True)
class State:
    """A round so far. `refused` is the last word if it was unknown; `allowed` ones were let in."""

    puzzle: Puzzle
    rack: str
    score: int
    limit: int
    found: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()
    refused: Event | None = None
    hint: Hint = Hint()  # noqa: RUF009 - a named tuple is immutable
    shuffles: int = 0
    elapsed: int = 0
    moved_on: bool = False

    @property
    def missing(self) -> tuple[str, ...]:
        """Return the board words not yet found, most familiar first."""
        found = set(self.found)
        return tuple(word for word in self.puzzle.board if word not in found)

    @property
    def won(self) -> bool:
        """Return whether a word that uses every letter has been found."""
        return any(len(word) == len(self.rack) for word in self.found)

    @property
    def time_left(self) -> int | None:
        """Return the milliseconds left, or None if there is no clock."""
        return max(0, self.limit - self.elapsed) if self.limit else None

    @property
    def over(self) -> bool:
        """Return whether time is up, the board is clear, or the player has moved on."""
        rushed_on = self.won and self.puzzle.mode == "rush"
        return self.moved_on or rushed_on or self.time_left == 0 or not self.missing

    @property
    def game_over(self) -> bool:
        """Return whether this round ends the game, so that no next rack is earned."""
        if self.puzzle.mode == "rush":
            return self.time_left == 0
        return self.over and not self.won and self.puzzle.mode == "classic"

    @property
    def clue(self) -> str:
        """Return the masked meaning of the word being hinted at, or ""."""
        meaning = dict(self.puzzle.meanings).get(self.hint.word, "")
        return mask(self.hint.word, meaning) if meaning else ""


def start(puzzle: Puzzle) -> State:
    """Return the state before the first move; raise ValueError if the puzzle cannot be played."""
    if len(puzzle.rack) not in RACK_SIZES or puzzle.mode not in MODES:
        raise ValueError(f"racks have {RACK_SIZES} letters, and modes are {MODES}")
    if any(_fault_in(word, puzzle.rack) for word in puzzle.board + puzzle.bonus):
        raise ValueError("the rack does not spell all of its words")
    if len(puzzle.rack) not in map(len, puzzle.board):
        raise ValueError("no board word uses every letter")
    return State(puzzle, puzzle.rack, puzzle.carried, puzzle.limit)


def apply(state: State, move: Move) -> tuple[State, Event]:
    """Make a move, "shuffle" and "allow" among them; return the new state and what happened."""
    if not state.over:
        state = replace(state, elapsed=max(state.elapsed, move.at))
    if state.over:
        return state, Event("end", fold(move.text))
    match move.kind:
        case "guess":
            return _guess(replace(state, refused=None), fold(move.text))
        case "next":
            return replace(state, moved_on=True), Event("end")
        case "tick":
            return state, Event("tick")
        case "hint" | "shuffle" | "allow":
            return {"hint": _hint, "shuffle": _shuffle, "allow": _allow}[move.kind](state)
    return state, Event("invalid", move.kind, "unknown-move")


def carried_on(earlier: State, puzzle: Puzzle) -> Puzzle:
    """Return the puzzle as the round after `earlier`: with its score and, in rush, its clock."""
    limit = earlier.time_left if puzzle.mode == "rush" else None
    return replace(puzzle, carried=earlier.score, limit=limit or puzzle.limit)


def next_hint(state: State) -> Hint | None:
    """Return what the next hint would show, or None. It never spells a whole word."""
    if not state.puzzle.hints or state.over:
        return None
    word, letters = state.hint
    if word and letters < len(word) - 1:
        return Hint(word, letters + 1)
    others = [other for other in state.missing if other != word]
    if not others:
        return None
    # The full word is what earns the next round, so help goes there first.
    word = next((other for other in others if len(other) == len(state.rack)), others[0])
    return Hint(word, 0 if word in dict(state.puzzle.meanings) else 1)


def scramble(seed: str, rack: str, words: Collection[str], ugly: Collection[str] = ()) -> str:
    """Return a new order of the rack that is none of the words and holds no ugly word.

    If the letters allow no such order, the rack comes back as it is.
    """
    random_orders = (shuffled(f"{seed}/{attempt}", rack) for attempt in range(_RANDOM_TRIES))
    for order in map("".join, chain(random_orders, permutations(rack))):
        if order != rack and order not in words and not any(word in order for word in ugly):
            return order
    return rack


def _fault_in(word: str, rack: str) -> EventKind | None:
    """Return "too-short" or "not-in-rack" if no list could make the word count."""
    if len(word) < SHORTEST_WORD:
        return "too-short"
    return None if spells(rack, word) else "not-in-rack"


def _guess(state: State, word: str) -> tuple[State, Event]:
    """Try a word; return the new state and what happened."""
    if word in state.found:
        return state, Event("repeat", word)
    if word in state.puzzle.board or word in state.puzzle.bonus:
        return _accept(state, word)
    cost = min(PENALTY, state.score) if state.puzzle.penalty and word else 0
    event = Event(_fault_in(word, state.rack) or "unknown", word, points=-cost)
    refused = event if event.kind == "unknown" else None
    return replace(state, score=state.score - cost, refused=refused), event


def _accept(state: State, word: str) -> tuple[State, Event]:
    """Score a good word; return the new state, and an event detailed "full", "clear" or ""."""
    extra = RUSH_SECONDS_PER_LETTER * len(word) if state.puzzle.mode == "rush" else 0
    state = replace(
        state,
        found=(*state.found, word),
        limit=state.limit + extra * MS_PER_SECOND if state.limit else 0,
        hint=Hint() if word == state.hint.word else state.hint,
    )
    points, detail = points_for([word]), "full" if len(word) == len(state.rack) else ""
    bonus = 0 if state.missing else completion_bonus(state.puzzle.board)
    kind: EventKind = "word" if word in state.puzzle.board else "bonus"
    event = Event(kind, word, "clear" if bonus else detail, points)
    return replace(state, score=state.score + points + bonus), event


def _allow(state: State) -> tuple[State, Event]:
    """Accept the word just refused and refund its penalty; return the new state and event."""
    if not state.refused:
        return state, Event("invalid", detail="nothing-refused")
    word, refund = state.refused.text, -state.refused.points
    state = replace(state, score=state.score + refund, allowed=(*state.allowed, word), refused=None)
    return _accept(state, word)


def _shuffle(state: State) -> tuple[State, Event]:
    """Put the rack in another order; return the new state and event."""
    puzzle, seed = state.puzzle, f"{state.rack}/{state.shuffles}"
    rack = scramble(seed, state.rack, {*puzzle.board, *puzzle.bonus, *state.allowed}, puzzle.ugly)
    return replace(state, rack=rack, shuffles=state.shuffles + 1), Event("shuffle")


def _hint(state: State) -> tuple[State, Event]:
    """Buy the next hint, if there is one; return the new state and event."""
    hint = next_hint(state)
    if not hint:
        return state, Event("hint", detail="none")
    cost = min(HINT_PRICE, state.score)
    event = Event("hint", hint.word[: hint.letters], "letter" if hint.letters else "meaning", -cost)
    return replace(state, hint=hint, score=state.score - cost), event
