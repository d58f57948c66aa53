"""Hangman on the full screen."""

from collections.abc import Iterator, Sequence

from wordgames.engine.hangman.rules import State, next_hint
from wordgames.engine.hangman.score import HINT_PRICES
from wordgames.engine.letters import ALPHABET, as_letter, cells, fold
from wordgames.games.hangman import widgets
from wordgames.games.hangman.narrator import HangmanNarrator
from wordgames.play.runner import Runner
from wordgames.ui.screen.canvas import Canvas
from wordgames.ui.screen.frame import Key
from wordgames.ui.screen.inputs import Input, KeyName, character_in, key_in, may_be_pasted
from wordgames.ui.screen.rows import GAP, Block, Row, joined, styled
from wordgames.ui.screen.view import View

_ARROWS: dict[KeyName, int] = {
    "left": -1,
    "right": 1,
    "up": -widgets.KEYS_PER_ROW,
    "down": widgets.KEYS_PER_ROW,
}
_CLUE_ROWS = 3


class HangmanView(View[State]):
    """The picture, the word, the lives and a keyboard."""

    narrator: HangmanNarrator

    def __init__(self, runner: Runner[State]) -> None:
        """Start with no key selected, so that a stray Enter guesses nothing."""
        super().__init__(runner)
        self._selected = ""

    def gauge(self) -> Row:
        """Return the score: while playing, what a win would earn before the time bonus."""
        if self.state.over:
            return super().gauge()
        stake = self.state.tally._replace(time_bonus=0).total
        return joined(("Score ", "muted"), (str(stake), "strong"), (" if you win", "muted"))

    def keys(self) -> Sequence[Key]:
        """Return hangman's keys, with the price of the hint on offer."""
        hint = next_hint(self.state)
        offer = [Key("Tab", f"{hint} -{HINT_PRICES[hint]}", "buy a hint")] if hint else []
        pick = "choose a letter on the keyboard; Enter guesses it"
        if self._selected or not self.player.settings.letter_keys:
            guess = [Key("←→", "pick", pick), Key("Enter", "guess")]
        else:
            guess = [Key("A-Z", "guess"), Key("←→", "pick", pick)]
        return [*guess, *offer, Key("^N", "give up")]

    def handle(self, message: Input) -> None:
        """Guess, move on the keyboard, buy a hint or give up."""
        key = key_in(message)
        if may_be_pasted(message):
            self.notice = "Pasted text is not guessed."
        elif key in _ARROWS:
            known = self._selected and self._selected in ALPHABET
            place = ALPHABET.index(self._selected) + _ARROWS[key] if known else 0
            self._selected = ALPHABET[place % len(ALPHABET)]
        elif key == "enter" and self._selected:
            self.runner.move("guess", self._selected)
        elif key in ("tab", "c-n"):
            self.runner.move("hint" if key == "tab" else "next")
        elif character_in(message):
            self._type(character_in(message))

    def body(self, canvas: Canvas) -> Block:
        """Return the richest layout that fits."""
        return canvas.first_fitting(self._layouts(canvas))

    def ending(self, canvas: Canvas) -> Block:
        """Return the picture beside the word, its meaning and the sum."""
        state, narrator = self.state, self.narrator
        panel = widgets.panel_of(canvas)
        word = widgets.word_rows(cells(state.answer), panel.width, state.shown)
        verdict = panel.paragraphs([narrator.verdict(state)])
        about, sums = (
            panel.paragraphs(narrator.about(state)),
            panel.paragraphs(narrator.sums(state)),
        )
        if canvas.narrow:
            pictured = widgets.stage(self.player, self.state, canvas, verdict + about + sums)
            return canvas.first_fitting([pictured, canvas.paragraphs(narrator.ending(state))])
        told = [*word, *GAP, *verdict, *about, *(GAP + sums if sums else [])]
        stage = widgets.stage(self.player, self.state, canvas, told)
        return canvas.first_fitting([canvas.logo(narrator.title()) + stage, stage])

    def _type(self, key: str) -> None:
        """Guess a typed character, or only select it if letter keys are turned off."""
        direct = self.player.settings.letter_keys or not as_letter(key)
        self._selected = "" if direct else as_letter(key)
        if direct:
            self.runner.move("guess", key)

    def _layouts(self, canvas: Canvas) -> Iterator[Block]:
        """Yield layouts that give up the logo, then the keyboard, then the picture."""
        state, panel = self.state, widgets.panel_of(canvas)
        message = canvas.centre(canvas.slot(self._message(), 1))
        if not canvas.narrow:
            keys = widgets.keyboard_rows(state.guessed, state.missed, self._selected)
            if not fold(state.answer + state.missed).isascii():
                # Another script's letters are not on the keyboard.
                keys = canvas.wrap(self._misses_and_cursor())
            stage = widgets.stage(self.player, state, canvas, self._panel(panel))
            full = [*stage, *GAP, *message, *GAP, *canvas.centre(keys)]
            yield canvas.logo(self.narrator.title()) + full
            yield full
        if len(widgets.word_rows(state.shown, panel.width)) == 1 and not state.clue:
            yield (
                widgets.stage(self.player, self.state, canvas, self._panel(panel, brief=True))
                + message
            )
        yield self._bare(canvas) + message

    def _message(self) -> Row:
        """Return the answer to the last key. A bought meaning has its own place."""
        if self.runner.event.detail == "meaning" and not self.notice:
            return styled("You bought its meaning.", "special")
        return self.message()

    def _panel(self, panel: Canvas, brief: bool = False) -> Block:
        """Return the category, word and lives, then the clue or, if `brief`, the misses."""
        state = self.state
        rows = [self._category(), *GAP, *widgets.word_rows(state.shown, panel.width), *GAP]
        rows.append(widgets.lives_row(state.lives, state.puzzle.lives))
        if brief:
            return rows + panel.wrap(self._misses_and_cursor())
        clue = panel.wrap(styled(state.clue, "note"))
        return rows + (GAP + clue if len(clue) < _CLUE_ROWS else clue)

    def _bare(self, canvas: Canvas) -> Block:
        """Return the word, lives, misses and as much of the clue as leaves room for a message."""
        state = self.state
        word = widgets.word_rows(state.shown, canvas.width)
        rows = [*word, widgets.lives_row(state.lives, state.puzzle.lives)]
        rows += canvas.wrap(self._misses_and_cursor())
        clue = styled(state.clue, "note") if state.clue else self._category()
        room = max(1, min(len(canvas.wrap(clue)) + 1, canvas.height - len(rows) - 1))
        return canvas.centre_each(rows + canvas.slot(clue, room))

    def _category(self) -> Row:
        """Return the line that names the category."""
        return joined(("Category ", "muted"), (self.state.puzzle.category or "any", "strong"))

    def _misses_and_cursor(self) -> Row:
        """Return what stands in for the keyboard: the selected key and the misses."""
        state, misses = self.state, widgets.missed_text(self.state.missed)
        if not self._selected:
            return misses
        cursor = widgets.key_cap(self._selected, state.guessed, state.missed, selected=True)
        return joined(cursor, " ", misses)
