"""A line of text being typed."""

from rich.cells import cell_len

from wordgames.engine.letters import cells
from wordgames.play.pages import Role
from wordgames.ui.screen.inputs import Input, KeyName, key_in, text_in
from wordgames.ui.screen.rows import Row, cropped, joined

_PROMPT = "› "


class Editor:
    """The text before and after the cursor, in whole characters as a reader sees them."""

    def __init__(self, longest: int) -> None:
        """Take the most characters that the line may hold."""
        self._longest = longest
        self._before = ""
        self._after = ""
        # While the line is selected, typing replaces it and any other key keeps it for mending.
        self.selected = False

    @property
    def text(self) -> str:
        """Return the whole line."""
        return self._before + self._after

    def clear(self) -> None:
        """Empty the line."""
        self._before, self._after, self.selected = "", "", False

    def handle(self, message: Input) -> None:
        """Type, paste, delete or move as the key says; ignore any other key."""
        key = key_in(message)
        typed = text_in(message)
        if typed and self.selected:
            self.clear()
        self.selected = self.selected and not (typed or key)
        self._before += typed[: self._longest - len(self.text)]
        if key:
            self._edit(key)

    def _edit(self, key: KeyName) -> None:
        """Delete or move, if that is what the key does."""
        before, after = cells(self._before), cells(self._after)
        earlier_words, space, _ = self._before.rstrip().rpartition(" ")
        outcomes: dict[KeyName, tuple[tuple[str, ...], tuple[str, ...]]] = {
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ((), before + after),
            "end": (before + after, ()),
            "c-u": ((), after),
            "c-w": (cells(earlier_words + space), after),
        }
        self._before, self._after = map("".join, outcomes.get(key, (before, after)))

    def row(self, width: int, secret: bool = False) -> Row:
        """Return the line with its cursor, scrolled to fit the width; if secret, as dots."""
        before, after = list(cells(self._before[-width:])), list(cells(self._after[:width]))
        if secret:
            before, after = ["•"] * len(before), ["•"] * len(after)
        under, *rest = after or ["_"]
        while before and cell_len(_PROMPT + "".join(before) + under) > width:
            del before[0]
        role: Role = "cursor" if after else "accent"
        ink: Role = "cursor" if self.selected else "strong"
        row = joined((_PROMPT, "accent"), ("".join(before), ink), (under, role))
        return cropped(joined(row, ("".join(rest), ink)), width)

    def in_place(self, least_width: int) -> Row:
        """Return the whole line as a field within other text, at least that wide."""
        ink: Role = "warn-fill" if self.selected else "accent-fill"
        under, *rest = cells(self._after) or [""]
        filler = "_" * max(0 if under else 1, least_width - cell_len(self.text))
        return joined(
            (f"[{self._before}", ink), (under, "cursor"), (f"{''.join(rest)}{filler}]", ink)
        )

    def offer(self, text: str) -> None:
        """Put the text in the line, selected."""
        self._before, self._after, self.selected = text, "", True
