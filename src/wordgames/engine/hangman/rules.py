"""The rules of hangman."""

from dataclasses import dataclass, replace

from wordgames.engine.hangman.levels import DEFAULT_LEVEL, DEFAULT_LIVES, LEVELS, MAX_LIVES
from wordgames.engine.hangman.pattern import HIDDEN, dodge, missed_in
from wordgames.engine.hangman.score import HINT_PRICES, Tally, tally_of
from wordgames.engine.letters import as_letter, cells, fold, keys_of
from wordgames.engine.moves import Event, Move
from wordgames.engine.text import mask

MAX_WORD_CHARACTERS = 60


@dataclass(frozen=True)
class Puzzle:
    """A word or phrase to guess. `rivals` are the folded words an evil opponent may switch to."""

    word: str
    lives: int = DEFAULT_LIVES
    level: str = DEFAULT_LEVEL
    meaning: str = ""
    category: str = ""
    hints: bool = True
    rivals: tuple[str, ...] = ()


@dataclass(frozen=True)
class State:
    """A round so far. `held` lists each word the computer has had in mind, the current one last."""

    puzzle: Puzzle
    held: tuple[str, ...]
    rivals: tuple[str, ...] = ()
    guessed: str = ""
    given: str = ""
    hints: tuple[str, ...] = ()
    elapsed: int = 0
    resigned: bool = False

    @property
    def answer(self) -> str:
        """Return the word as it is spelled."""
        return self.held[-1]

    @property
    def shown(self) -> tuple[str, ...]:
        """Return the answer's cells, with "_" for each letter not yet found."""
        return tuple(HIDDEN if _hides(cell, self.guessed) else cell for cell in cells(self.answer))

    @property
    def pattern(self) -> str:
        """Return what is shown, as one lower-case string."""
        return "".join(self.shown).lower()

    @property
    def missed(self) -> str:
        """Return the wrong letters in the order they were guessed."""
        return missed_in(fold(self.answer), self.guessed)

    @property
    def lives(self) -> int:
        """Return the lives left."""
        return self.puzzle.lives - len(self.missed)

    @property
    def won(self) -> bool:
        """Return whether every letter is showing."""
        return _solves(self.answer, self.guessed)

    @property
    def over(self) -> bool:
        """Return whether the round is won, lost or given up."""
        return self.resigned or self.lives == 0 or self.won

    @property
    def tally(self) -> Tally:
        """Return the sum that a win at this moment would earn."""
        return tally_of(self.puzzle.level, self.elapsed, self.hints, len(self.missed))

    @property
    def score(self) -> int:
        """Return the points won: none before a win."""
        return self.tally.total if self.won else 0

    @property
    def clue(self) -> str:
        """Return the masked meaning once that hint is bought, else ""."""
        return mask(self.answer, self.puzzle.meaning) if "meaning" in self.hints else ""


def fault_in(word: str) -> str:
    """Return why the word cannot be played, or "" if it can."""
    if not any(map(keys_of, cells(word))):
        return "it has no letters to guess"
    if len(word) > MAX_WORD_CHARACTERS:
        return f"it is longer than {MAX_WORD_CHARACTERS} characters"
    return ""


def start(puzzle: Puzzle) -> State:
    """Return the state before the first move; raise ValueError if the puzzle cannot be played."""
    if fault := fault_in(puzzle.word):
        raise ValueError(f"the word cannot be played: {fault}")
    if not 1 <= puzzle.lives <= MAX_LIVES or puzzle.level not in LEVELS:
        raise ValueError(f"lives are 1 to {MAX_LIVES}, and levels are {', '.join(LEVELS)}")
    # An underscore in the word would look like a hidden letter.
    word = puzzle.word.replace(HIDDEN, " ")
    if not puzzle.rivals:
        return State(puzzle, (word,))
    return State(puzzle, (fold(word),), tuple(dict.fromkeys((fold(word), *puzzle.rivals))))


def apply(state: State, move: Move) -> tuple[State, Event]:
    """Make a "guess", "hint", "next" or "tick" move; return the new state and what happened."""
    if state.over:
        return state, Event("end")
    state = replace(state, elapsed=max(state.elapsed, move.at))
    match move.kind:
        case "guess":
            return _guess(state, move.text)
        case "hint":
            return _hint(state)
        case "next":
            return replace(state, resigned=True), Event("end")
        case "tick":
            return state, Event("tick")
    return state, Event("invalid", move.kind, "unknown-move")


def next_hint(state: State) -> str:
    """Return the hint on offer: "meaning", "letter", or "" for none."""
    if not state.puzzle.hints or state.puzzle.rivals or state.over:
        return ""
    if state.puzzle.meaning and "meaning" not in state.hints:
        return "meaning"
    return "letter" if _letter_to_give(state) else ""


def _guess(state: State, text: str) -> tuple[State, Event]:
    """Try the text as a letter; return the new state and what happened."""
    letter = as_letter(text)
    if not letter:
        return state, Event("invalid", text, "several" if len(fold(text)) > 1 else "not-a-letter")
    if letter in state.guessed:
        return state, Event("repeat", letter)
    state = replace(_dodged(state, letter), guessed=state.guessed + letter)
    return state, Event("miss" if letter in state.missed else "hit", letter)


def _dodged(state: State, letter: str) -> State:
    """Return the state after an evil opponent, if there is one, has seen the letter coming."""
    if not state.rivals:
        return state
    rivals = dodge(state.rivals, letter, state.lives)
    held = state.held if state.answer in rivals else (*state.held, rivals[0])
    return replace(state, rivals=rivals, held=held)


def _hint(state: State) -> tuple[State, Event]:
    """Buy the hint on offer, if any; return the new state and what happened."""
    hint = next_hint(state)
    if not hint:
        return state, Event("hint", detail="none")
    letter = _letter_to_give(state) if hint == "letter" else ""
    state = replace(
        state,
        hints=(*state.hints, hint),
        guessed=state.guessed + letter,
        given=state.given + letter,
    )
    return state, Event("hint", letter or state.clue, hint, -HINT_PRICES[hint])


def _letter_to_give(state: State) -> str:
    """Return the first hidden letter that would not finish the word, or ""."""
    hidden = (keys_of(cell)[0] for cell in cells(state.answer) if _hides(cell, state.guessed))
    return next((key for key in hidden if not _solves(state.answer, state.guessed + key)), "")


def _hides(cell: str, guessed: str) -> bool:
    """Return whether the cell is a letter that none of the guesses reveals."""
    keys = keys_of(cell)
    return bool(keys) and not any(key in guessed for key in keys)


def _solves(word: str, guessed: str) -> bool:
    """Return whether the guesses reveal the whole word."""
    return not any(_hides(cell, guessed) for cell in cells(word))
