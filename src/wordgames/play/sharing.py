"""A round as a few lines to pass on, which give nothing away."""

from wordgames.play.pages import Page, line
from wordgames.play.player import Player
from wordgames.play.rules import State
from wordgames.play.runner import Runner

_SQUARES = str.maketrans({"+": "🟩", "x": "🟥", "~": "🟨", "?": "🟨", ".": "⬜"})
_MOST_MARKS = 40
_LONGEST_POST = 279


def drawn_marks(marks: str, plain: bool) -> str:
    """Return a recap's marks as coloured squares or, if `plain`, as they are between brackets."""
    return f"[{marks[:_MOST_MARKS]}]" if plain else marks[:_MOST_MARKS].translate(_SQUARES)


def wants_plain_marks(player: Player) -> bool:
    """Return whether squares would be unreadable to the player."""
    return player.settings.ascii_only or player.settings.screen_reader


def code_of(runner: Runner[State]) -> str:
    """Return the challenge code of a finished round, or "" if it has none."""
    from wordgames.engine.codes import encode

    fields = runner.game.saved.to_code(runner.state)
    return encode(fields) if fields else ""


def share_lines(runner: Runner[State]) -> list[str]:
    """Return the `share` of a finished round's JSON: plain lines that end with its code, if any."""
    return [_heading(runner), *runner.game.narrator.share(runner.state), *_challenge(runner)]


def share_page(runner: Runner[State]) -> Page:
    """Return the page that copies the round. A code too long for a post is copied only as a challenge."""
    recap = runner.game.narrator.recap(runner.state)
    marks = drawn_marks(recap.marks, wants_plain_marks(runner.player))
    lines = [_heading(runner), recap.note, marks]
    if len("\n".join(lines + _challenge(runner))) <= _LONGEST_POST:
        lines += _challenge(runner)
    return copying_page("Share", lines)


def challenge_page(runner: Runner[State]) -> Page:
    """Return the page that copies the command with which a friend plays the same puzzle."""
    if lines := _challenge(runner):
        return copying_page("Challenge a friend", lines)
    return Page("Challenge a friend", [line("This round has no code.")])


def copying_page(title: str, lines: list[str]) -> Page:
    """Return the page that shows the lines and puts them on the clipboard."""
    return Page(title, [line(text) for text in lines], to_copy="\n".join(lines))


def _heading(runner: Runner[State]) -> str:
    """Return the line that names the game and the occasion."""
    parts = ["wordgames", runner.game.narrator.title().lower(), runner.ticket.occasion.lower()]
    return " ".join(filter(None, parts))


def _challenge(runner: Runner[State]) -> list[str]:
    """Return the command that plays the round's puzzle, as one line or none."""
    return [f"wordgames play {code}"] if (code := code_of(runner)) else []
