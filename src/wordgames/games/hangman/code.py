"""A round of hangman in a save, and as the fields of a code. Released ones rely on this layout."""

from wordgames.engine.codes import field_number, number_field, padded_fields
from wordgames.engine.hangman.rules import Puzzle, State
from wordgames.games.hangman.words import rivals_among, usual_meaning, usual_rivals, usual_sentence
from wordgames.play.game import SavedForm
from wordgames.play.sitting import frozen

_LEVEL_LETTERS = {"easy": "e", "medium": "m", "hard": "h", "expert": "x"}
_FIELDS = 6
_NO_HINTS, _EVIL, _OWN_MEANING, _LADDER = "n", "v", "o", "l"


def to_fields(puzzle: Puzzle) -> list[str]:
    """Return the puzzle's fields. What every copy of the game can look up is left out."""
    others = set(puzzle.rivals[1:])
    own_list = bool(others) and not others <= set(usual_rivals(puzzle.category, not puzzle.ladder))
    own_meaning = puzzle.meaning != usual_meaning(puzzle.word, puzzle.category)
    flags = {_NO_HINTS: not puzzle.hints, _EVIL: bool(puzzle.rivals), _OWN_MEANING: own_meaning}
    flags[_LADDER] = puzzle.ladder
    return [
        "h" + _LEVEL_LETTERS[puzzle.level] + "".join(flag for flag in flags if flags[flag]),
        number_field(puzzle.lives),
        puzzle.word,
        puzzle.category,
        puzzle.meaning if own_meaning else "",
        " ".join(puzzle.rivals) if own_list else "",
    ]


def from_fields(fields: list[str]) -> Puzzle:
    """Return the puzzle in a code's fields; raise ValueError or KeyError if they hold none."""
    rules, lives, word, category, meaning, rivals = padded_fields(fields, _FIELDS)
    _, level, *flags = list(rules)
    ladder, own_meaning = _LADDER in flags, _OWN_MEANING in flags
    # A code without the ladder is from 1.0.0, whose evil opponent had other words.
    others = rivals.split() or usual_rivals(category, not ladder) if _EVIL in flags else []
    return Puzzle(
        word=word,
        lives=field_number(lives),
        level={letter: name for name, letter in _LEVEL_LETTERS.items()}[level],
        meaning=meaning if own_meaning else usual_meaning(word, category),
        category=category,
        hints=_NO_HINTS not in flags,
        sentence=usual_sentence(word, category) if ladder and not own_meaning else "",
        ladder=ladder,
        rivals=rivals_among(others, word) if _EVIL in flags else (),
    )


SAVED_FORM = SavedForm[Puzzle, State](
    lambda record: Puzzle(**frozen(record)),
    vars,
    lambda state: to_fields(state.puzzle),
    from_fields,
)
