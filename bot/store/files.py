"""The database as a file: claiming it, opening it, migrating it and copying it."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.store.errors import StoreBusy, StoreError, explained

_APPLICATION_ID = int.from_bytes(b"KnBk")
_LOCK_WAIT_SECONDS = 1.0


def migrations() -> list[str]:
    """The scripts in order. A database's version is the number of them that it has had."""
    scripts = (
        entry for entry in files("bot.store").joinpath("migrations").iterdir() if entry.name.endswith(".sql")
    )
    return [script.read_text(encoding="utf-8") for script in sorted(scripts, key=lambda entry: entry.name)]


def _connect(target: str, timeout: float = _LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    return sqlite3.connect(target, timeout, isolation_level=None, check_same_thread=False, uri=True)


def connect_read_only(path: Path) -> sqlite3.Connection:
    return _connect(f"{path.resolve().as_uri()}?mode=ro")


def _create_private(path: Path) -> None:
    """The file holds GMs' secrets, so only its owner may read it."""
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
    except OSError as error:
        raise StoreError(f"{path} cannot be created: {error.strerror}.") from error


def claim(path: Path) -> sqlite3.Connection:
    """Keep other instances out until the result is closed. SQLite's lock is portable, and dies with us."""
    lock_path = Path(f"{path.resolve()}.lock")
    _create_private(lock_path)
    try:
        with explained():
            lock = _connect(lock_path.as_uri(), timeout=0)
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except StoreBusy:
        raise StoreError(
            "Another Knockback is already running on this database. Stop that one first."
        ) from None
    return lock


def connect_for_writing(path: Path | None, scripts: Sequence[str]) -> sqlite3.Connection:
    """Open the database, or create it, at the version of `scripts`. Without a path it lives in memory."""
    version = 0
    with explained():
        if path is not None:
            _create_private(path)
            version = _checked_version(path, len(scripts))
            if 0 < version < len(scripts):
                back_up(path, Path(f"{path}.before-v{len(scripts)}"), overwrite=True)
        connection = _connect(":memory:" if path is None else path.resolve().as_uri())
        try:
            _prepare(connection, version, scripts)
        except BaseException:
            connection.close()
            raise
    return connection


def _checked_version(path: Path, latest: int) -> int:
    """Look without touching, since the file may not be ours to change."""
    with closing(connect_read_only(path)) as connection:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        ours = connection.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION_ID
        empty = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0] == 0
    if version > latest:
        raise StoreError(
            f"The database is from a newer Knockback (version {version}, and this one reads up to {latest}); "
            "upgrade Knockback to open it."
        )
    if not ours and not empty:
        raise StoreError("The database file belongs to another program.")
    return version


def _prepare(connection: sqlite3.Connection, version: int, scripts: Sequence[str]) -> None:
    connection.executescript(
        """
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL;
        PRAGMA foreign_keys = ON;
        PRAGMA secure_delete = ON;
        PRAGMA temp_store = MEMORY;
        """
    )
    for number, script in enumerate(scripts[version:], start=version + 1):
        stamp = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {number};"
        connection.executescript(f"BEGIN IMMEDIATE;\n{script}\n{stamp}\nCOMMIT;")


def back_up(path: Path, copy: Path, *, overwrite: bool = False) -> None:
    """A consistent copy, even while the bot writes. It gets its name only once it is whole."""
    if not path.is_file():
        raise StoreError(f"There is no database at {path}.")
    if copy.exists() and not overwrite:
        raise StoreError(f"{copy} already exists. Choose a new name for the backup.")
    partial = Path(f"{copy}.partial")
    _create_private(partial)
    try:
        with (
            explained(),
            closing(connect_read_only(path)) as source,
            closing(sqlite3.connect(partial)) as target,
        ):
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
        partial.replace(copy)
    finally:
        partial.unlink(missing_ok=True)
