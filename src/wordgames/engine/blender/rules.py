"""The rules of the blender. All words here are folded."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from wordgames.engine.alphabet import ENGLISH, Alphabet
from wordgames.engine.blender.modes import DEFAULT_MODE, MODES, RACK_SIZES, RUSH_SECONDS_PER_LETTER
from wordgames.engine.blender.rack import scramble
from wordgames.engine.blender.score import HINT_PRICE, PENALTY, completion_bonus, points_for
from wordgames.engine.blender.search import SHORTEST_WORD, spells
from wordgames.engine.crossword import Cell, Grid
from wordgames.engine.moves import MS_PER_SECOND, Event, EventKind, Move
from wordgames.engine.text import mask


@dataclass(frozen=True)
class Puzzle:
    """A rack and every word it makes. `limit` is in milliseconds, and 0 means no clock.

    The board is listed most familiar first. `ugly` holds the bonus words that must never be shown;
    `meanings` and `spellings` pair board words with their hints and their unfolded forms.
    A crossword's `grid` holds just the board's words; `stage` is its level in the journey, if any.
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
    grid: Grid = ()
    stage: int = 0
    free_hints: int = 0
    language: str = ENGLISH
    own_letters: str = ""

    @property
    def alphabet(self) -> Alphabet:
        """Return how the puzzle's language folds its letters."""
        return Alphabet(self.own_letters)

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
    """A round so far. `refused` is the last word if it was unknown; `allowed` ones were let in.

    `bought` is every hint so far, and `hint` the latest if its word is still to find.
    """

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
    bought: tuple[Hint, ...] = ()

    @cached_property
    def missing(self) -> tuple[str, ...]:
        """Return the board words still to find, most familiar first. A filled-in one is not."""
        done = {each.word for each in self.puzzle.grid if self.shown_cells.issuperset(each.cells)}
        done.update(self.found)
        return tuple(word for word in self.puzzle.board if word not in done)

    @cached_property
    def shown_cells(self) -> frozenset[Cell]:
        """Return the cells of a crossword that found words and hints have filled."""
        return frozenset(
            cell
            for each in self.puzzle.grid
            for cell in each.cells[: None if each.word in self.found else self.hinted(each.word)]
        )

    @property
    def hints_left(self) -> int:
        """Return the hints in hand in a crossword, where each bonus word earns one."""
        earned = [word for word in self.found if word in self.puzzle.bonus]
        return self.puzzle.free_hints + len(earned) - len(self.bought)

    def hinted(self, word: str) -> int:
        """Return how many of a word's first letters hints have shown."""
        return max((hint.letters for hint in self.bought if hint.word == word), default=0)

    def clue_for(self, word: str) -> str:
        """Return a word's masked meaning if a hint has been bought for it, else ""."""
        if not any(hint.word == word for hint in self.bought):
            return ""
        return mask(word, dict(self.puzzle.meanings).get(word, ""))

    @property
    def won(self) -> bool:
        """Return whether the full word is found or, in a crossword, the grid is full."""
        return not self.missing if self.puzzle.grid else self.has_full_word

    @property
    def has_full_word(self) -> bool:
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


def start(puzzle: Puzzle) -> State:
    """Return the state before the first move; raise ValueError if the puzzle cannot be played."""
    if len(puzzle.rack) not in RACK_SIZES or puzzle.mode not in MODES:
        raise ValueError(f"racks have {RACK_SIZES} letters, and modes are {MODES}")
    if any(_fault_in(word, puzzle.rack) for word in puzzle.board + puzzle.bonus):
        raise ValueError("the rack does not spell all of its words")
    if len(puzzle.rack) not in map(len, puzzle.board):
        raise ValueError("no board word uses every letter")
    if (puzzle.mode == "crossword") != ({each.word for each in puzzle.grid} == set(puzzle.board)):
        raise ValueError("a crossword, and no other mode, has a grid of its board's words")
    return State(puzzle, puzzle.rack, puzzle.carried, puzzle.limit)


def apply(state: State, move: Move) -> tuple[State, Event]:
    """Make a move, "shuffle" and "allow" among them; return the new state and what happened."""
    if not state.over:
        state = replace(state, elapsed=max(state.elapsed, move.at))
    if state.over:
        return state, Event("end", state.puzzle.alphabet.fold(move.text))
    match move.kind:
        case "guess":
            return _guess(replace(state, refused=None), state.puzzle.alphabet.fold(move.text))
        case "next":
            return replace(state, moved_on=True), Event("end")
        case "tick":
            return state, Event("tick")
        case "hint":
            return _hint(state, move.text)
        case "shuffle" | "allow":
            return _shuffle(state) if move.kind == "shuffle" else _allow(state)
    return state, Event("invalid", move.kind, "unknown-move")


def carried_on(earlier: State, puzzle: Puzzle) -> Puzzle:
    """Return the puzzle as the round after `earlier`: with its score and, in rush, its clock."""
    limit = earlier.time_left if puzzle.mode == "rush" else None
    return replace(puzzle, carried=earlier.score, limit=limit or puzzle.limit)


def hint_price(state: State) -> int:
    """Return the points that a hint costs; none in a crossword, whose hints are earned."""
    return 0 if state.puzzle.grid else HINT_PRICE


def next_hint(state: State, slot: str = "") -> Hint | None:
    """Return what the next hint would show of the missing word `slot`, or of our choice; or None."""
    if not state.puzzle.hints or state.over:
        return None
    if state.puzzle.grid:
        return _next_cell(state, slot) if state.hints_left > 0 else None
    if slot not in state.missing:
        return _next_in_turn(state)
    if slot in dict(state.puzzle.meanings) and not state.clue_for(slot):
        return Hint(slot, 0)
    # A hint never spells a whole word.
    return Hint(slot, state.hinted(slot) + 1) if state.hinted(slot) < len(slot) - 1 else None


def _next_cell(state: State, slot: str) -> Hint:
    """Return the hint that fills a word's first empty cell: the slot's, the last hinted or the longest."""
    choices = (slot, state.hint.word, max(state.missing, key=len))
    word = next(word for word in choices if word in state.missing)
    cells = next(each.cells for each in state.puzzle.grid if each.word == word)
    return Hint(word, next(at for at, cell in enumerate(cells, 1) if cell not in state.shown_cells))


def _next_in_turn(state: State) -> Hint | None:
    """Return more of the word last hinted at, short of its last letter, or else a start on another."""
    word, letters = state.hint
    if word and letters < len(word) - 1:
        return Hint(word, letters + 1)
    others = [other for other in state.missing if other != word]
    if not others:
        return None
    # The full word is what earns the next round, so help goes there first.
    word = next((other for other in others if len(other) == len(state.rack)), others[0])
    return Hint(word, 0 if word in dict(state.puzzle.meanings) else 1)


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


def _hint(state: State, slot: str) -> tuple[State, Event]:
    """Buy the next hint for the slot, if there is one; return the new state and event."""
    hint = next_hint(state, slot)
    if not hint:
        return state, Event("hint", detail="none")
    cost = min(hint_price(state), state.score)
    event = Event("hint", hint.word[: hint.letters], "letter" if hint.letters else "meaning", -cost)
    return replace(state, hint=hint, bought=(*state.bought, hint), score=state.score - cost), event
