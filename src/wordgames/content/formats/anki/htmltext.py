"""The text that a piece of Anki's HTML shows."""

import re
from functools import lru_cache
from html import unescape
from html.parser import HTMLParser

from wordgames.content.formats.marks import TAB_SIZE, indented, single_spaced
from wordgames.engine.text import clean

_HARD_SPACE = "\xa0"
_SIGN_OF_HTML = r"<br ?/?>|</(?:div|p|b|i|u|span|sub|sup|li)>|<img |&(?:nbsp|amp|lt|gt|#\d+);"
_UNSEEN = r"(?is)<!--.*?(?:-->|\Z)|<(style|script)\b.*?(?:</\1>|\Z)"
_PREFORMATTED = r"(?is)<pre\b.*?(?:</pre>|\Z)"
# `html.parser` is given one tag at a time, as it takes quadratic time on many unclosed ones.
_POSSIBLE_TAG = r"</?[A-Za-z][^<]*>"
_BLOCKS = "br div p li ul ol tr table pre hr blockquote h1 h2 h3 h4 h5 h6"
_LAYOUT = dict.fromkeys(_BLOCKS.split(), "\n") | {"td": " ", "th": " "}
# Without a sign between them, ten to the third would read as 103.
_EXPONENT = r"(?<=\d)<sup>(?=[-−\d])"
_ENTITY = r"&#?\w{1,32};"


class _Tag(HTMLParser):
    """What the tag that is fed in shows, and its length: 0 if it is no tag."""

    layout, length = "", 0

    def handle_starttag(self, tag: str, attrs: object) -> None:
        """Note the line break, bullet or space that the tag opens with."""
        self.layout = "\n- " if tag == "li" else _LAYOUT.get(tag, "")
        self.length = len(self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        """Note what the tag closes with, unless it was a start tag too."""
        if not self.length:
            self.layout, self.length = _LAYOUT.get(tag, ""), self.rawdata.index(">") + 1


def looks_like_html(text: str) -> bool:
    """Return whether the text holds tags or entities of the kind that Anki's editor writes."""
    return bool(re.search(_SIGN_OF_HTML, text))


def html_text(source: str) -> str:
    """Return the lines that the HTML shows, keeping indentation and the marks of blanks."""
    if "<" not in source and "&" not in source:
        return single_spaced(source)
    source = re.sub(_PREFORMATTED, _preformatted, re.sub(_UNSEEN, "", source))
    source = re.sub(_EXPONENT, "^", source).replace("\n", " ")
    text = re.sub(_POSSIBLE_TAG, lambda found: _without_tag(found[0]), source)
    text = re.sub(_ENTITY, lambda found: clean(unescape(found[0])), text)
    # Only hard spaces indent a line.
    return "\n".join(indented(line.lstrip(" \t")) for line in text.split("\n") if line.strip())


def _preformatted(found: re.Match[str]) -> str:
    """Return a `pre` element with its spaces and line breaks in forms that HTML keeps."""
    return found[0].expandtabs(TAB_SIZE).replace(" ", _HARD_SPACE).replace("\n", "<br>")


@lru_cache
def _without_tag(markup: str) -> str:
    """Return the markup with any tag at its start replaced by what that shows."""
    tag = _Tag()
    # The parser would fail on an entity with a huge number.
    tag.feed(markup.replace("&", "_").replace(_HARD_SPACE, " "))
    return tag.layout + markup[tag.length :]
