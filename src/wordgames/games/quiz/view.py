"""The quiz on the full screen."""

from collections.abc import Sequence
from string import ascii_uppercase

from wordgames.engine.letters import cells
from wordgames.engine.moves import MoveKind
from wordgames.engine.quiz.blanks import Piece
from wordgames.engine.quiz.rules import SLIP_PRICE, State, hint_steps
from wordgames.games.quiz.narrator import hints_given
from wordgames.play.pages import Role
from wordgames.play.runner import Runner
from wordgames.ui.screen.canvas import (
    Canvas,
    Scroll,
    beside,
    boxed,
    flowed,
    indented,
    middle,
    width_of,
)
from wordgames.ui.screen.editor import Editor
from wordgames.ui.screen.frame import Key
from wordgames.ui.screen.inputs import Input, KeyName, Pick, Wheel, character_in, key_in
from wordgames.ui.screen.motion import shake
from wordgames.ui.screen.rows import BLANK, GAP, Block, Row, clickable, joined, spaced_out, styled
from wordgames.ui.screen.theme import role_of
from wordgames.ui.screen.tiles import (
    BLOCK,
    BOX,
    HUGE,
    SNUG,
    TIGHT,
    Tile,
    largest_fitting,
    tile_block,
    tile_row,
)
from wordgames.ui.screen.view import STAGE_WIDTHS, View, banner

_MOVES: dict[KeyName, MoveKind] = {
    "c-r": "reveal",
    "c-y": "overrule",
    "c-n": "skip",
    "c-x": "suspend",
}
_SUSPEND = Key("^X", "suspend", "set this card aside, until you restore it")
_CHOOSE, _SCROLL = Key("↑↓", "choose"), Key("↑↓", "", "scroll a long passage")
_SKIP = Key("^N", "skip", "go on to the next blank, and come back to this one")
_LONGEST_ANSWER = 500
_FIELD_WIDTH = 7
_BOX_COLUMNS = 4
_BOX_ROWS = 2
_TALK_ROWS = 2
_MOST_MARKS = 12
_CHOICE_GAP = 2
# By the canvas's step: the card's side margin and least height, and the sizes of the echoed answer.
_MARGINS = (0, 5, 16)
_CARD_ROWS = (3, 9, 15)
_MOST_AIRY_ROWS = (11, 19, 27)
_ECHO_SIZES = ((BOX, SNUG), (BLOCK, TIGHT, BOX, SNUG), (HUGE, BLOCK, TIGHT, BOX, SNUG))
_TYPING: Role = "accent"
_FIELD_ROLES: tuple[Role, ...] = ("accent-fill", "warn-fill")


