"""The log."""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from sqlite3 import Connection, Cursor

from msgspec.structs import replace

from bot.store.codec import decode, decode_steps, encode, tagged
from bot.store.models import Record, Ref, State

_COLUMNS = "body, steps, message_id"
_SELECT = f"SELECT {_COLUMNS} FROM records"
_BY_REF = "table_id = ? AND secret = ? AND number = ?"


def _key(ref: Ref) -> tuple[int, bool, int]:
    return ref.table_id, ref.secret, ref.number


def _record(body: str, steps: str, message_id: str) -> Record:
    record = decode(body, Record)
    record.steps, record.message_id = decode_steps(steps), message_id
    return record


@dataclass(frozen=True)
class Records:
    sql: Connection

    def save(self, record: Record) -> None:
        body = encode(replace(record, steps=(), message_id=""))
        self.sql.execute(
            """
            INSERT INTO records (table_id, secret, number, user_id, kind, state, body, steps)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (table_id, secret, number)
            DO UPDATE SET state = excluded.state, body = excluded.body, steps = excluded.steps
            """,
            (
                *_key(record.ref),
                record.user_id,
                record.kind,
                record.state,
                body,
                encode(tagged(record.steps)),
            ),
        )

    def set_messages(self, message_ids: Mapping[Ref, str]) -> None:
        rows = ((message_id, *_key(ref)) for ref, message_id in message_ids.items())
        self.sql.executemany(f"UPDATE records SET message_id = ? WHERE {_BY_REF}", rows)

    def get(self, ref: Ref) -> Record | None:
        row = self.sql.execute(f"{_SELECT} WHERE {_BY_REF}", _key(ref)).fetchone()
        return None if row is None else _record(*row)

    def newest_first(
        self, table_id: int, user_id: str | None = None, kinds: Sequence[str] = ()
    ) -> Iterator[Record]:
        """Lazily: only as many are read as are taken."""
        each_kind: Sequence[str | None] = kinds or [None]
        listings = (self._listing(table_id=table_id, user_id=user_id, kind=kind) for kind in each_kind)
        return (_record(*row) for _, *row in heapq.merge(*listings, reverse=True))

    def _listing(self, **columns: object) -> Cursor:
        """Rows that start with their id, highest first. Each mix of columns has an index in that order."""
        given = {name: value for name, value in columns.items() if value is not None}
        where = " AND ".join(f"{name} = :{name}" for name in given)
        return self.sql.execute(f"SELECT id, {_COLUMNS} FROM records WHERE {where} ORDER BY id DESC", given)

    def open(self, table_id: int) -> list[Record]:
        """Those that wait for an answer or for Apply, oldest first."""
        return self._open(table_id, None)

    def waiting(self, table_id: int) -> list[Record]:
        """Only those that wait for an answer. The others may never be applied, and so pile up."""
        return self._open(table_id, "waiting")

    def _open(self, table_id: int, state: State | None) -> list[Record]:
        rows = self.sql.execute(
            f"{_SELECT} INDEXED BY records_open "
            "WHERE table_id = ? AND state IN ('waiting', 'held') AND state = coalesce(?, state) ORDER BY id",
            (table_id, state),
        )
        return [_record(*row) for row in rows]

    def delete_some(self, table_id: int, user_id: str | None, at_most: int) -> int:
        """One person's, or with None anyone's. Returns how many went."""
        return self.sql.execute(
            "DELETE FROM records WHERE id IN "
            "(SELECT id FROM records WHERE table_id = ? AND user_id = coalesce(?, user_id) LIMIT ?)",
            (table_id, user_id, at_most),
        ).rowcount
