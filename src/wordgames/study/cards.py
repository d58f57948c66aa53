"""List cards one by one, and suspend, restore or delete them."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import Literal, NamedTuple

from wordgames.engine.quiz.blanks import blanks_of, card_of, pieces_of
from wordgames.errors import UsageError, WordgamesError
from wordgames.store.database import Database
from wordgames.study.decks import stored_passage
from wordgames.study.queue import DELETED, IS_DUE, SUSPENDED, moments, shown_name
from wordgames.study.schedule import MANY_LAPSES

Treatment = Literal["suspend", "restore", "delete"]
TREATMENTS: tuple[Treatment, ...] = ("suspend", "restore", "delete")
_SHORTEST_ID = 4
_LISTING = f"""SELECT card, cards.deck, body, blank,
    coalesce(mark, CASE learned WHEN 1 THEN 'learned' WHEN 0 THEN 'learning' END, 'new'),
    CASE WHEN mark IS NULL THEN CASE WHEN {IS_DUE} THEN min(due, ?1) ELSE due END END,
    ifnull(lapses, 0), ifnull((SELECT note || ', ' || unit || ' ' || line FROM places
        WHERE places.deck = cards.deck AND places.passage = cards.passage ORDER BY note), '')
    FROM cards JOIN passages ON passages.deck = cards.deck AND key = passage
    LEFT JOIN progress USING (card) LEFT JOIN marks USING (card)
    WHERE mark IS NOT '{DELETED}' AND (?3 IS NULL OR cards.deck = ?3)"""


class ListedCard(NamedTuple):
    """A card as it is asked, how it stands, and its file and line if those are known."""

    key: str
    deck: str
    text: str
    answer: str
    state: str
    due: date | None
    lapses: int
    place: str

    @property
    def keeps_lapsing(self) -> bool:
        """Return whether the card is forgotten so often that it needs rewording."""
        return self.lapses >= MANY_LAPSES


def list_cards(
    database: Database, now: datetime, deck: str | None, only: str = ""
) -> Iterator[ListedCard]:
    """Yield the cards of a deck or of all in their order, or just the card whose key is `only`."""
    choice = "AND card = ?4" if only else "AND ?4 = ''"
    query = f"{_LISTING} {choice} ORDER BY cards.deck, note, cards.id"
    for row in database.read(query, *moments(now), deck, only) if database.exists() else []:
        key, name, body, number, state, due, lapses, place = row
        passage = stored_passage(database, body)
        blanks = blanks_of(passage)
        asked = card_of(blanks, blanks[number - 1])
        pieces = pieces_of(passage, asked, {blank.number for blank in asked})
        text = "".join(piece.text for piece in pieces)
        answer = "; ".join(blank.answer for blank in asked)
        day = datetime.fromtimestamp(due, now.tzinfo).date() if due else None
        yield ListedCard(key, shown_name(name), text, answer, state, day, lapses, place)


def card_with_id(database: Database, typed: str, deck: str | None) -> str:
    """Return the key of the one card whose id starts so; raise WordgamesError if there is not one."""
    query = """SELECT DISTINCT card FROM cards
        WHERE substr(card, 1, length(?1)) = ?1 AND (?2 IS NULL OR deck = ?2)"""
    start = typed.strip().lower()
    rows = (
        database.read(query, start, deck) if start[_SHORTEST_ID - 1 :] and start.isascii() else []
    )
    if not rows:
        raise WordgamesError(f"No card has the id {typed!r}. `wordgames deck cards` lists the ids.")
    if rows[1:]:
        raise UsageError(f"Several ids start with {typed!r}. `deck cards --json` has them in full.")
    return str(rows[0][0])


def treat_card(database: Database, card: str, treatment: Treatment) -> None:
    """Suspend, restore or delete a card. A deleted one stays marked, or its note would bring it back."""
    if treatment == "restore":
        database.write([("DELETE FROM marks WHERE card = ?", [card])])
        return
    mark = SUSPENDED if treatment == "suspend" else DELETED
    unsave = "DELETE FROM saves WHERE round IN ('card:' || ?1, 'cram:' || ?1)"
    database.write([("INSERT OR REPLACE INTO marks VALUES (?, ?)", [card, mark]), (unsave, [card])])
