"""Anki packages (`.apkg`, `.colpkg`) of all three generations."""

import os
import sqlite3
from contextlib import ExitStack, closing
from io import BufferedReader

from wordgames.content.decks.model import MAX_CARDS, Deck, DeckBuilder, check_card_count
from wordgames.content.decks.notes import deck_title, note_passage
from wordgames.content.decks.unpack import DAMAGED, MAX_DATABASE_BYTES, unpack_database
from wordgames.content.userfile import safe_text
from wordgames.errors import WordgamesError

_SEPARATOR = "\x1f"
# SQLite cannot open a write-ahead-log database in memory; these header bytes say it is not one.
_JOURNAL_VERSIONS = slice(18, 20)
_ROLLBACK_JOURNAL = b"\x01\x01"

_IS_TABLE = "SELECT 1 FROM sqlite_master WHERE name = ? AND type = 'table' AND rootpage > 0"
_NOTE_COUNT = f"SELECT count(*) FROM (SELECT 1 FROM notes LIMIT {MAX_CARDS + 1})"
_NOTES = "SELECT CAST(ifnull(flds, '') AS TEXT) FROM notes"
_MOST_DECKS = 1000
_LONGEST_NAME = 1000
_USED = f"IN (SELECT did FROM cards LIMIT {MAX_CARDS})"
_DECK_NAMES = {
    "decks": f"SELECT substr(CAST(name AS TEXT), 1, {_LONGEST_NAME}) FROM decks WHERE id {_USED}",
    "col": f"""
        SELECT CAST(json_extract(value, '$.name') AS TEXT)
        FROM json_each((SELECT decks FROM col)) WHERE CAST(key AS INTEGER) {_USED}
    """,
}


def read_package(file: BufferedReader, swap: bool) -> Deck:
    """Return the notes in the open package as a deck."""
    try:
        with ExitStack() as cleanup:
            return _deck(_connect(unpack_database(file), cleanup), swap)
    # SQLite's message can quote a damaged name, which Python then fails to decode.
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise WordgamesError(DAMAGED) from error


def _connect(data: bytearray, cleanup: ExitStack) -> sqlite3.Connection:
    """Return a connection to the database with those bytes, which `cleanup` will close."""
    data[_JOURNAL_VERSIONS] = _ROLLBACK_JOURNAL
    in_memory = hasattr(sqlite3.Connection, "deserialize")  # Some builds of Python lack it.
    path = ":memory:" if in_memory else _temporary_copy(data, cleanup)
    database = cleanup.enter_context(closing(sqlite3.connect(path)))
    if in_memory:
        database.deserialize(data)
    database.text_factory = lambda text: text.decode(errors="replace")
    # Anki's schema names this collation; nothing here depends on its order.
    database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
    return database


def _temporary_copy(data: bytearray, cleanup: ExitStack) -> str:
    """Return the path of a private file with the data, which `cleanup` will remove."""
    from tempfile import TemporaryDirectory

    try:
        path = os.path.join(cleanup.enter_context(TemporaryDirectory()), "collection")
        with open(path, "wb") as copy:
            copy.write(data)
    except OSError as error:
        raise WordgamesError(
            f"the package cannot be unpacked ({error.strerror})."
            " Free some space, or set TMPDIR to a folder that can be written."
        ) from error
    return path


def _deck(database: sqlite3.Connection, swap: bool) -> Deck:
    """Return the deck made of every note in the database."""
    if not _is_stored(database, "notes"):
        raise WordgamesError(DAMAGED)
    check_card_count(database.execute(_NOTE_COUNT).fetchone()[0])
    builder, size = DeckBuilder(), 0
    for number, (note,) in enumerate(database.execute(_NOTES), 1):
        # A column's default is stored once, yet can be read from every row.
        size += len(note)
        if size > MAX_DATABASE_BYTES:
            raise WordgamesError(DAMAGED)
        fields = list(map(safe_text, note.split(_SEPARATOR)))
        builder.add(f"note {number}", note_passage, fields, True, swap)
    return builder.deck(_title(database))


def _title(database: sqlite3.Connection) -> str:
    """Return the name of the deck that holds all the cards, or "" if none can be found."""
    table = next((table for table in _DECK_NAMES if _is_stored(database, table)), "")
    if not table or not _is_stored(database, "cards"):
        return ""
    try:
        names = database.execute(_DECK_NAMES[table]).fetchmany(_MOST_DECKS)
    except sqlite3.Error:
        return ""
    return deck_title(name.replace(_SEPARATOR, "::") for (name,) in names if name)


def _is_stored(database: sqlite3.Connection, table: str) -> bool:
    """Return whether the table is stored rows: a view or a computed column could run for ever."""
    if not database.execute(_IS_TABLE, [table]).fetchone():
        return False
    # An SQLite too old for this pragma ignores it, and has no computed columns either.
    return not any(hidden for *_, hidden in database.execute(f"PRAGMA table_xinfo({table})"))
