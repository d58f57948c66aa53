"""The crossword journey: its shipped levels, and how far the player has come."""

from typing import NamedTuple

from wordgames.content.files import data_text
from wordgames.engine.crossword import Grid, Placement
from wordgames.store.database import Database
from wordgames.store.memory import keep, keep_highest, recall_number

_CLEARED, _HINTS, _TRIES = "journey:cleared", "journey:hints", "journey:tries"


class Progress(NamedTuple):
    """The level to play next, the hints saved up, and how many levels have been tried to their end."""

    stage: int
    hints: int
    tries: int

    @property
    def key(self) -> str:
        """Return the key of the round in which that level is next played."""
        return f"journey:{self.stage}:{self.tries}"


def level_count() -> int:
    """Return how many levels the journey has."""
    return len(_level_lines())


def level_grid(stage: int) -> Grid:
    """Return the grid of a level counted from 1, its full word first; raise LookupError if none."""
    if stage < 1:
        raise LookupError(stage)
    entries = (entry.split(",") for entry in _level_lines()[stage - 1].split())
    return tuple(Placement(word, int(row), int(at), way == "a") for word, row, at, way in entries)


def progress_of(database: Database) -> Progress:
    """Return where the player's journey stands."""
    cleared, hints, tries = (recall_number(database, key) for key in (_CLEARED, _HINTS, _TRIES))
    return Progress(cleared + 1, hints, tries)


def note_level(database: Database, stage: int, won: bool, hints_left: int) -> None:
    """Keep what a finished level means: a win opens the next, and unspent hints are saved."""
    if won:
        keep_highest(database, _CLEARED, stage)
    keep(database, {_HINTS: str(hints_left), _TRIES: str(progress_of(database).tries + 1)})


def _level_lines() -> list[str]:
    """Return a line for each level: "word,row,column,a" across or ",d" down, for each word."""
    return data_text("journey", "en.txt").splitlines()
