"""Trouble with the database, in words for whoever has to deal with it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

_DAMAGED = "The database file is damaged, or is not a database. Restore it from a backup."
_LOCKED = "The database is locked by another program. Try again when that has finished."
_CAUSES = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_FULL: "The disk that holds the database is full.",
    sqlite3.SQLITE_IOERR: "The database could not be read or written. Its disk may be full.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_READONLY: "The database file is read-only.",
    sqlite3.SQLITE_CANTOPEN: "The database file cannot be opened. Check its path and permissions.",
}


class StoreError(Exception):
    """The database cannot do its work, and nothing was saved."""


class StoreBusy(StoreError):
    """Something else is using the database. Unlike the other troubles, this one may pass by itself."""


@contextmanager
def explained() -> Iterator[None]:
    """Turn SQLite's operating errors into a `StoreError`. Faults in our own SQL stay what they are."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        # The low byte of an extended code is its primary one.
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if cause is None:
            raise
        raise (StoreBusy if cause == _LOCKED else StoreError)(cause) from error
