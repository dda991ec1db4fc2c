"""The log."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from msgspec.structs import replace

from bot.store.codec import decode, decode_steps, encode, tagged
from bot.store.models import Record, Ref

_SELECT = "SELECT body, steps, message_id FROM records"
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

    def set_message(self, ref: Ref, message_id: str) -> None:
        self.sql.execute(f"UPDATE records SET message_id = ? WHERE {_BY_REF}", (message_id, *_key(ref)))

    def get(self, ref: Ref) -> Record | None:
        row = self.sql.execute(f"{_SELECT} WHERE {_BY_REF}", _key(ref)).fetchone()
        return None if row is None else _record(*row)

    def newest_first(
        self, table_id: int, user_id: str | None = None, kinds: Sequence[str] = ()
    ) -> Iterator[Record]:
        """Lazily: only as many are read as are taken."""
        of_kinds = f"AND kind IN ({', '.join('?' * len(kinds))})" if kinds else ""
        rows = self.sql.execute(
            f"{_SELECT} INDEXED BY records_in_order "
            f"WHERE table_id = ? AND user_id = coalesce(?, user_id) {of_kinds} ORDER BY id DESC",
            (table_id, user_id, *kinds),
        )
        return (_record(*row) for row in rows)

    def open(self, table_id: int) -> list[Record]:
        """Those that wait for an answer or for Apply, oldest first."""
        rows = self.sql.execute(
            f"{_SELECT} INDEXED BY records_open "
            "WHERE table_id = ? AND state IN ('waiting', 'held') ORDER BY id",
            (table_id,),
        )
        return [_record(*row) for row in rows]

    def delete_some(self, table_id: int, user_id: str | None, at_most: int) -> int:
        """One person's, or with None anyone's. Returns how many went."""
        return self.sql.execute(
            "DELETE FROM records WHERE id IN "
            "(SELECT id FROM records WHERE table_id = ? AND user_id = coalesce(?, user_id) LIMIT ?)",
            (table_id, user_id, at_most),
        ).rowcount
