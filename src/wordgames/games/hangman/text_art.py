"""Hangman in bare characters: the picture that grows with each miss, and the pattern."""

from collections.abc import Sequence
from math import ceil

from wordgames.content.pictures import PICTURES, Picture
from wordgames.engine.hangman.pattern import HIDDEN
from wordgames.engine.letters import ALPHABET, capital
from wordgames.play.pages import counted
from wordgames.store.settings import Settings


def draw(name: str, misses: int, lives: int) -> list[str]:
    """Return the rows of a picture after so many misses. It is whole only when lives run out."""
    picture = PICTURES[name]
    undrawn = {place for step in _steps_left(picture, misses, lives) for place in step}
    marks = [" " if at in undrawn else mark for at, mark in enumerate(_padded(picture.drawing))]
    return "".join(marks).split("\n")


def _steps_left(picture: Picture, misses: int, lives: int) -> list[list[int]]:
    """Return the steps, each a list of places in the drawing, that further misses will add."""
    plan = _padded(picture.plan)
    letters = [letter for letter in ALPHABET if letter in plan]
    steps = [[at for at, mark in enumerate(plan) if mark == letter] for letter in letters]
    if lives > len(steps):
        steps = [[place] for stroke in steps for place in reversed(stroke)]
    else:
        steps = steps[-max(lives, picture.figure) :]
    drawn = ceil(len(steps) * misses / lives)
    if misses < lives:
        drawn = min(drawn, len(steps) - 1)
    return steps[drawn:]


def _padded(text: str) -> str:
    """Return the text with its lines padded to one width."""
    rows = text.strip("\n").split("\n")
    return "\n".join(row.ljust(max(map(len, rows))) for row in rows)


def spaced(cells: Sequence[str]) -> str:
    """Return the cells as capitals with a space between each, so that blanks can be counted."""
    return " ".join(map(capital, cells))


def spoken(cells: Sequence[str]) -> str:
    """Return the cells as a screen reader should say them."""
    names = {HIDDEN: "blank", " ": "space", "-": "hyphen", "'": "apostrophe"}
    return ", ".join(names.get(cell, capital(cell)) for cell in cells)


def lives_of(lives: int) -> str:
    """Return "1 life" or so many "lives"."""
    return counted(lives, "life", "lives")


def status_lines(cells: Sequence[str], missed: str, lives: int, aloud: bool) -> list[str]:
    """Return the lines that give the pattern, the lives left and the misses."""
    misses = f" Missed: {spoken(missed) if aloud else spaced(missed)}." if missed else ""
    word = f"The word: {spoken(cells)}." if aloud else f"  {spaced(cells)}"
    return [word, f"{lives_of(lives)} left.{misses}"]


def figure(settings: Settings, misses: int, lives: int) -> list[str]:
    """Return the rows of the player's picture that are not empty; none for a screen reader."""
    if settings.screen_reader:
        return []
    return [row.rstrip() for row in draw(settings.picture, misses, lives) if row.strip()]
