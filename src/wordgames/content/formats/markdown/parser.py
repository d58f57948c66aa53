"""Make a deck of Markdown, under the settings in its front matter."""

import re
from typing import NamedTuple

from wordgames.content.formats.markdown.blocks import Block, Draft, Kind, Outline
from wordgames.content.formats.markdown.inline import (
    CODE_SPAN,
    HIGHLIGHT,
    mark_braces,
    mark_highlights,
    mark_notes,
)
from wordgames.content.formats.marks import (
    CLOZE_NUMBERS,
    CLOZE_START,
    OPEN,
    check_source,
    indentation,
    mark_clozes,
    single_spaced,
    text_and_gaps,
)
from wordgames.content.formats.model import CardError, Deck, DeckBuilder, Skipped, at_line
from wordgames.content.userfile import safe_text
from wordgames.engine.quiz.passage import Passage
from wordgames.engine.text import one_line

_CODE = (Kind.CODE, Kind.FENCED)
_OUR_BLANK = re.compile(rf"\{{\{{(?!{CLOZE_NUMBERS})")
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


def parse_markdown(text: str) -> Deck:
    """Return the deck in the text. A passage that cannot be played is skipped, with its line."""
    text = safe_text(text)
    found = re.match(_FRONT_MATTER, text)
    head = found[0] if found and not re.search(_NOT_A_SETTING, found[1]) else ""
    settings = _settings(head.split("\n"))
    text = "\n" * head.count("\n") + text[len(head) :]  # Lines keep their numbers.
    outline = Outline(text)
    reads_braces = "==" not in text or not _are_highlighted_notes(outline.drafts)
    builder = DeckBuilder(settings.skipped)
    for draft in outline.drafts:
        builder.add(at_line(draft.body[0].number), _passage, draft, settings, reads_braces)
    return builder.deck(settings.title or one_line(outline.title))


def _are_highlighted_notes(drafts: list[Draft]) -> bool:
    """Return whether the drafts have highlights, and double braces nowhere but in their code."""
    parts = (block for draft in drafts for block in draft.body if block.kind not in _CODE)
    prose = re.sub(CODE_SPAN, "code", "\n".join(line for block in parts for line in block.lines))
    return not _OUR_BLANK.search(prose) and bool(re.search(HIGHLIGHT, prose))


def _passage(draft: Draft, settings: FrontMatter, reads_braces: bool) -> Passage:
    """Return the draft's passage. One with our own blanks in it is otherwise kept as typed."""
    source = "\n".join([line for block in draft.body for line in block.lines])
    check_source(len(source))
    is_ours = reads_braces and bool(_OUR_BLANK.search(source))
    marked = [_marked(block, is_ours) for block in draft.body]
    text, gaps = text_and_gaps("\n".join(filter(None, marked)))
    note = " ".join([line for block in draft.note for line in block.lines])
    if note:
        note = note if is_ours else mark_notes(note)
        note = one_line(note.replace("\\{", "{").replace("\\}", "}"))
    return Passage(text, gaps, draft.level, note, settings.strict_case, settings.ignore_accents)


def _marked(block: Block, is_ours: bool) -> str:
    """Return the block as marked text: code as it is laid out, anything else on one line."""
    if block.kind is Kind.UNCLOSED_FENCE:
        reason = "a code fence is not closed, so the rest of the file is left out; close it"
        raise CardError(reason, at_line(block.number))
    text = "\n".join(map(str.rstrip, block.lines))
    if CLOZE_START.search(text):
        text = mark_clozes(text)
    if is_ours:
        text = mark_braces(text, block.number)
    if block.kind in _CODE:
        return text.strip("\n")
    indent = indentation(text) if block.kind is Kind.ITEM else ""
    return indent + _marked_prose(single_spaced(text), is_ours)


def _marked_prose(prose: str, is_ours: bool) -> str:
    """Return one line of prose with its highlights marked and, if it is not ours, no markup."""
    if is_ours:
        return mark_highlights(prose)
    if OPEN in prose and "`" not in prose:
        from wordgames.content.formats.anki.htmltext import html_text, looks_like_html

        if looks_like_html(prose):
            return mark_highlights(html_text(prose))
    return single_spaced(mark_notes(prose))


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
