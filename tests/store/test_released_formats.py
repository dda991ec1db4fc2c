"""What was stored or posted by a release must work in every later one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.commands.routes import Press
from bot.store.codec import encode, tagged
from tests.support.table import Table

DUMP = Path(__file__).with_name("format_1.sql").read_text(encoding="utf-8")
TABLE_ID = 2


@pytest.fixture
def table(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(DUMP)
    with closing(Table(tmp_path / "old.db")) as table:
        yield table


def stored(query):
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(DUMP)
        return [[json.loads(cell) for cell in row] for row in old.execute(query, (TABLE_ID,))]


def read(table, work):
    async def job():
        return json.loads(encode(await table.database.write(work)))

    return table.run(job())


def keeps(new, old):
    """Whether all of `old` is in `new`, which may have gained fields."""
    if isinstance(old, dict):
        return all(name in new and keeps(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(keeps, new, old))
    return new == old


def test_records_and_characters_open_whole(table):
    records = read(
        table, lambda store: [(each, tagged(each.steps)) for each in store.records.newest_first(TABLE_ID)]
    )
    assert keeps(records, stored("SELECT body, steps FROM records WHERE table_id = ? ORDER BY id DESC"))

    characters = read(
        table,
        lambda store: [(each, store.characters.fighter(each)) for each in store.characters.at(TABLE_ID)],
    )
    assert keeps(characters, stored("SELECT body, fighter FROM characters WHERE table_id = ? ORDER BY id"))


def test_every_result_still_has_its_card(table):
    table("as Gwen")
    for number in (*range(1, 16), "S1"):
        assert table(f"/result id:{number}", "press Details").text.startswith(f"#{number} ")
    assert table("/result id:1").facts["target_injury"] == 4
    assert not table("/rules show").facts["aimed-hits"]
    assert "before the link" in table("table cellar", "/result id:E1").text


@pytest.mark.parametrize(
    ("person", "action", "says"),
    [
        ("Sam", "1:details:2.3", "Ox shield-rushes Imp"),
        ("Sam", "1:again:2.9", "Sam rolls 4 dice"),
        ("Gwen", "1:open:2.13", "Knight falls 10 yards"),
        ("Gwen", "1:apply:2.13", "Applied"),
        ("Gwen", "1:reveal:2.S1", "revealed"),
        ("Gwen", "1:undo:2.12", "Undone"),
        ("Gwen", "1:cancel:2.15", "Canceled"),
        ("Pat", "1:respond:2.15", "How does Knight defend"),
        ("Pat", "1:answer:2.15:1:none", "none, by choice"),
        ("Pat", "1:compare:97c0e604c5599b83c507", "skill-edge"),
        ("Pat", "1:share:97c0e604c5599b83c507", "Odds"),
        ("Pat", "1:join:2:1", "in the fight already"),
        ("Pat", "1:next:2:1:1", "pass 2"),
    ],
)
def test_buttons_that_were_posted_still_work(table, person, action, says):
    table(f"as {person}")
    reply = table.run(table.practice.service.handle(table.practice.origin, Press(action)))
    assert says in repr(reply)
