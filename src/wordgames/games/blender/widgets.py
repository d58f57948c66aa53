"""The parts of the blender's screen."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from wordgames.engine.blender.rules import State
from wordgames.engine.blender.score import RANKS, rank_of
from wordgames.engine.letters import capital
from wordgames.games.blender.narrator import board_groups
from wordgames.play.pages import Role
from wordgames.ui.screen.canvas import Canvas, beside, flowed, width_of
from wordgames.ui.screen.rows import GAP, Block, Row, joined, spaced_out, styled

_TILE = 5
_LABEL_COLUMN = 3
_COUNT_GAP = 2
_SECONDS_PER_MINUTE = 60
_HURRY_SECONDS = 10


class Tile(NamedTuple):
    """A letter on a tile, or "" for the place it has left, and the role it is drawn in."""

    letter: str
    role: Role


def tiles_of(rack: str, typed: str) -> tuple[list[Tile], list[Tile]]:
    """Return the typed tiles and the rack they were taken from. A letter not there is marked "bad"."""
    left, taken = list(rack), []
    for letter in typed:
        taken.append(Tile(letter, "good" if letter in left else "bad"))
        if letter in left:
            left[left.index(letter)] = ""
    taken += [Tile("", "muted")] * (len(rack) - len(taken))
    return taken, [Tile(letter, "accent" if letter else "muted") for letter in left]


def flat_tiles(tiles: Sequence[Tile], empty: str) -> Row:
    """Return the tiles on one line: [A], or ?A? for a letter that the rack lacks."""
    faces = []
    for letter, role in tiles:
        face = f"?{capital(letter)}?" if role == "bad" else f"[{capital(letter)}]"
        faces.append(styled(face if letter else f" {empty} ", role))
    return spaced_out(faces)


def big_tiles(tiles: Sequence[Tile], empty: str) -> Block:
    """Return the tiles in boxes three lines high."""
    columns = []
    for letter, role in tiles:
        edge, side = "─" * cell_len(letter), "?" if role == "bad" else " "
        face = joined((f"│{side}", role), (capital(letter), "strong"), (f"{side}│", role))
        tile = [styled(f"╭─{edge}─╮", role), face, styled(f"╰─{edge}─╯", role)]
        columns.append(
            tile if letter else [styled(mark.center(_TILE), role) for mark in ("", empty, "")]
        )
    return [spaced_out(row) for row in zip(*columns, strict=True)]


def board_rows(state: State, canvas: Canvas) -> Block:
    """Return the board's slots, a group of rows for each length of word."""
    rows: Block = []
    for length, words in board_groups(state).items():
        slots = flowed((_slot(state, word) for word in words), canvas.width - _LABEL_COLUMN, 1)
        rows += beside([styled(str(length), "muted")], slots, _LABEL_COLUMN)
    return canvas.centre(rows + _bonus_row(state, canvas.within(width_of(rows))))


def board_counts(state: State, canvas: Canvas, rows: int) -> Block:
    """Return the board in so many rows: words found of each length, then the latest finds."""
    counts = [
        joined(
            (f"{length}:", "muted"),
            (f"{sum(word in state.found for word in words)}/{len(words)}", "strong"),
        )
        for length, words in board_groups(state).items()
    ]
    lines = flowed(counts, canvas.width, _COUNT_GAP)
    latest = [state.puzzle.spelled(word) for word in _latest(state)]
    lines += canvas.slot(styled(" ".join(latest).upper(), "good"), max(1, rows - len(lines)))
    return canvas.centre_each(lines[:rows])


def rank_row(state: State) -> Row:
    """Return the rank track, with the points to the next rank."""
    rank = rank_of(state.found, state.puzzle.board)
    more = f" {rank.points_short} to {rank.following}" if rank.following else ""
    return joined(
        (f"{rank.name} ", "special"),
        ("━".join("●" * (rank.place + 1)), "special"),
        ("─○" * (len(RANKS) - rank.place - 1), "muted"),
        (more, "muted"),
    )


def clock_text(seconds: int) -> Row:
    """Return the time left as minutes and seconds, with a mark when it is nearly gone."""
    minutes, rest = divmod(seconds, _SECONDS_PER_MINUTE)
    if seconds <= _HURRY_SECONDS:
        return styled(f"! {minutes}:{rest:02}", "bad")
    return styled(f"{minutes}:{rest:02}", "strong")


def _bonus_row(state: State, canvas: Canvas) -> Block:
    """Return the row under the board that lists the latest bonus words; it is empty without any."""
    extras = [word for word in _latest(state) if word not in state.puzzle.board]
    return (
        canvas.slot(joined(("+  ", "muted"), (" ".join(extras).upper(), "special")), 1)
        if extras
        else GAP
    )


def _latest(state: State) -> list[str]:
    """Return the found words that may be shown, newest first."""
    return [word for word in reversed(state.found) if word not in state.puzzle.ugly]


def _slot(state: State, word: str) -> Row:
    """Return one slot: the word in capitals if found, else dots or, at the end, the word in brackets."""
    if word in state.found:
        newest = word == state.found[-1] and not state.over
        return styled(state.puzzle.spelled(word).upper(), "filled" if newest else "good")
    if state.over:
        return styled(
            f"({state.puzzle.spelled(word)})", "bad" if len(word) == len(state.rack) else ""
        )
    if word == state.hint.word:
        return styled(word[: state.hint.letters].upper().ljust(len(word), "?"), "special")
    return styled("_" * cell_len(word))
