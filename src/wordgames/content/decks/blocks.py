"""Cut Markdown into blocks: headings, prose, list items, code, quotes and the breaks between."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from wordgames.content.decks.inline import CODE_SPAN, HIGHLIGHT
from wordgames.content.decks.spacing import LIST_ITEM, TAB_SIZE
from wordgames.engine.quiz.levels import LEVELS

_INDENT = " " * TAB_SIZE
_FENCE = (
    r"^ *(?P<fence>`{3,}(?!`)|~{3,}(?!~))[^`\n]*\n"
    r"(?P<code>(?s:.*?))^(?:(?P<closed> *(?P=fence)[`~]* *$)|.*\Z)"
)
_FENCE_OR_LINE = re.compile(rf"{_FENCE}|^.*", re.MULTILINE)
# An unclosed comment is matched to the end, or each one after it would search there again.
_COMMENT = rf"(?m){_FENCE}|{CODE_SPAN}|\{{\{{[^{{}}]*\}}\}}|<!--(?s:.*?)(?:(?P<comment>-->)|\Z)"
_LINE_START = re.compile(
    r"(?P<BREAK>\s*$)"
    r"|(?P<RULE> {0,3}(?:[-*_=] *){2}[-*_=][-*_= ]*$)"
    rf"|(?P<HEADING> {{0,3}}(?:#+ |##|#(?i:{'|'.join(LEVELS)})\s*$))"
    r"|(?P<QUOTE> {0,3}>(?!>> ))"
    rf"|(?P<ITEM>{LIST_ITEM}|\|)"
    rf"|(?P<CODE>{_INDENT})"
)


class Kind(Enum):
    """What a block is. A table row counts as an item, as it too keeps its own line."""

    BREAK = auto()
    RULE = auto()
    HEADING = auto()
    QUOTE = auto()
    ITEM = auto()
    CODE = auto()
    PROSE = auto()
    FENCED = auto()
    UNCLOSED_FENCE = auto()


class Block(NamedTuple):
    """Lines that belong together, and the number of the first."""

    kind: Kind
    number: int
    lines: list[str]


def blocks(text: str) -> Iterator[Block]:
    """Yield the blocks of the text, without its comments."""
    block = Block(Kind.BREAK, 0, [""])
    for following in _lines(_without_comments(text.expandtabs(TAB_SIZE))):
        if _continues(block, following):
            block.lines.extend(following.lines)
        elif _underlines(block, following):
            hashes = "#" if "=" in following.lines[0] else "##"
            block = Block(Kind.HEADING, block.number, [f"{hashes} {block.lines[0]}"])
        else:
            yield block
            block = following
    yield block


def has_blank(text: str) -> bool:
    """Return whether the text seems to hold a blank of any kind."""
    return "{{" in text or ("==" in text and bool(re.search(HIGHLIGHT, text)))


def _without_comments(text: str) -> str:
    """Return the text with only the line ends left of each comment outside code and blanks."""
    return re.sub(_COMMENT, _uncommented, text) if "<!--" in text else text


def _uncommented(found: re.Match[str]) -> str:
    """Return the line ends of a comment, or the whole of anything else that was found."""
    return "\n" * found[0].count("\n") if found["comment"] else found[0]


def _lines(text: str) -> Iterator[Block]:
    """Yield each line of the text as a block by itself, and fenced code as one block."""
    number = 1
    for found in _FENCE_OR_LINE.finditer(text):
        if not found["fence"]:
            yield Block(_kind(found[0]), number, [found[0]])
        elif found["closed"]:
            yield Block(Kind.FENCED, number + 1, found["code"].split("\n"))
        else:
            yield Block(Kind.UNCLOSED_FENCE, number, [])
        number += found[0].count("\n") + 1


def _kind(line: str) -> Kind:
    """Return the kind of block that the line would start. A heading with a blank is prose."""
    start = _LINE_START.match(line)
    if not start or not start.lastgroup or (start["HEADING"] and has_blank(line)):
        return Kind.PROSE
    return Kind[start.lastgroup]


def _continues(block: Block, line: Block) -> bool:
    """Return whether the line is more of the block before it."""
    if block.kind is Kind.PROSE or block.kind is Kind.ITEM:
        return line.kind is Kind.PROSE or _is_wrapped(block, line)
    if block.kind is Kind.CODE and line.kind is Kind.ITEM:
        return line.lines[0].startswith(_INDENT)
    return block.kind is line.kind and line.kind in (Kind.BREAK, Kind.QUOTE, Kind.CODE)


def _is_wrapped(block: Block, line: Block) -> bool:
    """Return whether the line starts like a new block only because of where the prose wrapped."""
    if line.kind not in (Kind.ITEM, Kind.CODE, Kind.QUOTE):
        return False
    last = block.lines[-1]
    if last.rfind("{{") > last.rfind("}}"):
        return True
    if block.kind is Kind.ITEM:
        return line.kind is Kind.CODE
    # As in CommonMark, only a list that starts at 1 interrupts a paragraph.
    return bool(re.match(r"(?!1\D)\d", line.lines[0]))


def _underlines(block: Block, line: Block) -> bool:
    """Return whether the line is a rule that makes the one line above it a heading."""
    if line.kind is not Kind.RULE or block.kind is not Kind.PROSE:
        return False
    return len(block.lines) == 1 and not has_blank(block.lines[0])
