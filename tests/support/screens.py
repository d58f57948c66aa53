"""Draw screens and send them messages, without a terminal."""

from wordgames.games.registry import game_maker, view_of
from wordgames.play.series import deal_round
from wordgames.ui.screen.canvas import Canvas, width_of
from wordgames.ui.screen.frame import framed
from wordgames.ui.screen.inputs import Character, KeyPress
from wordgames.ui.screen.rounds import RoundScreen

LONG_AFTER = 10**12


def dealt(player, kind, **options):
    """Return the view of a fresh round, and its screen with the clock running."""
    game = game_maker(kind)(player)
    game.sitting.restore(options)
    view = view_of(deal_round(game, None))
    screen = RoundScreen(view, at_once=True)
    screen.set_visible(True)
    return view, screen


def press(screen, *keys):
    for key in keys:
        screen.handle(Character(key) if len(key) == 1 else KeyPress(key))


def frame(screen, size, now=LONG_AFTER, ascii_only=False):
    rows = framed(screen, Canvas(*size, ascii_only, now), "")
    assert len(rows) == size[1]
    assert width_of(rows) <= size[0]
    return rows


def drawn(screen, size, **options):
    return "\n".join(row.plain for row in frame(screen, size, **options))


def targets(screen, size):
    return {part.target for row in frame(screen, size) for part in row.stretches} - {None}
