"""Trouble with the database, in words for whoever has to deal with it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class StoreError(Exception):
    """The database cannot do its work, and nothing was saved."""


class StoreUnavailable(StoreError):
    """Trouble that may pass by itself."""


class StoreBusy(StoreUnavailable):
    """Something else is using the database."""


DAMAGED = "The database file is damaged, or is not a database. Restore it from a backup."
_LOCKED = "The database is locked by another program. Try again when that has finished."
_CAUSES = {
    sqlite3.SQLITE_BUSY: (StoreBusy, _LOCKED),
    sqlite3.SQLITE_LOCKED: (StoreBusy, _LOCKED),
    sqlite3.SQLITE_FULL: (StoreUnavailable, "The disk is full."),
    sqlite3.SQLITE_IOERR: (StoreUnavailable, "The disk could not be read or written, and may be full."),
    sqlite3.SQLITE_CORRUPT: (StoreError, DAMAGED),
    sqlite3.SQLITE_NOTADB: (StoreError, DAMAGED),
    sqlite3.SQLITE_READONLY: (StoreError, "The database file is read-only."),
    sqlite3.SQLITE_CANTOPEN: (StoreError, "The database cannot be opened. Check its path and permissions."),
}


@contextmanager
def explained() -> Iterator[None]:
    """Turn SQLite's operating errors into a `StoreError`. Faults in our own SQL stay what they are."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        # The low byte of an extended code is its primary one.
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code not in _CAUSES:
            raise
        kind, sentence = _CAUSES[code]
        raise kind(sentence) from error
