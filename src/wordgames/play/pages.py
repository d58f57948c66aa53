"""What a game can put before the player besides a round, in terms any front end can show."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol

# What a stretch of text is for. The theme gives each its look.
Role = Literal[
    "", "strong", "accent", "good", "bad", "warn", "special", "muted", "note",
    "chosen", "cursor", "cheer", "filled", "revealed", "logo1", "logo2", "logo3", "logo4", "logo5",
]  # fmt: skip
Span = tuple[str, Role]
Line = list[Span]

AGAIN = "enter"


def line(text: str = "", role: Role = "") -> Line:
    """Return a line that is all in one role."""
    return [(text, role)]


def text_of(spans: Line) -> str:
    """Return the line's text without its roles."""
    return "".join(text for text, _ in spans)


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return the number with its noun, as in "1 life" and "2 lives"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


class Action(NamedTuple):
    """Something a key does on a page. The key is a letter, or AGAIN."""

    key: str
    label: str


class Page(NamedTuple):
    """Lines to read. A table also has a `spoken` form for screen readers, and a `narrow` one."""

    title: str
    lines: Sequence[Line]
    spoken: Sequence[str] = ()
    narrow: Sequence[Line] = ()
    # The game that this page stands in for, when it says why there is no round.
    game: str = ""


class Choice(NamedTuple):
    """An entry of a menu. `adjust`, given -1 or 1, changes it in place and returns its new note."""

    value: str
    label: str
    note: str = ""
    adjust: Callable[[int], str] | None = None


class Menu(NamedTuple):
    """Choices under a title, with the value to start on and perhaps a word to draw as a logo."""

    title: str
    choices: Sequence[Choice]
    default: str = ""
    logo: str = ""


class Question(NamedTuple):
    """A line of text to ask for. `check` returns what is wrong with an answer, or ""."""

    title: str
    prompt: str
    check: Callable[[str], str] = lambda _: ""
    secret: bool = False


class Prompter(Protocol):
    """The part of a front end that asks and shows. Backing out gives None."""

    def choose(self, menu: Menu) -> str | None:
        """Return the value of the choice made."""

    def ask(self, question: Question) -> str | None:
        """Return an answer that passes the question's check."""

    def show(self, page: Page, actions: Sequence[Action] = ()) -> str | None:
        """Show the page, and return the key of the action taken on it."""
