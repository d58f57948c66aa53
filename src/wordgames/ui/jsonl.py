"""The JSON front end: one object at the start of a round, and one for each line of input."""

from collections.abc import Sequence

from wordgames.engine.moves import Event
from wordgames.errors import UsageError
from wordgames.play.pages import AGAIN, Action, Menu, Page, Question, text_of
from wordgames.play.rules import State
from wordgames.play.runner import Runner
from wordgames.play.sharing import code_of, share_lines
from wordgames.ui.linewise import LinewiseFront, sentence_for
from wordgames.ui.streams import read_line, say_json


class JsonFront(LinewiseFront):
    """Plays for a program, and so asks nothing."""

    def read(self, runner: Runner[State]) -> str | None:
        """Return the next line, or None at the end of input."""
        return read_line()

    def report(self, runner: Runner[State], event: Event) -> None:
        """Write the object for an event."""
        game, state = runner.game, runner.state
        report: dict[str, object] = {
            "game": game.sitting.name,
            "event": event.kind,
            "score": state.score,
            "won": state.won,
            "over": state.over,
            **game.narrator.fields(state),
            "language": game.narrator.language(state),
            "time_left": runner.seconds_left,
            "message": sentence_for(runner, event),
        }
        if event.kind == "pause":
            report |= game.narrator.paused_fields
        if state.over:
            report |= {"code": code_of(runner) or None, "share": share_lines(runner)}
        say_json(report)

    def conclude(
        self, runner: Runner[State], actions: Sequence[Action], skip_prompt: bool
    ) -> str | None:
        """Return AGAIN: the number of rounds is settled beforehand."""
        return AGAIN

    def choose(self, menu: Menu) -> str | None:
        """Return the menu's default."""
        return menu.default

    def ask(self, question: Question) -> str | None:
        """Return the next line, unprompted; raise UsageError if it fails the question's check."""
        answer = read_line()
        if answer is not None and (fault := question.check(answer)):
            raise UsageError(fault)
        return answer

    def show(self, page: Page, actions: Sequence[Action] = ()) -> str | None:
        """Write the page, which says why there is no round, as an ending; return None."""
        ending = {
            "game": page.game,
            "event": "end",
            "score": 0,
            "won": False,
            "over": True,
        }
        say_json(ending | {"message": "\n".join(map(text_of, page.lines))})
        return None
