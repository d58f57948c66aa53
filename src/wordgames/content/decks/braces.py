"""Our own blanks: `{{answer|another answer::hint}}`, with backslash escapes."""

import re
from functools import partial

from wordgames.content.decks.cloze import CLOZE_START
from wordgames.content.decks.literal import hidden, shown
from wordgames.content.decks.marks import CLOSE, HINT, OPEN, OTHER
from wordgames.content.decks.model import CardError, at_line
from wordgames.content.decks.spacing import single_spaced

# A blank's body stops at the next "{{", so a forgotten "}}" is found where it was forgotten.
_TOKEN = re.compile(
    rf"{OPEN}[^{CLOSE}]*|{CLOZE_START.pattern}"
    r"|\\(?P<escaped>[{}]|\\(?=\{))"
    rf"|\{{\{{(?!\{{)(?P<body>(?:[^\\{{}}{OPEN}]+|\\[^{OPEN}]|\{{(?!\{{)|\}}(?!\}}))*)"
    r"(?P<end>\}\})?"
)
_ESCAPE = r"\\([|:{}\\])"


def mark_braces(text: str, first_line: int) -> str:
    """Return the text, which starts on that line, with its blanks marked and escapes resolved."""
    return _TOKEN.sub(partial(_marked, first_line), text)


def _marked(first_line: int, token: re.Match[str]) -> str:
    """Return what a token becomes in marked text; clozes, marked or unclosed, stay as they are."""
    if token["body"] is None:
        return token["escaped"] or token[0]
    answers, hint = _answers_and_hint(token["body"])
    if token["end"] and answers.partition(OTHER)[0]:
        return OPEN + answers + (hint and HINT + hint) + CLOSE
    where = at_line(first_line + token.string.count("\n", 0, token.start()))
    if token["end"]:
        raise CardError("a blank is empty; put the answer between {{ and }}", where)
    raise CardError("a blank is not closed; end it with }}, or write \\{\\{ for braces", where)


def _answers_and_hint(body: str) -> tuple[str, str]:
    """Return the answers in a blank's body, with a mark between each two, and its hint."""
    if "\\" in body:
        answers, hint = _split(re.sub(_ESCAPE, lambda found: hidden(found[1]), body))
        return shown(answers), shown(hint)
    return _split(body)


def _split(body: str) -> tuple[str, str]:
    """Return the marked answers and the hint of a body that holds no escapes."""
    answers, _, hint = single_spaced(body).partition("::")
    if "|" in answers:
        answers = OTHER.join(dict.fromkeys(map(str.strip, answers.split("|"))))
    return answers.rstrip(), hint
