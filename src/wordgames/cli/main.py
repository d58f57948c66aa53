"""The wordgames command: the menu, and the group that holds every other command."""

import click

from wordgames import __version__
from wordgames.cli.base import Group, examples
from wordgames.cli.session import open_session

_EXAMPLES = ("", "hangman", "blender --letters 6", "quiz --level hard", "quiz my-notes.md")
# In the order of the help.
_COMMANDS = (
    *("hangman", "blender", "quiz", "review", "daily", "play", "resume"),
    *("stats", "config", "define", "solve", "words", "deck", "worksheet", "credits"),
)


def _import_game(name: str) -> None:
    """Import the module of the command of that name, if it is one that plays."""
    match name:
        case "hangman":
            import wordgames.cli.hangman
        case "blender":
            import wordgames.cli.blender
        case "quiz" | "review":
            import wordgames.cli.quiz
        case "daily" | "play" | "resume":
            import wordgames.cli.rounds  # noqa: F401


def _import_tool(name: str) -> None:
    """Import the module of the command of that name, if it is one that does not play."""
    match name:
        case "stats" | "config" | "define" | "credits":
            import wordgames.cli.reports
        case "solve":
            import wordgames.cli.solve
        case "words":
            import wordgames.cli.words
        case "deck":
            import wordgames.cli.decks
        case "worksheet":
            import wordgames.cli.worksheet  # noqa: F401


class LazyGroup(Group):
    """Imports a command's module only when that command is wanted."""

    group_class = Group

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Return the command of that name, or None. Its module adds it to `cli` on import."""
        _import_game(cmd_name)
        _import_tool(cmd_name)
        return super().get_command(ctx, cmd_name)


@click.group(
    "wordgames",
    cls=LazyGroup,
    # Stand-ins until the real ones load, from which click lists names and suggests one for a slip.
    commands={name: click.Command(name) for name in _COMMANDS},
    epilog=examples(*_EXAMPLES),
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="wordgames")
@click.pass_context
def cli(context: click.Context) -> None:
    """Hangman, a word blender and a study quiz. With no command, the menu opens."""
    if context.invoked_subcommand:
        return
    from wordgames.ui.streams import at_terminal

    if not at_terminal():
        click.echo(context.get_help())
        return
    from wordgames.menu.main import run_menu

    with open_session({}) as session:
        run_menu(session.player, session.front)
