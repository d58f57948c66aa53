"""The blender in sentences."""

from itertools import groupby

from wordgames.content.definitions import define
from wordgames.engine.blender.review import near_misses, worth_learning
from wordgames.engine.blender.rules import State, next_hint
from wordgames.engine.blender.score import HINT_PRICE, completion_bonus, rank_of
from wordgames.engine.blender.search import SHORTEST_WORD, by_length
from wordgames.engine.moves import Event, whole_seconds
from wordgames.play.narrator import Narrator
from wordgames.play.pages import Line, counted, line

_WORDS_TAUGHT = 3
_NEAR_MISSES_NAMED = 3
_LONGEST_ECHO = 12


class BlenderNarrator(Narrator[State]):
    """Tells a round of the blender."""

    rules = (
        "Make words of three letters or more. A word that uses every letter wins the round.",
        "Common words fill the board, and clearing it earns a bonus. Any other real word scores too, "
        "but you never need it. Longer words score more.",
        "Classic gives each round its own clock, and ends when you miss a full word. Relaxed has no "
        "clock. Rush has one clock for the whole game, and every word adds time.",
    )
    commands = {  # noqa: RUF012
        "/shuffle": ("shuffle", "mix the letters"),
        "/allow": ("allow", "accept the word just refused, from now on"),
    }
    paused_fields = {"rack": ""}  # noqa: RUF012

    def title(self) -> str:
        """Return the game's name."""
        return "Blender"

    def variant_name(self, state: State) -> str:
        """Return the mode, and whether an invalid word costs points."""
        return state.puzzle.mode + (", penalty" if state.puzzle.penalty else "")

    def message_for(self, state: State, event: Event) -> str:
        """Return the sentence that answers a move."""
        word = _echo(state, event.text)
        cost = f" {event.points} points." if event.points else ""
        if event.kind in ("word", "bonus"):
            return _praise(state, event)
        if (event.kind, event.detail) == ("hint", "none"):
            return "There is no hint to give."
        return {
            "start": f"{counted(len(state.missing), 'word')} to find.",
            "repeat": f"{word} is already found.",
            "too-short": f"Too short: use {SHORTEST_WORD} letters or more.{cost}",
            "not-in-rack": f"{word} is not in the rack.{cost}",
            "unknown": f"{word} is not a word I know.{cost}",
            "shuffle": "Shuffled.",
            "hint": self.hint(state) + cost,
            "invalid": "There is no refused word to accept.",
            "end": "Time was up, so that word does not count." if event.text else "",
        }.get(event.kind, "")

    def hint(self, state: State) -> str:
        """Return what has been bought about the hinted word, or "" if there is none."""
        word, letters = state.hint
        start = f", starts with {word[:letters].upper()}" if letters else ""
        meaning = f": {state.clue}" if state.clue else ""
        return f"Hint: {len(word)} letters{start}{meaning}." if word else ""

    def status(self, state: State, event: Event) -> list[str]:
        """Return the rack with the score and the time, and the board at the start."""
        rack = (", " if self.for_screen_reader else " ").join(state.rack.upper())
        left = state.time_left
        clock = "" if left is None else f" {counted(whole_seconds(left), 'second')} left."
        facts = f"Score {state.score}. {counted(len(state.missing), 'word')} to go.{clock}"
        lines = [f"Letters: {rack}. {facts}" if self.for_screen_reader else f"  {rack}    {facts}"]
        if event.kind == "unknown":
            lines.insert(0, "Type /allow if it should be.")
        if event.kind in ("word", "bonus"):
            lines.insert(0, rank_sentence(state))
        if event.kind in ("start", "resume", "shuffle"):
            return self._board(state) + lines
        return lines

    def final_board(self, state: State) -> list[str]:
        """Return the whole board, with the misses marked."""
        return self._board(state)

    def prompt(self, state: State) -> str:
        """Return the request for a word, with the price of a hint."""
        return f"Word (or /hint: {HINT_PRICE} points)" if next_hint(state) else "Word"

    def ending(self, state: State) -> list[Line]:
        """Return the verdict, the totals, and what there is to learn."""
        return [self.verdict(state), line(self.totals(state)), *self.lessons(state)]

    def verdict(self, state: State) -> Line:
        """Return the line that says how the round, and perhaps the game, ended."""
        cause = "Time is up. " if state.time_left == 0 else ""
        if not state.missing:
            return line("You won, and cleared the board!", "good")
        if state.won:
            return line(f"{cause}You won the round!", "good")
        full = state.puzzle.spelled(state.puzzle.full_word).upper()
        lost = f"{cause}You lost{': game over' if state.game_over else ' this round'}. "
        return [(lost, "bad"), (f"The full word was {full}.", "")]

    def totals(self, state: State) -> str:
        """Return the words found, the rank and the score."""
        board = len(state.puzzle.board)
        found = board - len(state.missing)
        bonus = f" and {len(state.found) - found} bonus" if len(state.found) > found else ""
        rank = rank_of(state.found, state.puzzle.board).name
        return f"{found} of {counted(board, 'word')}{bonus}. Rank: {rank}. Score: {state.score}."

    def lessons(self, state: State) -> list[Line]:
        """Return the most familiar missed words with their meanings, and the near misses."""
        meanings = dict(state.puzzle.meanings)
        taught = [word for word in worth_learning(state) if word in meanings][:_WORDS_TAUGHT]
        lines = [
            line(f"{state.puzzle.spelled(word).upper()}: ", "accent")
            + line(_meaning_with_base(word, meanings[word]))
            for word in taught
        ]
        near = [f"{found.upper()} but not {missed.upper()}" for found, missed in near_misses(state)]
        if near:
            lines.append([("So close: ", "warn"), (f"{'; '.join(near[:_NEAR_MISSES_NAMED])}.", "")])
        return lines

    def share(self, state: State) -> list[str]:
        """Return the result and the totals."""
        outcome = "won" if state.won else "lost"
        return [
            f"{self.variant_name(state)}, {len(state.rack)} letters: {outcome}",
            self.totals(state),
        ]

    def fields(self, state: State) -> dict[str, object]:
        """Return the blender's JSON fields."""
        fields: dict[str, object] = {
            "rack": state.rack,
            "found": list(state.found),
            "remaining": len(state.missing),
            "mode": state.puzzle.mode,
            "rank": rank_of(state.found, state.puzzle.board).name,
            "hint_price": HINT_PRICE if next_hint(state) else None,
        }
        revealed = {
            "answers": sorted(state.puzzle.board, key=by_length),
            "game_over": state.game_over,
        }
        return fields | revealed if state.over else fields

    def _board(self, state: State) -> list[str]:
        """Return a line for each length of word: found words, then slots or, at the end, misses."""
        lines = []
        for length, words in board_groups(state).items():
            found = [state.puzzle.spelled(word) for word in words if word in state.found]
            missed = [state.puzzle.spelled(word) for word in words if word not in state.found]
            text = f"{length} letters: {len(found)} of {len(words)}."
            if found:
                text += f" Found: {', '.join(found)}."
            if missed and state.over:
                text += f" Missed: {', '.join(missed)}."
            lines.append(text)
        return lines


