"""Menus on the full screen: a list whose rows may have options, or a calendar's grid."""

from collections.abc import Sequence

from wordgames.play.pages import Choice, Menu, Role, with_option
from wordgames.ui.screen.canvas import Canvas, Scroll, beside, flowed, padded, width_of
from wordgames.ui.screen.frame import Key, Screen
from wordgames.ui.screen.inputs import Input, KeyPress, Pick, Wheel, character_in, key_in
from wordgames.ui.screen.motion import WIN_SECONDS, Motion, confetti
from wordgames.ui.screen.rows import GAP, Block, Row, clickable, cropped, joined, spaced_out, styled
from wordgames.ui.screen.tiles import logo

_NUMBER_KEYS = "1234567890"
_WIDTHS = (76, 92, 110)
_ABOUT_ROWS = 2
_MOST_OPTION_ROWS = 3
_LIST_STEPS = {"up": -1, "down": 1}
_PAGE_ROWS = 5


class MenuScreen(Screen):
    """Choices picked with arrows and Enter, a number key or a click."""

    def __init__(self, menu: Menu, motion: Motion, now: float) -> None:
        """Start on the menu's default. A festive menu starts its motion at that time."""
        self._menu = menu
        self._motion = motion
        values = [choice.value for choice in menu.choices]
        self._place = values.index(menu.default) if menu.default in values else 0
        if menu.festive:
            motion.start(now, WIN_SECONDS)

    def heading(self) -> tuple[str, str]:
        """Return the menu's title."""
        return self._menu.title, ""

    def keys(self) -> Sequence[Key]:
        """Return the keys that move and choose, and one for each of the menu's actions."""
        turns = bool(self._choice.options)
        enter = "play" if turns and self._menu.go else "choose"
        return [
            Key("↑↓", "move"),
            Key("←→", "change" if any(each.options for each in self._menu.choices) else ""),
            Key("Enter", enter),
            Key("0-9", "", "choose by number"),
            *(Key(action.key.title(), action.label) for action in self._menu.actions),
            Key("Esc", self._menu.way_out),
        ]

    def next_frame_in(self, now: float) -> float | None:
        """Return the wait for the next frame of a celebration."""
        return self._motion.next_frame_in(now)

    def body(self, canvas: Canvas) -> Block:
        """Return the choices with what stands around them, under as large a logo as there is room for."""
        column, menu = canvas.within(_WIDTHS[canvas.step]), self._menu
        above, below = (
            canvas.centre_each(column.paragraphs(part)) for part in (menu.above, menu.below)
        )
        about = canvas.centre_each(self._about(column))
        entries = self._entries(column, inline=not canvas.narrow)
        rows = [row for entry in entries for row in (*entry, *GAP * min(1, canvas.step))]
        block = [*above, *(GAP if above else []), *canvas.centre(rows), *GAP, *about, *below]
        if len(block) > canvas.height:
            return self._cramped(canvas, above)
        title = self._title(canvas._replace(height=canvas.height - len(block) - 1), canvas.step)
        return title + GAP + block if title else block

    def handle(self, message: Input) -> None:
        """Move, change an option, choose, take an action or leave."""
        key, typed = key_in(message), character_in(message).lower()
        if isinstance(message, Pick):
            self._pick(message)
        elif key == "enter" or typed == " ":
            self._choose(self._choice)
        elif typed in [action.key for action in self._menu.actions]:
            self.finish(typed)
        elif key == "escape" or typed == "q":
            self.finish()
        elif typed:
            self._press_number(typed)
        else:
            self._move(message)

    @property
    def _choice(self) -> Choice:
        """Return the choice under the cursor."""
        return self._menu.choices[self._place]

    def _move(self, message: Input) -> None:
        """Move the cursor, or turn its choice to the next option."""
        key, count = key_in(message), len(self._menu.choices)
        if isinstance(message, Wheel):
            self._place = max(0, min(count - 1, self._place + message.step))
        elif key in ("pageup", "pagedown"):
            step = _PAGE_ROWS if key == "pagedown" else -_PAGE_ROWS
            self._place = max(0, min(count - 1, self._place + step))
        elif key in _LIST_STEPS:
            self._place = (self._place + _LIST_STEPS[key]) % count
        elif key in ("left", "right") and self._choice.options:
            self._turn(self._choice, self._choice.place + (1 if key == "right" else -1))

    def _press_number(self, typed: str) -> None:
        """Choose the row with that number, or turn it to its next option."""
        numbered = dict(zip(_NUMBER_KEYS, self._menu.choices, strict=False))
        if (choice := numbered.get(typed)) and choice.options:
            self._turn(choice, choice.place + 1)
        elif choice:
            self._choose(choice)

    def _pick(self, pick: Pick) -> None:
        """Act on a click, which may be from a frame of the screen before."""
        if pick.place >= len(self._menu.choices) or pick.area not in ("choice", "option"):
            return
        self._place = pick.place
        if not self._choice.options:
            self._choose(self._choice)
        elif pick.area == "option":
            self._turn(self._choice, pick.option)

    def _choose(self, choice: Choice) -> None:
        """Finish with the choice. One with options starts the game if there is one, else turns."""
        if choice.options and not self._menu.go:
            self._turn(choice, choice.place + 1)
        else:
            self.finish(self._menu.go if choice.options else choice.value)

    def _turn(self, choice: Choice, option: int) -> None:
        """Finish with the choice set to the option of that number, counted round and round."""
        self.finish(with_option(choice, choice.options[option % len(choice.options)]))

    def _title(self, room: Canvas, step: int) -> Block:
        """Return the logo in the room that is left, between sparks if the menu is festive."""
        progress = self._motion.progress(room.now)
        if not self._menu.festive:
            return logo(self._menu.logo, room, step)
        sparks = room.centre([confetti(room.within(_WIDTHS[step]), progress, "day")])
        tiles = logo(self._menu.logo, room._replace(height=room.height - 1), step, progress)
        return (sparks + tiles)[: max(0, room.height)]

    def _about(self, column: Canvas) -> Block:
        """Return the rows that explain the choice under the cursor; none if no choice has any."""
        if not any(choice.about or choice.options for choice in self._menu.choices):
            return []
        return column.slot(styled(self._choice.explanation, "note"), _ABOUT_ROWS)

    def _cramped(self, canvas: Canvas, above: Block) -> Block:
        """Return the choices around the cursor, one row each, with what else there is room for."""
        rows = canvas.centre([row for entry in self._entries(canvas, False) for row in entry])
        about = canvas.centre_each(self._about(canvas))
        room = canvas._replace(height=canvas.height - len(about))
        shown = Scroll(self._place - room.height // 2).window(rows, room)
        return [row for row in above if row][: room.height - len(shown)] + shown + about

    def _entries(self, column: Canvas, inline: bool) -> list[Block]:
        """Return each choice's rows. If `inline`, all of its options show where they fit."""
        labels = min(
            column.width // 2, width_of([styled(each.label) for each in self._menu.choices])
        )
        entries = []
        for place, choice in enumerate(self._menu.choices):
            start = self._label(place, labels)
            room = column.width - start.width
            rest = flowed(_option_chips(choice, place), room, 0) if inline else []
            if not 0 < len(rest) <= _MOST_OPTION_ROWS:
                rest = [cropped(self._note(place), room, ellipsis=True)]
            entries.append(beside([start], rest, start.width))
        return entries

    def _label(self, place: int, width: int) -> Row:
        """Return the cursor, the number and the label of a choice, in that many columns."""
        chosen = place == self._place
        label = padded(
            cropped(styled(self._menu.choices[place].label), width, ellipsis=True), width
        )
        row = joined(
            ("▸" if chosen else " ", "accent"),
            (f" {_NUMBER_KEYS[place : place + 1] or ' '} ", "muted"),
            (f" {label.plain} ", "accent-fill" if chosen else "strong"),
            " ",
        )
        return clickable(row, Pick("choice", place))

    def _note(self, place: int) -> Row:
        """Return a choice's note, or its option between arrows that turn it."""
        choice = self._menu.choices[place]
        role: Role = choice.role or ("" if place == self._place else "muted")
        if not choice.options:
            return styled(choice.note and f" {choice.note}", role, Pick("choice", place))
        earlier, later = (Pick("option", place, choice.place + step) for step in (-1, 1))
        label = styled(choice.options[choice.place].label, "strong", later)
        return joined(styled("◂ ", "accent", earlier), label, styled(" ▸", "accent", later))


class GridScreen(MenuScreen):
    """The same choices as the cells of a calendar."""

    def keys(self) -> Sequence[Key]:
        """Return the keys of a menu, with arrows in all four directions."""
        usual = super().keys()
        others = [key for key in usual if key.name not in ("↑↓", "←→", "0-9")]
        return [Key("←→↑↓", "move"), *others]

    def body(self, canvas: Canvas) -> Block:
        """Return the weeks under their headings, and what the day under the cursor holds."""
        headings, blanks = self._menu.grid
        cells = [self._cell(place) for place in range(len(self._menu.choices))]
        cells = [styled(" " * cells[0].width)] * blanks + cells
        head = [styled(f" {name}".ljust(cells[0].width), "muted") for name in headings]
        gap = 0 if canvas.narrow else 1 + canvas.step
        starts = range(0, len(cells), len(headings))
        weeks = [spaced_out(cells[start : start + len(headings)], gap) for start in starts]
        about = canvas.centre_each(canvas.slot(styled(self._choice.about, "note"), 1))
        airy = [row for week in weeks for row in (*GAP, week)]
        below = canvas.centre_each(canvas.paragraphs(self._menu.below))
        return canvas.first_fitting(
            canvas.centre([spaced_out(head, gap), *rows]) + ending
            for rows, ending in ((airy, GAP + about + GAP + below), (weeks, about))
        )

    def _cell(self, place: int) -> Row:
        """Return a day's number and mark, in brackets if it is under the cursor."""
        choice = self._menu.choices[place]
        text = f"{choice.label:>2}{choice.note}"
        if place == self._place:
            return styled(f"[{text}]", "accent-fill", Pick("choice", place))
        return styled(f" {text} ", choice.role, Pick("choice", place))

    def _move(self, message: Input) -> None:
        """Move by a day or a week."""
        week = len(self._menu.grid[0])
        steps: dict[Input, int] = {KeyPress("left"): -1, KeyPress("right"): 1}
        steps |= {KeyPress("up"): -week, KeyPress("down"): week, Wheel(-1): -week, Wheel(1): week}
        self._place = max(0, min(len(self._menu.choices) - 1, self._place + steps.get(message, 0)))

    def _press_number(self, typed: str) -> None:
        """Do nothing: days are not chosen by number."""


def _option_chips(choice: Choice, place: int) -> list[Row]:
    """Return every option of a choice, the one in force in brackets."""
    return [
        styled(f"[{option.label}]", "good-fill", Pick("option", place, number))
        if number == choice.place
        else styled(f" {option.label} ", "", Pick("option", place, number))
        for number, option in enumerate(choice.options)
    ]
