"""Hangman in sentences."""

from wordgames.content.pictures import PICTURES
from wordgames.engine.hangman.rules import State, next_hint
from wordgames.engine.hangman.score import HINT_PRICES
from wordgames.engine.letters import capital, cells, keys_of
from wordgames.engine.moves import Event
from wordgames.games.hangman.text_art import figure, lives_of, status_lines
from wordgames.games.hangman.words import usual_meaning
from wordgames.play.narrator import Narrator
from wordgames.play.pages import Line, Role, counted, line

_LABEL_COLUMN = 14
_POINTS_COLUMN = 6
_SWITCHES_NAMED = 4


class HangmanNarrator(Narrator[State]):
    """Tells a round of hangman."""

    rules = (
        "Guess the word one letter at a time. A wrong letter costs a life.",
        "A win scores base points times the level, plus a bonus for speed, less hints and wrong "
        "guesses. Hints give the meaning, then a letter, but never the last one.",
    )

    def title(self) -> str:
        """Return the name that goes with the player's picture."""
        return PICTURES[self.player.settings.picture].title

    def variant_name(self, state: State) -> str:
        """Return the level, and whether the opponent is evil."""
        return f"{state.puzzle.level}, evil" if state.puzzle.rivals else state.puzzle.level

    def message_for(self, state: State, event: Event) -> str:
        """Return the sentence that answers a move."""
        letter = capital(event.text)
        if event.kind == "start":
            topic = f" Category: {state.puzzle.category}." if state.puzzle.category else ""
            letters = [cell for cell in cells(state.answer) if keys_of(cell)]
            return f"{counted(len(letters), 'letter')}.{topic}"
        return {
            ("hit", ""): f"Yes, {letter} is in the word.",
            ("miss", ""): f"No, there is no {letter}.",
            ("repeat", ""): f"You already tried {letter}. That costs nothing.",
            ("invalid", "several"): "One letter at a time, please. That costs nothing.",
            ("invalid", "not-a-letter"): f"{event.text!r} is not a letter. That costs nothing.",
            ("hint", "meaning"): f"Meaning: {event.text}",
            ("hint", "letter"): f"Hint: {letter} is in the word.",
            ("hint", "none"): "There is no hint to give.",
        }.get((event.kind, event.detail), "")

    def status(self, state: State, event: Event) -> list[str]:
        """Return the picture if it has changed, then the pattern, lives and misses."""
        lines = status_lines(state.shown, state.missed, state.lives, self.for_screen_reader)
        if event.kind == "start" and state.clue:
            lines.append(f"Meaning: {state.clue}")
        return [*(self._figure(state) if event.kind in ("start", "miss") else []), *lines]

    def final_board(self, state: State) -> list[str]:
        """Return the finished picture of a lost round."""
        return [] if state.lives else self._figure(state)

    def prompt(self, state: State) -> str:
        """Return the request for a letter, with the price of the hint on offer."""
        hint = next_hint(state)
        return f"Letter (or /hint: {hint}, {HINT_PRICES[hint]} points)" if hint else "Letter"

    def ending(self, state: State) -> list[Line]:
        """Return the verdict, the word with its meaning, and the sum of a win."""
        return [self.verdict(state), *self.about(state), *self.sums(state)]

    def verdict(self, state: State) -> Line:
        """Return the line that says who won, and gives the word."""
        word: Line = [(state.answer, "strong"), (".", "")]
        if state.won:
            return [("You won! ", "good"), ("The word is ", ""), *word]
        return [("You lost. ", "bad"), ("The word was ", ""), *word]

    def about(self, state: State) -> list[Line]:
        """Return the word's meaning, and the evil opponent's confession."""
        lines = [line(meaning)] if (meaning := meaning_of(state)) else []
        if state.puzzle.rivals:
            lines.append(line(_confession(state), "special"))
        return lines

    def sums(self, state: State) -> list[Line]:
        """Return the score of a win line by line; a loss has none."""
        if not state.won:
            return []
        tally, times = state.tally, "times " if self.for_screen_reader else "x"
        return [
            self._sum_line("Base points", f"{tally.base}"),
            self._sum_line("Level", f"{times}{tally.multiplier}"),
            self._sum_line("Time bonus", f"+{tally.time_bonus}"),
            self._sum_line("Hints", f"{-tally.hints}"),
            self._sum_line("Wrong guesses", f"{-tally.misses}"),
            self._sum_line("Score", f"{tally.total}", "good"),
        ]

    def share(self, state: State) -> list[str]:
        """Return the result and a trail of hits (+), misses (x) and hinted letters (?)."""
        marks = dict.fromkeys(state.missed, "x") | dict.fromkeys(state.given, "?")
        trail = "".join(marks.get(letter, "+") for letter in state.guessed)
        win = f"won, {lives_of(state.lives)} left, {state.score} points"
        return [f"{self.variant_name(state)}: {win if state.won else 'lost'}", f"[{trail}]"]

    def fields(self, state: State) -> dict[str, object]:
        """Return hangman's JSON fields."""
        fields: dict[str, object] = {
            "pattern": state.pattern,
            "lives": state.lives,
            "missed": list(state.missed),
            "level": state.puzzle.level,
            "category": state.puzzle.category or None,
            "clue": state.clue or None,
            "hint_price": HINT_PRICES.get(next_hint(state)),
        }
        revealed = {"answer": state.answer, "meaning": meaning_of(state) or None}
        return fields | revealed if state.over else fields

    def _figure(self, state: State) -> list[str]:
        """Return the picture as it stands, unless it would be read aloud."""
        return figure(self.player.settings, len(state.missed), state.puzzle.lives)

    def _sum_line(self, label: str, points: str, role: Role = "") -> Line:
        """Return one line of the sum, in columns or as a sentence."""
        columns = f"{label:{_LABEL_COLUMN}}{points:>{_POINTS_COLUMN}}"
        return line(f"{label}: {points}." if self.for_screen_reader else columns, role)


def meaning_of(state: State) -> str:
    """Return the meaning of the word in mind, which an evil opponent may have changed."""
    puzzle = state.puzzle
    if len(state.held) == 1:
        return puzzle.meaning
    # The player's own list may be in another language, where the dictionary would mislead.
    is_usual = puzzle.meaning and puzzle.meaning == usual_meaning(puzzle.word, puzzle.category)
    return usual_meaning(state.answer, puzzle.category) if is_usual else ""


def _confession(state: State) -> str:
    """Return what the evil opponent did during the round."""
    switches = len(state.held) - 1
    if not switches:
        return "I was ready to change my word to dodge you, but never had to."
    last = ", then ".join(state.held[-_SWITCHES_NAMED:])
    words = counted(len(state.puzzle.rivals), "word")
    changed = f"I changed mine {counted(switches, 'time')}"
    return f"I cheated: with {words} to hide among, {changed}. At the end I held {last}."
