"""Tidy a short word list as a teacher types it: a title, bullets or numbers, and clues after a dash."""

import re

_MARKER = r"(?m)^(?:\d{1,4}[.)] *(?=[^\d ])|[-*•–] +)"
_CLUE_SIGN = r" [-–—=] |: "
_TITLE = r"\s*(?P<line>\S+ +\S.*(?=\n)|\S+:) *\n(?P<gap>\s*)"
_HEADERS = ("word", "words", "term", "terms")


def tidied(text: str) -> str:
    """Return the list without a title or markers, and with a tab before each clue if most have one."""
    text = re.sub(_MARKER, "", _without_title(text))
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith("#")]
    split = [re.sub(_CLUE_SIGN, "\t", line, count=1) for line in lines]
    with_clues = sum(re.match(r"[^\t,;|]+\t", line) is not None for line in split)
    return "\n".join(split) if "\t" not in text and with_clues > len(lines) // 2 else text


def without_header(lines: str) -> str:
    """Return a spreadsheet's single column without its heading, if it has one."""
    first, _, rest = lines.partition("\n")
    return rest if rest and first.lower() in _HEADERS else lines


def _without_title(text: str) -> str:
    """Return the text without a first line of several words that stands apart from the list."""
    title = re.match(_TITLE, text)
    rest = text[title.end() :].strip() if title else ""
    if not title or "\n" not in rest or "\t" in title["line"]:
        return text
    set_off = "\n" in title["gap"] and "\n\n" not in rest
    unmarked = re.match(_MARKER, rest) and not re.match(_MARKER, title["line"])
    return rest if set_off or unmarked or title["line"].endswith(":") else text
