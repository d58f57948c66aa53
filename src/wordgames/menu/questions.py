"""Questions that several parts of the menu ask."""

import os
import re

from wordgames.play.pages import Choice, Menu, Page, Prompter, Question, line


def ask_path(prompter: Prompter, title: str, prompt: str) -> str | None:
    """Return a path, with ~ and the quotes or backslashes of a dropped file resolved; or None."""
    typed = prompter.ask(Question(title, prompt))
    if not typed:
        return None
    path = os.path.expanduser(typed.strip().strip("'\""))
    return path if os.name == "nt" or os.path.exists(path) else re.sub(r"\\(.)", r"\1", path)


def confirm(prompter: Prompter, question: str, action: str) -> bool:
    """Return whether the player chooses the action over keeping things as they are."""
    menu = Menu(question, [Choice("no", "No, keep them"), Choice("yes", action)], "no")
    return prompter.choose(menu) == "yes"


def tell(prompter: Prompter, title: str, *sentences: str) -> None:
    """Show the sentences on a page."""
    prompter.show(Page(title, [line(sentence) for sentence in sentences]))
