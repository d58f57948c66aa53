"""The text that a piece of Anki's HTML shows."""

import re

from wordgames.content.decks.spacing import TAB_SIZE, indented, single_spaced
from wordgames.engine.text import clean

_HARD_SPACE = "\xa0"
_SIGN_OF_HTML = r"<br ?/?>|</(?:div|p|b|i|u|span|sub|sup|li)>|<img |&(?:nbsp|amp|lt|gt|#\d+);"
_UNSEEN = r"(?is)<!--.*?(?:-->|\Z)|<(style|script)\b.*?(?:</\1>|\Z)"
_PREFORMATTED = r"(?is)<pre\b.*?(?:</pre>|\Z)"
_TAG = r'</?([A-Za-z][A-Za-z0-9]*)(?![A-Za-z0-9])[^<>"]*(?:"[^<"]*"[^<>"]*)*>'
_BLOCKS = "br div p li ul ol tr table pre hr blockquote h1 h2 h3 h4 h5 h6"
_LAYOUT = dict.fromkeys(_BLOCKS.split(), "\n") | {"td": " ", "th": " "}
# Without a sign between them, ten to the third would read as 103.
_EXPONENT = r"(?<=\d)<sup>(?=[-−\d])"
_ENTITY = r"&#?\w{1,32};"


def looks_like_html(text: str) -> bool:
    """Return whether the text holds tags or entities of the kind that Anki's editor writes."""
    return bool(re.search(_SIGN_OF_HTML, text))


def html_text(source: str) -> str:
    """Return the lines that the HTML shows, keeping indentation and the marks of blanks."""
    if "<" not in source and "&" not in source:
        return single_spaced(source)
    source = re.sub(_PREFORMATTED, _preformatted, re.sub(_UNSEEN, "", source))
    source = re.sub(_EXPONENT, "^", source).replace("\n", " ")
    text = re.sub(_ENTITY, _character, re.sub(_TAG, _layout, source))
    # Only hard spaces indent a line.
    return "\n".join(indented(line.lstrip(" \t")) for line in text.split("\n") if line.strip())


def _preformatted(found: re.Match[str]) -> str:
    """Return a `pre` element with its spaces and line breaks in forms that HTML keeps."""
    return found[0].expandtabs(TAB_SIZE).replace(" ", _HARD_SPACE).replace("\n", "<br>")


def _layout(tag: re.Match[str]) -> str:
    """Return the line break, bullet or space that the tag stands for, if any."""
    name = tag[1].lower()
    return "\n- " if name == "li" and not tag[0].startswith("</") else _LAYOUT.get(name, "")


def _character(entity: re.Match[str]) -> str:
    """Return the character that the entity names, unless it is a control code."""
    from html import unescape

    return clean(unescape(entity[0]))
