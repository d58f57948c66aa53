"""What the quiz and the review share: their rules, and how a passage is saved and put in a code."""

import json
from dataclasses import replace

from wordgames.engine.quiz import rules
from wordgames.engine.quiz.records import passage_from, passage_record
from wordgames.engine.quiz.rules import Puzzle, State
from wordgames.play.game import SavedForm
from wordgames.play.rules import Rules
from wordgames.play.sitting import Record, frozen


def _to_record(puzzle: Puzzle) -> Record:
    """Return the puzzle, its passage included, as values that JSON can hold."""
    return vars(puzzle) | {"passage": passage_record(puzzle.passage)}


def _from_record(record: Record) -> Puzzle:
    """Return the puzzle that `_to_record` wrote down. Its moves need the judge that they met."""
    fields = frozen({"lenient": False, **record})
    return replace(Puzzle(**fields), passage=passage_from(record["passage"]))


def _to_code(state: State) -> list[str]:
    """Return the fields of the round's code. Released codes rely on this layout."""
    puzzle = state.puzzle
    record = [passage_record(puzzle.passage), puzzle.tries, puzzle.hints, puzzle.study, puzzle.only]
    return ["q", json.dumps(record, ensure_ascii=False, separators=(",", ":"))]


def _from_code(fields: list[str]) -> Puzzle:
    """Return the puzzle in a code's fields."""
    _, record = fields
    passage, tries, hints, study, only = json.loads(record)
    return Puzzle(passage_from(passage), int(tries), bool(hints), bool(study), int(only))


def _is_answer(state: State, text: str) -> bool:
    """Return whether the text rightly answers the blank being asked."""
    return not state.attempt.grading and rules.verdict_on(state, text) == "right"


RULES = Rules(rules.start, rules.apply, is_answer=_is_answer)
SAVED_FORM = SavedForm(_from_record, _to_record, _to_code, _from_code)
