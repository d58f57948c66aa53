"""White space: prose is single-spaced, while code and lists keep their lines and indentation."""

import re

TAB_SIZE = 4
LIST_ITEM = r" *(?:[-*+•]|\d{1,3}[.)]) "


def single_spaced(text: str) -> str:
    """Return the text, with any marks in it, on one line with one space between its words."""
    return " ".join(text.split())


def indentation(line: str) -> str:
    """Return a plain space for each space of any kind that the line starts with."""
    return " " * (len(line) - len(line.lstrip()))


def indented(line: str) -> str:
    """Return the line single-spaced after its indentation."""
    return indentation(line) + single_spaced(line)


def unwrapped(text: str) -> str:
    """Return the text single-spaced, with only indented lines and list items on new lines."""
    if "\n" not in text:
        return single_spaced(text)
    lines = re.split(rf"\n(?= |{LIST_ITEM})", text.strip().expandtabs(TAB_SIZE))
    return "\n".join(indented(line) for line in lines if line.strip())
