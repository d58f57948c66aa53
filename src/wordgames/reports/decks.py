"""Keep, remove and inspect decks."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

from wordgames.content.formats.model import Deck
from wordgames.content.formats.reading import AS_WRITTEN, Reading
from wordgames.engine.quiz.blanks import blanks_of, pieces_of
from wordgames.engine.quiz.passage import Gap, Passage
from wordgames.engine.text import one_line
from wordgames.errors import UsageError, WordgamesError
from wordgames.games.quiz.narrator import labelled
from wordgames.games.sources import built_in_deck, built_in_names, read_path
from wordgames.play.pages import counted
from wordgames.play.player import Player
from wordgames.study.decks import add_deck, added_name, deck_sizes, remove_deck

if TYPE_CHECKING:
    from wordgames.content.formats.folder import Progress

_CARDS_SHOWN = 3
_WARNINGS_SHOWN = 5
_LONGEST_SHOWN = 200


class AddedDeck(TypedDict):
    """What adding a deck did. `preview` has its first cards, as lines for people."""

    name: str
    passages: int
    skipped: int
    replaced: bool
    format_name: str
    warnings: list[dict[str, str]]
    preview: list[str]


class ListedDeck(TypedDict):
    """A deck in the list of decks."""

    name: str
    passages: int
    built_in: bool


def keep_deck(
    player: Player,
    path: str,
    name: str = "",
    reading: Reading = AS_WRITTEN,
    progress: "Progress | None" = None,
) -> AddedDeck:
    """Add the deck in a file or folder, under its name unless given one; return what was done."""
    deck = read_path(path, reading, progress)
    wanted = one_line(name or (deck.title if Path(path).is_dir() else Path(path).stem))
    if not wanted:
        raise UsageError("A deck needs a name. Give one with --name.")
    earlier = added_name(player.database, wanted)
    add_deck(player.database, earlier or wanted, deck.passages)
    return {
        "name": earlier or wanted,
        "passages": deck_sizes(player.database)[earlier or wanted],
        "skipped": deck.losses,
        "replaced": bool(earlier),
        "format_name": deck.format_name,
        "warnings": [warning._asdict() for warning in deck.warnings],
        "preview": _preview(deck),
    }


def kept_report(done: AddedDeck) -> dict[str, object]:
    """Return what `keep_deck` did, for scripts."""
    facts = {
        field: value for field, value in done.items() if field not in ("format_name", "preview")
    }
    return facts | {"format": done["format_name"]}


def kept_sentence(done: AddedDeck) -> str:
    """Return what `keep_deck` did in a few lines, with the first cards as they will be asked."""
    verb = "Updated" if done["replaced"] else "Added"
    passages = counted(done["passages"], "passage")
    sentence = f"{verb} the deck {done['name']}: {passages}, now in your review."
    if done["skipped"]:
        sentence += f" Skipped {done['skipped']}: `wordgames deck check FILE` says why."
    lines = [sentence, f"Format: {done['format_name']}. It starts:", *done["preview"]]
    warnings = done["warnings"]
    lines += [
        f"Warning at {each['where']}: {each['reason']}" for each in warnings[:_WARNINGS_SHOWN]
    ]
    if warnings[_WARNINGS_SHOWN:]:
        lines.append(f"`wordgames deck check FILE` lists all {len(warnings)} warnings.")
    return "\n".join(lines)


def drop_deck(player: Player, name: str) -> str:
    """Remove an added deck and return its name; raise WordgamesError if there is no such deck."""
    if not (kept := added_name(player.database, name)):
        added = ", ".join(deck_sizes(player.database)) or "none"
        raise WordgamesError(f"You have not added a deck called {name!r}. Your decks: {added}.")
    remove_deck(player.database, kept)
    return kept


def deck_listing(player: Player) -> list[ListedDeck]:
    """Return the name, size and origin of each built-in and added deck."""
    built_in = {name: len(built_in_deck(name).passages) for name in built_in_names()}
    return [
        {"name": name, "passages": size, "built_in": is_built_in}
        for sizes, is_built_in in ((built_in, True), (deck_sizes(player.database), False))
        for name, size in sizes.items()
    ]


def check_report(deck: Deck) -> dict[str, object]:
    """Return what was read from a deck and what was skipped."""
    return {
        "title": deck.title,
        "format": deck.format_name,
        "passages": [_passage_report(passage) for passage in deck.passages],
        "skipped": [skipped._asdict() for skipped in deck.skipped],
        "warnings": [warning._asdict() for warning in deck.warnings],
    }


def check_lines(deck: Deck) -> Iterator[str]:
    """Yield what was read from a deck and what was skipped, for people to read."""
    yield f"Format: {deck.format_name}"
    for place, passage in enumerate(deck.passages, 1):
        yield from _passage_lines(place, passage)
    yield from (f"Skipped {each.where}: {each.reason}" for each in deck.skipped)
    yield from (f"Warning at {each.where}: {each.reason}" for each in deck.warnings)
    yield f"Read {counted(len(deck.passages), 'passage')}, skipped {len(deck.skipped)}."


def _preview(deck: Deck) -> list[str]:
    """Return the lines of the deck's first passages, each cut short if it is long."""
    first = enumerate(deck.passages[:_CARDS_SHOWN], 1)
    lines = [line for place, passage in first for line in _passage_lines(place, passage)]
    return [
        line if len(line) <= _LONGEST_SHOWN else f"{line[:_LONGEST_SHOWN]}..." for line in lines
    ]


def _passage_lines(place: int, passage: Passage) -> Iterator[str]:
    """Yield the passage at that place in its deck as it is asked, then each gap's answers."""
    text, numbers = _as_first_shown(passage)
    level = f"({passage.level}) " if passage.level else ""
    yield f"{place}. {level}{text}"
    for gap in passage.gaps:
        yield from (f"      {option}" for option in labelled(gap.choices))
        hint = f" (hint: {gap.hint})" if gap.hint else ""
        bounds = f" (from {' to '.join(gap.bounds)})" if len(set(gap.bounds)) > 1 else ""
        yield f"   {numbers[gap]}: {' | '.join(gap.answers)}{bounds}{hint}"


def _as_first_shown(passage: Passage) -> tuple[str, dict[Gap, int]]:
    """Return the passage with every blank open, and the number of each gap's blank."""
    blanks = blanks_of(passage)
    numbers = {gap: blank.number for blank in blanks for gap in blank.gaps}
    pieces = pieces_of(passage, blanks, set(numbers.values()))
    return "".join(piece.text for piece in pieces), numbers


def _passage_report(passage: Passage) -> dict[str, object]:
    """Return a passage as it is first shown, with an entry for each of its gaps."""
    text, numbers = _as_first_shown(passage)
    return {
        "text": text,
        "level": passage.level or None,
        "note": passage.note or None,
        "choices": list(passage.gaps[0].choices) or None,
        "blanks": [
            {"number": numbers[gap], "answers": list(gap.answers), "hint": gap.hint or None}
            for gap in passage.gaps
        ],
    }
