"""The quiz on the full screen."""

from collections.abc import Sequence

from wordgames.engine.moves import MoveKind
from wordgames.engine.quiz.rules import SLIP_PRICE, State, hint_steps
from wordgames.games.quiz.narrator import blank_name, hints_given
from wordgames.play.pages import Line, Role
from wordgames.play.runner import Runner
from wordgames.ui.screen.canvas import Canvas, Scroll, boxed, padded
from wordgames.ui.screen.editor import Editor
from wordgames.ui.screen.frame import Key
from wordgames.ui.screen.inputs import Input, KeyName, character_in, key_in
from wordgames.ui.screen.rows import BLANK, GAP, Block, Row, joined, spaced_out, styled
from wordgames.ui.screen.view import View

_MOVES: dict[KeyName, MoveKind] = {"tab": "hint", "c-r": "reveal", "c-y": "overrule", "c-n": "next"}
_SCROLL_KEYS = ("up", "down", "pageup", "pagedown")
_LONGEST_ANSWER = 500
_COLUMN_WIDTH = 72
_BOX_COLUMNS = 4
_BOX_ROWS = 2
_TALK_ROWS = 3
_MOST_MARKS = 12
_CURRENT: Role = "chosen"


class QuizView(View[State]):
    """The passage with its open blank marked, the hints so far, and a line to answer on."""

    def __init__(self, runner: Runner[State]) -> None:
        """Start with an empty answer."""
        super().__init__(runner)
        self._editor = Editor(_LONGEST_ANSWER)
        self._scroll = Scroll()
        self._standing = runner.game.aftermath.running_score()
        self._tried = ""
        self._wrapped: tuple[object, Block] = (None, [])

    @property
    def types_question_mark(self) -> bool:
        """Return whether an answer is under way or could be "?", which is then not a call for help."""
        return bool(self._editor.text) or any(
            "?" in each[:1] for each in self.state.waiting[0].answers
        )

    def gauge(self) -> Row:
        """Return the cards left in a review, and otherwise the score."""
        return styled(self._standing, "strong") if self._standing else super().gauge()

    def keys(self) -> Sequence[Key]:
        """Return the quiz's keys."""
        state = self.state
        if state.attempt.grading:
            return [Key("Y", "I was right"), Key("N", "I was not")]
        keys = [Key("Enter", "go", "give the answer"), Key("↑↓", "", "scroll a long passage")]
        if state.attempt.hints < len(hint_steps(state)):
            keys.append(
                Key("Tab", "hint" if self._standing else f"hint -{SLIP_PRICE}", "take a hint")
            )
        keys.append(Key("^R", "self-grade" if state.is_long else "reveal", "show the answer"))
        if state.can_overrule:
            keys.append(Key("^Y", "I was right", "overrule the judge"))
        return [*keys, Key("^N", "skip", "give up the rest of this passage")]

    def handle(self, message: Input) -> None:
        """Edit the answer, give it, scroll, or make another move."""
        key = key_in(message)
        settled = len(self.state.outcomes)
        if key in _SCROLL_KEYS:
            self._scroll.handle(message)
        elif key in _MOVES:
            self.runner.move(_MOVES[key])
        elif self.state.attempt.grading:
            if character_in(message).lower() in ("y", "n"):
                self.runner.move("guess", character_in(message))
        elif key != "enter":
            self._editor.handle(message)
        else:
            self._answer()
        if len(self.state.outcomes) > settled:
            self._editor.clear()
            self._tried = ""

    def body(self, canvas: Canvas) -> Block:
        """Return the passage, scrolled to its open blank, above the talk and the answer line."""
        column = canvas.within(_COLUMN_WIDTH)
        bottom = self._talk(column)
        room = column._replace(height=canvas.height - len(bottom))
        block = canvas.centre([*self._passage(room), *bottom])
        return canvas.first_fitting([canvas.logo(self.narrator.title()) + block, block])

    def ending(self, canvas: Canvas) -> Block:
        """Return the verdict, what was missed and the note, with the whole passage."""
        column = canvas.within(_COLUMN_WIDTH)
        told = column.paragraphs(self.narrator.ending(self.state))
        if canvas.narrow:
            return told + GAP + self._lines(column)
        inner = column.within(column.width - _BOX_COLUMNS)
        passage = boxed(self._lines(inner), inner.width)
        below, above = canvas.centre(passage + GAP + told), canvas.centre(told + GAP + passage)
        return canvas.first_fitting([canvas.logo(self.narrator.title()) + below, below, above])

    def _answer(self) -> None:
        """Give the typed answer. A close one stays in the line, to be mended or typed over."""
        self._tried = self._editor.text or self._tried
        self._editor.selected = self.runner.move("guess", self._editor.text).kind == "close"
        if not self._editor.selected:
            self._editor.clear()

    def _grading(self, column: Canvas) -> Block:
        """Return the answer beside what the player typed, for them to grade."""
        typed = self._editor.text or self._tried
        answer = column.wrap(joined("The answer: ", (self.state.waiting[0].answer, "special")))
        yours = column.slot(joined("You typed:  ", (typed, "strong")), 1) if typed else []
        question = [*yours, styled("Were you right?", "warn")]
        room = column.height - len(question) - (1 if column.narrow else _BOX_ROWS + 1)
        return answer[:room] + question

    def _talk(self, column: Canvas) -> Block:
        """Return the rows under the passage: the answer line, the last reply and the hints."""
        state = self.state
        if state.attempt.grading:
            return self._grading(column)
        hints = styled(" · ".join(hints_given(state)), "note")
        message = BLANK if self.message().plain in hints.plain else self.message()
        talk = [row for text in (message, hints) if text for row in column.wrap(text)]
        rows = max(len(talk), 1 if column.narrow else _TALK_ROWS)
        label = styled(f"{blank_name(state)} ", "strong")
        entry = joined(label, self._editor.row(column.width - label.width))
        above = [] if column.narrow else [self._progress(), *GAP]
        return [
            *above,
            padded(entry, column.width),
            *(talk + GAP * rows)[: min(rows, column.height // 2)],
        ]

    def _progress(self) -> Row:
        """Return a mark for each blank: right, missed, being asked, or still to come."""
        state = self.state
        marks = [
            styled("✓", "good") if each.right else styled("✗", "bad") for each in state.outcomes
        ]
        marks += [styled("●", "accent"), *[styled("○", "muted")] * (len(state.waiting) - 1)]
        if len(marks) == 1:
            return BLANK
        count = styled(f"{len(state.outcomes) + 1} of {len(marks)}", "muted")
        return joined("  ", spaced_out([*marks, count]) if len(marks) <= _MOST_MARKS else count)

    def _passage(self, room: Canvas) -> Block:
        """Return as much of the passage as fits, in a box unless the window is narrow."""
        if room.narrow:
            return self._scroll.window(self._lines(room), room)
        inner = room._replace(width=room.width - _BOX_COLUMNS, height=room.height - _BOX_ROWS)
        return boxed(self._scroll.window(self._lines(inner), inner), inner.width)

    def _lines(self, room: Canvas) -> Block:
        """Return the wrapped passage. When it or its room changes, scroll to the open blank."""
        if self._wrapped[0] != (key := (len(self.state.outcomes), room.width, room.height)):
            lines = room.wrap(self._marked())
            marked = (
                at
                for at, row in enumerate(lines)
                if any(_CURRENT in part for part in row.stretches)
            )
            self._scroll.top = next(marked, 0) - (room.height - 1) // 2
            self._wrapped = key, lines
        return self._wrapped[1]

    def _marked(self) -> Row:
        """Return the passage with the open blank in brackets, and filled ones set off."""
        state = self.state
        spans: Line = []
        missed = {outcome.blank.number for outcome in state.outcomes if not outcome.right}
        for piece in state.pieces:
            if piece.hidden and piece.number == state.waiting[0].number:
                spans.append((f"[{piece.text}]", _CURRENT))
            elif piece.number:
                filled: Role = "revealed" if piece.number in missed else "filled"
                spans.append((piece.text, "accent" if piece.hidden else filled))
            else:
                spans.append((piece.text, ""))
        return joined(*spans)
