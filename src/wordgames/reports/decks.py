"""Keep, remove and inspect decks."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from wordgames.content.formats.model import Deck
from wordgames.content.formats.reader import read_deck
from wordgames.engine.quiz.blanks import blanks_of, pieces_of
from wordgames.engine.quiz.passage import Gap, Passage
from wordgames.engine.text import one_line
from wordgames.errors import UsageError, WordgamesError
from wordgames.games.sources import built_in_deck, built_in_names
from wordgames.play.pages import counted
from wordgames.play.player import Player
from wordgames.study.decks import add_deck, added_name, deck_sizes, remove_deck


class AddedDeck(TypedDict):
    """What adding a deck did."""

    name: str
    passages: int
    skipped: int
    replaced: bool


class ListedDeck(TypedDict):
    """A deck in the list of decks."""

    name: str
    passages: int
    built_in: bool


def keep_deck(player: Player, path: str, name: str = "", swap: bool = False) -> AddedDeck:
    """Add the deck in a file, under the file's name unless given one; return what was done."""
    deck, wanted = read_deck(path, swap), one_line(name or Path(path).stem)
    if not wanted:
        raise UsageError("A deck needs a name. Give one with --name.")
    earlier = added_name(player.database, wanted)
    add_deck(player.database, earlier or wanted, deck.passages)
    return {
        "name": earlier or wanted,
        "passages": deck_sizes(player.database)[earlier or wanted],
        "skipped": deck.losses,
        "replaced": bool(earlier),
    }


def kept_sentence(done: AddedDeck) -> str:
    """Return what `keep_deck` did, in words."""
    verb = "Updated" if done["replaced"] else "Added"
    passages = counted(done["passages"], "passage")
    sentence = f"{verb} the deck {done['name']}: {passages}, now in your review."
    if done["skipped"]:
        sentence += f" Skipped {done['skipped']}: `wordgames deck check FILE` says why."
    return sentence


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
        "passages": [_passage_report(passage) for passage in deck.passages],
        "skipped": [skipped._asdict() for skipped in deck.skipped],
    }


def check_lines(deck: Deck) -> Iterator[str]:
    """Yield what was read from a deck and what was skipped, for people to read."""
    for place, passage in enumerate(deck.passages, 1):
        text, numbers = _as_first_shown(passage)
        level = f"({passage.level}) " if passage.level else ""
        yield f"{place}. {level}{text}"
        for gap in passage.gaps:
            hint = f" (hint: {gap.hint})" if gap.hint else ""
            yield f"   {numbers[gap]}: {' | '.join(gap.answers)}{hint}"
    yield from (f"Skipped {each.where}: {each.reason}" for each in deck.skipped)
    yield f"Read {counted(len(deck.passages), 'passage')}, skipped {len(deck.skipped)}."


def _as_first_shown(passage: Passage) -> tuple[str, dict[Gap, int]]:
    """Return the passage with every blank open, and the number of each gap's blank."""
    blanks = blanks_of(passage)
    numbers = {gap: blank.number for blank in blanks for gap in blank.gaps}
    pieces = pieces_of(passage.text, blanks, set(numbers.values()))
    return "".join(piece.text for piece in pieces), numbers


def _passage_report(passage: Passage) -> dict[str, object]:
    """Return a passage as it is first shown, with an entry for each of its gaps."""
    text, numbers = _as_first_shown(passage)
    return {
        "text": text,
        "level": passage.level or None,
        "note": passage.note or None,
        "blanks": [
            {"number": numbers[gap], "answers": list(gap.answers), "hint": gap.hint or None}
            for gap in passage.gaps
        ],
    }
