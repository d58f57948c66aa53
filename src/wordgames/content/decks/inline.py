"""Markdown inside a line of prose: highlights, which are blanks, and links and emphasis."""

import re
from operator import itemgetter

from wordgames.content.decks.literal import hidden, shown
from wordgames.content.decks.marks import CLOSE, MARKS, OPEN

# Each pattern looks behind only after its first characters, which lets a search skip to them.
CODE_SPAN = r"``.+?``|`[^`\n]+`"
# Neither `a == b and c == d` nor `a==b and c==d` is a highlight; `==function==s` is.
# A lookahead is never tried again, so the first `==` ends the highlight or none does.
HIGHLIGHT = rf"==(?<![A-Za-z0-9=)\]]==)(?![\s=])(?=([^{MARKS}]+?)==)\1(?<!\s)==(?!=)"

_VERBATIM = rf"{CODE_SPAN}|{OPEN}[^{CLOSE}]*|https?://[^\s()=?{OPEN}]*(?:\?[^\s(){OPEN}]*)?"
_LABEL = rf"[^\[\]{OPEN}]*"
_TARGET = rf"\([^(){OPEN}]*(?:\([^(){OPEN}]*\)[^(){OPEN}]*)*\)"
_PICTURE = rf"!\[\[{_LABEL}\]\]|!\[{_LABEL}\]{_TARGET}"
_WIKI_LINK = rf"\[\[(?<!\w\[\[)(?:[^\[\]|{OPEN}]*\|)?({_LABEL})\]\]"
_LINK = rf"\[(?<![A-Za-z0-9\]]\[)([^\[\]]+)\]{_TARGET}"
# Only at the edge of a word, so that `a*b*c`, `2**8` and `__init__` stay as they are.
_ITALIC = r"\*(?<![\w*]\*)(?![\s*])([^*]+)(?<!\s)\*(?![\w*])"
# Italics come twice, as they may be inside bold or around it.
_EMPHASIS = (
    _ITALIC,
    r"\*\*(?<![A-Za-z0-9]\*\*)(?![\s*])([^*]+)(?<!\s)\*\*",
    _ITALIC,
    r"_(?<!\w_)(?![\s_])([^_]+)(?<!\s)_(?!\w)",
    r"__(?<!\w__)([^\s_]+ [^_]+)__(?!\w)",
)
_INSIDE = itemgetter(1)


def mark_highlights(prose: str) -> str:
    """Return the prose with its highlights marked, and everything else as typed."""
    if "==" not in prose:
        return prose
    return shown(_marked(re.sub(_VERBATIM, lambda found: hidden(found[0]), prose)))


def mark_notes(prose: str) -> str:
    """Return the prose with its highlights marked, and its other Markdown as it reads."""
    prose = re.sub(rf"\\([*_=\[\]])|{_VERBATIM}", _verbatim, prose)
    if "[" in prose:
        prose = re.sub(_WIKI_LINK, lambda found: hidden(found[1]), re.sub(_PICTURE, "", prose))
        prose = re.sub(_LINK, _INSIDE, prose)
    if "*" in prose or "_" in prose:
        for pattern in _EMPHASIS:
            prose = re.sub(pattern, _INSIDE, prose)
    return shown(_marked(prose))


def _verbatim(found: re.Match[str]) -> str:
    """Return an escaped character, code span, blank or address as text that is not markup."""
    return hidden(found[1] or found[0].strip("`"))


def _marked(prose: str) -> str:
    """Return the prose with each highlight as a marked blank."""
    return re.sub(HIGHLIGHT, lambda found: OPEN + found[1] + CLOSE, prose)
