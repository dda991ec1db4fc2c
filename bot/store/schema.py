"""Opening the database at the version that this release needs."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from importlib import resources
from pathlib import Path

from bot.store import files
from bot.store.errors import StoreError, explained

_APPLICATION_ID = int.from_bytes(b"KnBk")
_SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY;
"""


def migrations() -> list[str]:
    """The scripts in order. A database's version is the number of them that it has had."""
    entries = sorted(resources.files("bot.store").joinpath("migrations").iterdir(), key=str)
    return [entry.read_text(encoding="utf-8") for entry in entries if entry.name.endswith(".sql")]


def open_current(path: Path | None, scripts: Sequence[str]) -> sqlite3.Connection:
    """Open the database, or create it, at the version of `scripts`. Without a path it lives in memory."""
    version, latest = 0, len(scripts)
    with explained():
        if path is not None:
            files.create_private(path)
            files.refuse_stale_log(path)
            version = _checked_version(path, latest)
            if 0 < version < latest:
                files.back_up(path, Path(f"{path}.before-v{latest}"), overwrite=True)
        connection = files.connect(path)
        try:
            connection.executescript(_SETTINGS)
            if version < latest:
                _migrate(connection, scripts[version:], latest)
        except BaseException:
            connection.close()
            raise
    return connection


def _checked_version(path: Path, latest: int) -> int:
    """Look without touching, since the file may not be ours to change."""
    with closing(files.connect_read_only(path)) as connection:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        ours = connection.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION_ID
        empty = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0] == 0
    if not ours and not empty:
        raise StoreError("The database file belongs to another program.")
    if version > latest:
        raise StoreError(
            f"The database is from a newer Knockback (version {version}, and this one reads up to {latest}); "
            "upgrade Knockback to open it."
        )
    return version


def _migrate(connection: sqlite3.Connection, scripts: Sequence[str], latest: int) -> None:
    """All in one transaction, so that after a failure the release before can still open the file."""
    stamp = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {latest};"
    try:
        with explained():
            connection.executescript("\n".join(("BEGIN IMMEDIATE;", *scripts, stamp, "COMMIT;")))
    except sqlite3.Error as error:
        raise StoreError(f"The database could not be upgraded, and is as it was ({error}).") from error