def board_groups(state: State) -> dict[int, list[str]]:
    """Return the board's words by length, each group in alphabetical order."""
    ordered = sorted(state.puzzle.board, key=by_length)
    return {length: list(words) for length, words in groupby(ordered, len)}


def rank_sentence(state: State) -> str:
    """Return the rank, and the points to the next one."""
    rank = rank_of(state.found, state.puzzle.board)
    more = f", {rank.points_short} points to {rank.following}" if rank.following else ""
    return f"Rank: {rank.name}{more}."


def _echo(state: State, word: str) -> str:
    """Return the word to name in a reply, which is never an ugly or an endless one."""
    if word in state.puzzle.ugly or len(word) > _LONGEST_ECHO:
        return "That word"
    return state.puzzle.spelled(word).upper()


def _praise(state: State, event: Event) -> str:
    """Return the answer to a good word."""
    scored = f"{_echo(state, event.text)}: +{event.points}"
    if event.detail == "clear":
        return f"{scored}. Board cleared: +{completion_bonus(state.puzzle.board)}!"
    if event.detail == "full":
        return f"{scored}. The full word!"
    return f"{scored}, a bonus word." if event.kind == "bonus" else f"{scored}."


def _meaning_with_base(word: str, meaning: str) -> str:
    """Return the word's meaning for the review, naming its base form if it has one."""
    definition = define(word)
    return definition.summary if definition.meaning == meaning else meaning
