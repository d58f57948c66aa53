"""A word's definition, as a page."""

from wordgames.content.definitions import define
from wordgames.engine.letters import fold
from wordgames.engine.text import one_line
from wordgames.play.pages import Page, Prompter, Question, line


def definition_page(typed: str) -> Page:
    """Return the page that defines the word, or says that it cannot."""
    word, definition = one_line(typed), define(fold(typed))
    if not definition.senses:
        return Page("Definition", [line(f"There is no definition of {word!r} in the dictionary.")])
    heading = line(f"{word}, a form of {definition.base}" if definition.base else word, "accent")
    senses = [line(f"{number}. {sense}") for number, sense in enumerate(definition.senses, 1)]
    if definition.example:
        senses.insert(1, line(f'   "{definition.example}"', "note"))
    return Page("Definition", [heading, *senses])


def look_up(prompter: Prompter) -> None:
    """Ask for a word and show its definition."""
    if word := prompter.ask(Question("Definition", "Which word")):
        prompter.show(definition_page(word))
