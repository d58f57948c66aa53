"""The wordgames command: the menu, and the group that holds every other command."""

import click

from wordgames import __version__
from wordgames.cli.base import Group, examples
from wordgames.cli.session import open_session

_EXAMPLES = ("", "hangman", "blender --letters 6", "quiz --level hard", "quiz my-notes.md")
# In the order of the help.
_COMMANDS = (
    *("hangman", "blender", "quiz", "review", "daily", "play", "resume"),
    *("stats", "config", "define", "solve", "words", "deck", "credits"),
)


class LazyGroup(Group):
    """Imports a command's module only when that command is wanted."""

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Return the command of that name, or None."""
        return next((each for each in _module_commands(cmd_name) if each.name == cmd_name), None)


def _module_commands(name: str) -> list[click.Command]:
    """Return the commands of the module in which one of that name would be."""
    if name == "hangman":
        from wordgames.cli.hangman import COMMANDS
    elif name == "blender":
        from wordgames.cli.blender import COMMANDS
    elif name in ("quiz", "review"):
        from wordgames.cli.quiz import COMMANDS
    elif name in ("daily", "play", "resume"):
        from wordgames.cli.rounds import COMMANDS
    elif name == "solve":
        from wordgames.cli.solve import COMMANDS
    elif name == "words":
        from wordgames.cli.words import COMMANDS
    elif name == "deck":
        from wordgames.cli.decks import COMMANDS
    else:
        from wordgames.cli.reports import COMMANDS
    return COMMANDS


@click.group(
    "wordgames",
    cls=LazyGroup,
    # Stand-ins, from which click lists the names and suggests one for a slip.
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
