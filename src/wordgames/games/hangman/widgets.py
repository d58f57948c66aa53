"""The parts of hangman's screen, in either direction."""

from collections.abc import Sequence

from wordgames.engine.hangman import reverse, rules
from wordgames.engine.hangman.pattern import HIDDEN
from wordgames.engine.letters import ALPHABET, capital
from wordgames.games.hangman.text_art import draw, spaced
from wordgames.play.pages import Role
from wordgames.play.player import Player
from wordgames.ui.screen.canvas import Canvas, beside, flowed, indented
from wordgames.ui.screen.rows import BLANK, Block, Row, joined, spaced_out, styled

KEYS_PER_ROW = 13
_PICTURE_COLUMNS = 15
_PICTURE_GAP = 5
_STAGE_WIDTH = 62
_MOST_HEARTS = 10
_WORD_GAP = 3
_ROLE_BY_LIVES: dict[int, Role] = {0: "bad", 1: "warn"}


def panel_of(canvas: Canvas) -> Canvas:
    """Return the room that is left beside the picture."""
    return canvas.within(min(_STAGE_WIDTH, canvas.width) - _panel_column(canvas))


def stage(
    player: Player, state: rules.State | reverse.State, canvas: Canvas, panel: Block
) -> Block:
    """Return the round's picture, which turns red as the last life goes, with the panel beside it."""
    picture = player.settings.picture
    misses, lives = len(state.missed), state.puzzle.lives
    role = _ROLE_BY_LIVES.get(lives - misses, "")
    drawing = [styled(row, role) for row in draw(picture, misses, lives)]
    rows = beside(drawing, panel, _panel_column(canvas))
    return indented(rows, max(0, canvas.width - _STAGE_WIDTH) // 2)


def word_rows(cells: Sequence[str], width: int, found: Sequence[str] = ()) -> Block:
    """Return the word's cells, broken between words. Those hidden in `found` are shown as missed."""
    words: list[Row] = [BLANK]
    for cell, known in zip(cells, found or cells, strict=True):
        if cell == " " or words[-1].width + styled(f" {cell}").width > width:
            words.append(BLANK)
        if cell != " ":
            role: Role = "revealed" if known == HIDDEN else "good"
            shown = styled(capital(cell), "strong" if cell == HIDDEN else role)
            words[-1] = joined(words[-1], " ", shown) if words[-1] else shown
    return flowed(words, width, _WORD_GAP)


def lives_row(left: int, lives: int) -> Row:
    """Return the lives as a count and, if they are few enough, as hearts."""
    row = joined(("Lives ", "muted"), (f"{left}/{lives} ", "strong"))
    if lives <= _MOST_HEARTS:
        return joined(row, ("♥" * left, "bad"), ("·" * (lives - left), "muted"))
    return row


def missed_text(missed: str) -> Row:
    """Return the wrong letters so far."""
    return joined(("Missed ", "muted"), (spaced(missed), "bad")) if missed else BLANK


def key_cap(letter: str, guessed: str, missed: str, selected: bool) -> Row:
    """Return one key: " A " unused, "[A]" hit, "-a-" missed, ">A<" under the cursor."""
    if letter in missed:
        cap = styled(f"-{letter}-", "bad")
    elif letter in guessed:
        cap = styled(f"[{capital(letter)}]", "good")
    else:
        cap = styled(f">{capital(letter)}<" if selected else f" {capital(letter)} ")
    return styled(cap.plain, "chosen") if selected else cap


def keyboard_rows(guessed: str, missed: str, selected: str) -> Block:
    """Return the A to Z keyboard in two rows."""
    caps = [key_cap(letter, guessed, missed, letter == selected) for letter in ALPHABET]
    return [spaced_out(row) for row in (caps[:KEYS_PER_ROW], caps[KEYS_PER_ROW:])]


def _panel_column(canvas: Canvas) -> int:
    """Return the column at which the panel beside the picture starts."""
    return _PICTURE_COLUMNS + (0 if canvas.narrow else _PICTURE_GAP)
