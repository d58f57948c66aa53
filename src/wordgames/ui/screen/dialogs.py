"""The screens that ask for a line of text, or show a page."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from wordgames.play.pages import AGAIN, Action, Page, Question, text_of
from wordgames.ui.screen.canvas import Canvas, Scroll, padded
from wordgames.ui.screen.editor import Editor
from wordgames.ui.screen.frame import Key, Screen
from wordgames.ui.screen.inputs import Character, Input, KeyPress, character_in, key_in
from wordgames.ui.screen.rows import GAP, Block, styled

_BACK = (KeyPress("escape"), Character("q"), Character("Q"))
_LONGEST_ANSWER = 60_000
_READING_WIDTH = 78
_QUESTION_WIDTH = 60
_FAULT_ROWS = 3


class QuestionScreen(Screen):
    """A line of text to type."""

    types_question_mark = True

    def __init__(self, question: Question) -> None:
        """Start with an empty line."""
        self._question = question
        self._editor = Editor(_LONGEST_ANSWER)
        self._fault = ""

    def heading(self) -> tuple[str, str]:
        """Return the question's title."""
        return self._question.title, ""

    def keys(self) -> Sequence[Key]:
        """Return the keys of a question."""
        return [Key("Enter", "done"), Key("Esc", "back")]

    def body(self, canvas: Canvas) -> Block:
        """Return the prompt, the line being typed, and what was wrong with the last answer."""
        column = canvas.within(_QUESTION_WIDTH)
        typed = padded(self._editor.row(column.width, self._question.secret), column.width)
        fault = column.slot(styled(self._fault, "warn"), _FAULT_ROWS)
        return canvas.centre(
            [*column.wrap(styled(self._question.prompt)), *GAP, typed, *GAP, *fault]
        )

    def handle(self, message: Input) -> None:
        """Edit the line, hand it in if it passes the check, or go back."""
        key = key_in(message)
        if key == "escape" or (key == "enter" and not self._editor.text):
            self.finish()
        elif key == "enter":
            self._fault = self._question.check(self._editor.text)
            if not self._fault:
                self.finish(self._editor.text)
        else:
            self._editor.handle(message)


class ReadingScreen(Screen):
    """Lines to read, which scroll if they must, with a key for each action."""

    way_out = "back"

    def __init__(
        self, title: str, draw: Callable[[Canvas], Block], actions: Sequence[Action]
    ) -> None:
        """Take the title, what draws the lines, and the actions on offer."""
        self._title = title
        self._draw = draw
        self._actions = actions
        self._scroll = Scroll()

    def heading(self) -> tuple[str, str]:
        """Return the title."""
        return self._title, ""

    def keys(self) -> Sequence[Key]:
        """Return a key for each action, and the one that leaves."""
        keys = [Key(action.key.title(), action.label) for action in self._actions]
        return [*keys, Key("↑↓", "", "scroll, when there is more"), Key("Esc", self.way_out)]

    def body(self, canvas: Canvas) -> Block:
        """Return the lines that the scroll position shows."""
        return self._scroll.window(self._draw(canvas), canvas)

    def handle(self, message: Input) -> None:
        """Scroll, take an action, or leave."""
        key = key_in(message) or character_in(message).lower()
        if key == AGAIN or key in [action.key for action in self._actions]:
            self.finish(key)
        elif message in _BACK:
            self.finish()
        else:
            self._scroll.handle(message)


def page_screen(page: Page, actions: Sequence[Action] = ()) -> ReadingScreen:
    """Return the screen for a page, which takes its narrow form where a table will not fit."""

    @lru_cache(1)
    def draw(canvas: Canvas) -> Block:
        """Return the page's lines, wrapped and centred."""
        column = canvas.within(_READING_WIDTH)
        too_wide = any(len(text_of(spans)) > column.width for spans in page.lines)
        lines = page.narrow if too_wide and page.narrow else page.lines
        return canvas.centre(column.paragraphs(lines))

    return ReadingScreen(page.title, lambda canvas: draw(canvas._replace(now=0)), actions)