class QuizView(View[State]):
    """The passage, whose open blank is typed in place, with the choices and hints so far."""

    def __init__(self, runner: Runner[State]) -> None:
        """Start with an empty answer."""
        super().__init__(runner)
        self._editor = Editor(_LONGEST_ANSWER)
        self._scroll = Scroll()
        self._cards_left = runner.game.aftermath.running_score()
        self._tried = ""
        # Whether the passage scrolls to keep the open blank in sight.
        self._follows_blank = True

    @property
    def types_question_mark(self) -> bool:
        """Return whether an answer is under way or could be "?", which is then not a call for help."""
        answers = self.state.waiting[0].answers
        return bool(self._editor.text) or any(each.startswith("?") for each in answers)

    def gauge(self, canvas: Canvas) -> Row:
        """Return the cards left in a review, and otherwise the score."""
        return styled(self._cards_left, "strong") or super().gauge(canvas)

    def keys(self) -> Sequence[Key]:
        """Return the quiz's keys."""
        state = self.state
        suspend = [_SUSPEND] if state.puzzle.only else []
        if state.attempt.grading:
            return [Key("Y", "I was right"), Key("N", "I was not"), *suspend]
        keys = [Key("Enter", "go", "give the answer"), _CHOOSE if state.choices else _SCROLL]
        if state.attempt.hints < len(hint_steps(state)):
            label = "hint" if self._cards_left else f"hint -{SLIP_PRICE}"
            keys.append(Key("Tab", label, "take a hint"))
        keys.append(_SKIP if state.can_skip else _SKIP._replace(label=""))
        reveal = Key("^R", "self-grade" if state.is_long else "reveal", "show the answer")
        keys.append(
            Key("^R", "pass", "count this blank as a miss") if state.puzzle.exam else reveal
        )
        if state.can_overrule:
            keys.append(Key("^Y", "I was right", "overrule the judge"))
        return keys + suspend

    def handle(self, message: Input) -> None:
        """Edit the answer, give it, pick a choice, scroll, or make another move."""
        asked, key = self.state.waiting[0], key_in(message)
        self._follows_blank = True
        if key in ("up", "down") and self.state.choices and not self.state.attempt.grading:
            self._offer_choice(1 if key == "down" else -1)
        elif key in ("up", "down", "pageup", "pagedown") or isinstance(message, Wheel):
            self._follows_blank = False
            self._scroll.handle(message)
        elif key in _MOVES:
            self.move(_MOVES[key])
        elif not self.state.attempt.grading:
            self._work_on_blank(message)
        elif character_in(message).lower() in ("y", "n"):
            self.move("guess", character_in(message))
        if self.state.waiting[:1] != (asked,):
            self._editor.clear()
            self._tried = ""

    def body(self, canvas: Canvas) -> Block:
        """Return the passage, scrolled to its open blank, between the progress and the talk."""
        column = canvas.within(STAGE_WIDTHS[canvas.step])
        below = canvas.centre_each(self._talk(column))
        if not self.state.attempt.grading:
            below = canvas.centre(self._choices(column)) + below
        below = below[: canvas.height - (1 if canvas.narrow else _BOX_ROWS + 1)]
        above, echo = self._progress(canvas), self._echo(canvas)
        whole = len(self._card(column._replace(height=canvas.height), canvas.step))
        for top, bottom in ((above, echo + below), (above, below), ([], below)):
            room = column._replace(height=canvas.height - len(top + bottom))
            if room.height >= whole:
                break
        return top + canvas.centre(self._card(room, canvas.step)) + bottom

    def ending(self, canvas: Canvas) -> Block:
        """Return the verdict, what was missed and the note, with the whole passage."""
        column = canvas.within(STAGE_WIDTHS[canvas.step])
        told = canvas.centre_each(column.paragraphs(self.narrator.ending(self.state)))
        told += canvas.centre_each(self.news(column))
        whole = column._replace(height=len(self.state.puzzle.passage.text) + canvas.height)
        card = canvas.centre(self._card(whole, canvas.step))
        cheer = self._cheer(canvas)
        layouts = [cheer + card + GAP + told, self._progress(canvas) + card + GAP + told]
        close = canvas.centre(self._card(whole, canvas.step, may_be_airy=False))
        return canvas.first_fitting([*layouts, close + GAP + told, told + GAP + close])

    def _work_on_blank(self, message: Input) -> None:
        """Give a typed or clicked answer, take a hint, or edit the answer."""
        state, key = self.state, key_in(message)
        if isinstance(message, Pick) and message.area == "choice":
            self._answer("".join(state.choices[message.place : message.place + 1]))
        elif key == "enter":
            self._answer(self._editor.text)
        elif key == "tab" and state.puzzle.hints and state.attempt.hints >= len(hint_steps(state)):
            self.notice = "No hint is left. Ctrl-R shows the answer."
        elif key == "tab":
            self.move("hint")
        else:
            self._editor.handle(message)

    def _answer(self, text: str) -> None:
        """Give an answer. A close one stays in the blank, to be mended or typed over."""
        self._tried = text or self._tried
        if self.move("guess", text).kind == "close":
            self._editor.offer(text)
        else:
            self._editor.clear()

    def _offer_choice(self, step: int) -> None:
        """Put the next or the previous choice in the blank."""
        choices, typed = self.state.choices, self._editor.text
        place = choices.index(typed) + step if typed in choices else min(0, step)
        self._editor.offer(choices[place % len(choices)])

    def _cheer(self, canvas: Canvas) -> Block:
        """Return what stands above a finished passage: for a win, large words among sparks."""
        if not self.state.won or self._cards_left:
            return self._progress(canvas)
        words = canvas.centre(banner("All right!", canvas, max(1, canvas.step)))
        return self.sparks(canvas, "above") + words + self.sparks(canvas, "below")

    def _choices(self, column: Canvas) -> Block:
        """Return a bank's words side by side, or a question's options under their letters."""
        state, rows = self.state, []
        used = [outcome.blank.answer for outcome in state.outcomes]
        for place, choice in enumerate(state.choices):
            role: Role = "muted" if choice in used and state.puzzle.bank else "strong"
            role = "accent-fill" if choice == self._editor.text else role
            label = "" if state.puzzle.bank else f"{ascii_uppercase[place : place + 1]}  "
            text = styled(choice if label else f"[{choice}]", role)
            lines = beside(
                [styled(label, "accent")],
                column.within(column.width - len(label)).wrap(text),
                len(label),
            )
            rows += [clickable(row, Pick("choice", place)) for row in lines]
        if state.puzzle.bank or len(rows) > column.height // 2:
            return flowed(rows, column.width, _CHOICE_GAP)
        return rows

    def _talk(self, column: Canvas) -> Block:
        """Return the last reply and the hints or, once the answer is shown, the call to grade oneself."""
        state = self.state
        if state.attempt.grading:
            typed = self._editor.text or self._tried
            answer = column.wrap(joined("The answer: ", (state.waiting[0].answer, "special")))
            yours = column.slot(joined("You typed: ", (typed, "strong")), 1) if typed else []
            room = column.height - len(yours) - _TALK_ROWS - (0 if column.narrow else _BOX_ROWS)
            return [*answer[:room], *yours, styled("Were you right?", "warn")]
        hints = styled(" · ".join(hints_given(state)), "note")
        message = BLANK if self.message().plain in hints.plain else self.message()
        talk = [row for text in (message, hints) if text for row in column.wrap(text)]
        rows = max(len(talk), 1 if column.narrow else _TALK_ROWS)
        return (talk + GAP * rows)[: min(rows, column.height // 2)]

    def _echo(self, canvas: Canvas) -> Block:
        """Return the answer being typed in tiles or, until another is begun, the last one judged."""
        if canvas.narrow or self.state.attempt.grading:
            return []
        sizes, event = _ECHO_SIZES[canvas.step], self.runner.event
        progress, text, role = self.motion.progress(canvas.now), self._editor.text, _TYPING
        if not text and progress < 1 and event.kind in ("right", "wrong"):
            text, role = event.text, role_of(event.kind)
        tiles = [Tile(cell, role, True) for cell in cells(text)] or [Tile("", role)]
        rows = tile_row(tiles, largest_fitting(cells(text), sizes, canvas.width), canvas)
        spare = (canvas.width - width_of(rows)) // 2
        offset = shake(progress) if event.kind in ("wrong", "close") else 0
        shown = indented(rows, spare + offset) if spare >= abs(offset) else []
        return GAP + middle(
            shown, len(tile_block(tiles[0]._replace(text=""), sizes[0], canvas.ascii_only))
        )

    def _progress(self, canvas: Canvas) -> Block:
        """Return a mark for each blank: right, missed, being asked, or still to come."""
        state = self.state
        marks = {each.number: Tile("○", "muted") for each in state.waiting}
        marks |= {each.number: Tile("●", "accent") for each in state.waiting[:1]}
        for each in state.outcomes:
            marks[each.blank.number] = (
                Tile("✓", "good", True) if each.right else Tile("✗", "bad", True)
            )
        tiles = [marks[number] for number in sorted(marks)]
        if len(tiles) == 1 or canvas.narrow:
            return []
        if len(tiles) > _MOST_MARKS:
            return canvas.centre([styled(f"{len(state.outcomes)} of {len(tiles)} done", "muted")])
        if canvas.step:
            return canvas.centre(tile_row(tiles, BOX, canvas))
        return canvas.centre([spaced_out(styled(tile.text, tile.role) for tile in tiles)])

    def _card(self, room: Canvas, step: int, may_be_airy: bool = True) -> Block:
        """Return as much of the passage as fits: in a box unless narrow, and airy if there is room."""
        if room.narrow:
            return self._window(room.wrap(self._passage()), room)
        inner = room._replace(width=room.width - _BOX_COLUMNS, height=room.height - _BOX_ROWS)
        margin = _MARGINS[step]
        lines = inner.within(inner.width - margin - margin).wrap(self._passage())
        airy = [row for line in lines for row in (*GAP, line)] + GAP
        if may_be_airy and len(airy) <= min(inner.height, _MOST_AIRY_ROWS[step]):
            lines = airy
        lines = middle(inner.centre(lines), min(inner.height, _CARD_ROWS[step]))
        return boxed(self._window(lines, inner), inner.width)

    def _window(self, lines: Block, room: Canvas) -> Block:
        """Return the lines that fit the room, scrolled to the open blank unless the player has scrolled."""
        if self._follows_blank:
            marked = [
                at
                for at, row in enumerate(lines)
                if any(part.role in _FIELD_ROLES for part in row.stretches)
            ]
            self._scroll.top = max(marked, default=0) - (room.height - 1) // 2
        return self._scroll.window(lines, room)

    def _passage(self) -> Row:
        """Return the passage with the answer being typed in its open blank, and filled ones set off."""
        return joined(*map(self._piece, self.state.pieces))

    def _piece(self, piece: Piece) -> Row:
        """Return one stretch of the passage in its role."""
        state = self.state
        if not piece.number:
            return styled(piece.text)
        if piece.hidden and piece.number == state.waiting[0].number:
            if self._editor.text:
                return self._editor.in_place(_FIELD_WIDTH)
            return styled(f"[{piece.text}]", "accent-fill")
        if piece.hidden:
            return styled(piece.text, "accent")
        is_missed = any(
            each.blank.number == piece.number and not each.right for each in state.outcomes
        )
        return styled(piece.text, "revealed" if is_missed else "filled")
