"""The settings at the top of a Markdown deck, between two lines of `---`."""

import re
from typing import NamedTuple

from wordgames.content.decks.model import Skipped, at_line
from wordgames.content.decks.spacing import single_spaced

_FRONT_MATTER = r"(?ms)\s*--- *\n(.*?)^(?:---|\.\.\.)\s*?$"
# Only keys, comments and lists may stand inside, so a passage between two rules is not lost.
_NOT_A_SETTING = r"(?m)^(?![\w-]+(?: [\w-]+)? *:|[ \t#]|- )."
_CHOICES = ("strict", "ignore")


class FrontMatter(NamedTuple):
    """What a deck says of itself, and the settings that were not understood."""

    title: str
    strict_case: bool
    ignore_accents: bool
    skipped: list[Skipped]


def split_front_matter(text: str) -> tuple[FrontMatter, str]:
    """Return the text's settings, and the text with blank lines where they stood."""
    found = re.match(_FRONT_MATTER, text)
    head = found[0] if found and not re.search(_NOT_A_SETTING, found[1]) else ""
    return _settings(head.split("\n")), "\n" * head.count("\n") + text[len(head) :]


def _settings(lines: list[str]) -> FrontMatter:
    """Return the settings in the lines; the keys of other programs are passed over."""
    title, choices, skipped = "", {}, []
    for number, line in enumerate(lines, 1):
        key, _, value = line.partition(":")
        key = key.strip().lower()
        if key == "title":
            title = title or _unquoted(value)
        elif key in {"case", "accents"}:
            choices[key] = _unquoted(value.partition("#")[0]).lower()
            if choices[key] not in _CHOICES:
                skipped.append(Skipped(at_line(number), f"{key} must be strict or ignore"))
    strict_case = choices.get("case") == "strict"
    return FrontMatter(title, strict_case, choices.get("accents") == "ignore", skipped)


def _unquoted(value: str) -> str:
    """Return a setting's value without the spaces and quotes around it."""
    return re.sub(r"""^(["'])(.*)\1$""", r"\2", single_spaced(value))
