"""The screens around a round: menus, questions and pages."""

from collections.abc import Callable, Sequence

from wordgames.play.pages import AGAIN, Action, Choice, Menu, Page, Question, text_of
from wordgames.ui.screen.canvas import Canvas, Scroll, padded, width_of
from wordgames.ui.screen.editor import Editor
from wordgames.ui.screen.frame import Key, Screen
from wordgames.ui.screen.inputs import Character, Input, KeyPress, character_in, key_in
from wordgames.ui.screen.rows import GAP, Block, Row, cropped, joined, styled

_NUMBER_KEYS = "1234567890"
_BACK = (KeyPress("escape"), Character("q"), Character("Q"))
_LONGEST_ANSWER = 60_000
_READING_WIDTH = 78
_QUESTION_WIDTH = 60
_FAULT_ROWS = 3
_NOTE_WIDTH = 13


class MenuScreen(Screen):
    """Choices picked with arrows and Enter, or with a number key."""

    def __init__(self, menu: Menu) -> None:
        """Start on the menu's default."""
        self._menu = menu
        self._choices = list(menu.choices)
        values = [choice.value for choice in menu.choices]
        self._place = values.index(menu.default) if menu.default in values else 0

    def heading(self) -> tuple[str, str]:
        """Return the menu's title."""
        return self._menu.title, ""

    def keys(self) -> Sequence[Key]:
        """Return the keys of a menu."""
        change = [Key("←→", "change")] if self._choices[self._place].adjust else []
        used = sorted(_NUMBER_KEYS[: len(self._choices)])
        numbers = Key(f"{used[0]}-{used[-1]}", "pick")
        return [Key("↑↓", "move"), *change, Key("Enter", "choose"), numbers, Key("Esc", "leave")]

    def body(self, canvas: Canvas) -> Block:
        """Return the choices around the cursor, under the logo if there is room."""
        labels = width_of([styled(choice.label) for choice in self._choices])
        rows = [self._row(place, labels, canvas.width) for place in range(len(self._choices))]
        shown = Scroll(self._place - canvas.height // 2).window(canvas.centre(rows), canvas)
        return canvas.first_fitting([canvas.logo(self._menu.logo) + shown, shown])

    def handle(self, message: Input) -> None:
        """Move, change, choose or leave."""
        key = key_in(message)
        choice = self._choices[self._place]
        numbered = dict(zip(_NUMBER_KEYS, self._choices, strict=False))
        if key in ("up", "down"):
            self._place = (self._place + (1 if key == "down" else -1)) % len(self._choices)
        elif key in ("left", "right") and choice.adjust:
            note = choice.adjust(1 if key == "right" else -1)
            self._choices[self._place] = choice._replace(note=note)
        elif key == "enter" or character_in(message) in (" ", *numbered):
            self.finish(numbered.get(character_in(message), choice).value)
        elif message in _BACK:
            self.finish()

    def _row(self, place: int, labels: int, width: int) -> Row:
        """Return one choice's row, its label padded to `labels` columns and cut to the width."""
        choice, chosen = self._choices[place], place == self._place
        row = joined(
            ("▸" if chosen else " ", "accent"),
            (f" {_NUMBER_KEYS[place : place + 1] or ' '} ", "muted"),
            (f" {padded(styled(choice.label), labels).plain} ", "chosen" if chosen else ""),
            (_note(choice, chosen), "strong" if chosen else "muted"),
        )
        return cropped(row, width, ellipsis=len(row.plain.rstrip()) > width)


def _note(choice: Choice, chosen: bool) -> str:
    """Return a choice's note, between arrows if they would change it; its width never jumps."""
    if not choice.adjust:
        return f"   {choice.note}" if choice.note else ""
    return (f" ◂ {choice.note} ▸" if chosen else f"   {choice.note}").ljust(_NOTE_WIDTH)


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
        self._drawn: tuple[Canvas, Block] | None = None

    def heading(self) -> tuple[str, str]:
        """Return the title."""
        return self._title, ""

    def keys(self) -> Sequence[Key]:
        """Return a key for each action, and the one that leaves."""
        keys = [Key(action.key.title(), action.label) for action in self._actions]
        return [*keys, Key("↑↓", "", "scroll, when there is more"), Key("Esc", self.way_out)]

    def body(self, canvas: Canvas) -> Block:
        """Return the lines that the scroll position shows."""
        if self._drawn is None or self._drawn[0] != canvas._replace(now=0):
            self._drawn = canvas._replace(now=0), self._draw(canvas)
        return self._scroll.window(self._drawn[1], canvas)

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

    def draw(canvas: Canvas) -> Block:
        """Return the page's lines, wrapped and centred."""
        column = canvas.within(_READING_WIDTH)
        too_wide = any(len(text_of(spans)) > column.width for spans in page.lines)
        lines = page.narrow if too_wide and page.narrow else page.lines
        return canvas.centre(column.paragraphs(lines))

    return ReadingScreen(page.title, draw, actions)
