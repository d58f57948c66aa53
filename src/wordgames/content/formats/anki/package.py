"""Anki packages (`.apkg`, `.colpkg`) of all three generations. Their media is never read."""

import sqlite3
import struct
import sys
import zlib
from contextlib import ExitStack, closing
from io import BufferedIOBase, BufferedReader, BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from wordgames.content.formats.anki.notes import deck_title, note_passage
from wordgames.content.formats.model import MAX_CARDS, Deck, DeckBuilder, check_card_count
from wordgames.content.userfile import MEGABYTE, bytes_of, safe_text
from wordgames.errors import WordgamesError

MAX_DATABASE_BYTES = 256 * MEGABYTE
_DAMAGED = "the Anki package is cut off or damaged. Download or export it again."

# Newest first: beside a newer one, the oldest holds only a note that says to update Anki.
_COMPRESSED = "collection.anki21b"
_COLLECTIONS = (_COMPRESSED, "collection.anki21", "collection.anki2")
# Anki uses no others, and `zipfile` cannot unpack them a bounded amount at a time.
_METHODS = (ZIP_STORED, ZIP_DEFLATED)
_ZSTD_BUILT_IN = (3, 14)
_DATABASE_START = b"SQLite format 3\0"
_HEADER = struct.Struct(">16xH10xI")  # The size of a page and the number of pages.
_LARGEST_PAGE = 65536  # Too large for its field, so written as 1.
# All that `zipfile` raises for a bad archive, such as RuntimeError for an encrypted one.
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError)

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


def parse_package(file: BufferedReader, swap: bool) -> Deck:
    """Return the open package's notes."""
    try:
        with ExitStack() as cleanup:
            return _deck(_connect(_unpacked(file), cleanup), swap)
    # SQLite's message can quote a damaged name, which Python then fails to decode.
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise WordgamesError(_DAMAGED) from error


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


def _temporary_copy(data: bytearray, cleanup: ExitStack) -> Path:
    """Return the path of a private file with the data, which `cleanup` will remove."""
    try:
        path = Path(cleanup.enter_context(TemporaryDirectory()), "collection")
        path.write_bytes(data)
    except OSError as error:
        raise WordgamesError(
            f"the package cannot be unpacked ({error.strerror})."
            " Free some space, or set TMPDIR to a folder that can be written."
        ) from error
    return path


def _deck(database: sqlite3.Connection, swap: bool) -> Deck:
    """Return the deck of the database's notes."""
    if not _is_stored(database, "notes"):
        raise WordgamesError(_DAMAGED)
    check_card_count(database.execute(_NOTE_COUNT).fetchone()[0])
    builder, size = DeckBuilder(), 0
    for number, (note,) in enumerate(database.execute(_NOTES), 1):
        # A column's default is stored once, yet can be read from every row.
        size += len(note)
        if size > MAX_DATABASE_BYTES:
            raise WordgamesError(_DAMAGED)
        fields = list(map(safe_text, note.split(_SEPARATOR)))
        builder.add(f"note {number}", note_passage, fields, True, swap)
    return builder.deck(_title(database))


def _title(database: sqlite3.Connection) -> str:
    """Return the name of the deck that holds all the cards, or ""."""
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


def _unpacked(file: BufferedReader) -> bytearray:
    """Return the package's newest database."""
    source = file if file.seekable() else BytesIO(bytes_of(file))
    try:
        with ZipFile(source) as archive:
            member = _collection(archive)
            with archive.open(member) as stream:
                return _decompressed(stream) if member.filename == _COMPRESSED else _read(stream)
    except _ZIP_ERRORS as error:
        raise WordgamesError(_DAMAGED) from error


def _collection(archive: ZipFile) -> ZipInfo:
    """Return the archive's entry for its newest database."""
    names = set(archive.namelist())
    name = next((name for name in _COLLECTIONS if name in names), "")
    if not name:
        raise WordgamesError(
            "this is an archive or an office document, not an Anki package."
            " Unpack it, or save it as CSV or plain text."
        )
    member = archive.getinfo(name)
    _check_size(member.file_size)
    if member.compress_type not in _METHODS:
        raise WordgamesError(_DAMAGED)
    return member


def _decompressed(stream: IO[bytes]) -> bytearray:
    """Return the database in a stream of zstd, whose frames do not tell their size."""
    if sys.version_info < _ZSTD_BUILT_IN:
        from backports import zstd  # type: ignore[import-not-found, unused-ignore]
    else:
        from compression import zstd  # type: ignore[import-not-found, no-redef]
    try:
        with zstd.ZstdFile(stream) as plain:
            return _read(plain)
    except zstd.ZstdError as error:
        raise WordgamesError(_DAMAGED) from error


def _read(stream: IO[bytes] | BufferedIOBase) -> bytearray:
    """Return the database in the stream, unpacking little more than its header says it holds."""
    data = bytearray(stream.read(_HEADER.size))
    if len(data) < _HEADER.size or not data.startswith(_DATABASE_START):
        raise WordgamesError(_DAMAGED)
    page_size, pages = _HEADER.unpack(data)
    size = pages * (_LARGEST_PAGE if page_size == 1 else page_size)
    _check_size(size)
    while len(data) <= size and (chunk := stream.read(MEGABYTE)):
        data += chunk
    if len(data) != size:
        raise WordgamesError(_DAMAGED)
    return data


def _check_size(size: int) -> None:
    """Refuse a database of that many bytes if it is over the limit."""
    if size > MAX_DATABASE_BYTES:
        raise WordgamesError(
            f"the package's notes unpack to more than {MAX_DATABASE_BYTES // MEGABYTE} MB."
            " Export fewer decks at a time, without scheduling information."
        )
