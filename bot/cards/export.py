"""The log as files."""

import csv
import io
import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from bot.cards import results
from bot.table.views import Notice, View

MAX_RESULTS = 5000
# Both files together stay under Discord's 10 MiB.
_MAX_BYTES = 4_000_000
_COLUMNS = ("id", "time", "roller", "privacy", "kind", "state", "label", "title", "outcome", "facts", "rolls")


@dataclass(frozen=True)
class Export:
    json: bytes
    csv: bytes
    count: int
    complete: bool


def _entry(view: View | Notice) -> dict[str, Any]:
    facts = results.facts(view)
    time = datetime.fromtimestamp(view.at, UTC).isoformat()
    entry = {"id": facts["id"], "time": time, "roller": view.roller, "privacy": view.privacy}
    if not isinstance(view, View):
        return entry
    return entry | {
        "kind": view.kind,
        "state": view.state,
        "label": view.label,
        "title": results.title(view),
        "outcome": results.headline(view),
        "options": view.options,
        "house_rules": view.house_rules,
        "facts": facts,
        "rolls": results.rolls(view),
    }


def _cell(value: object) -> str:
    """A spreadsheet runs a cell that starts like a formula; an apostrophe makes it text."""
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, dict) else str(value)
    starts_formula = text.lstrip().startswith(tuple("=+-@＝＋－＠")) or text.startswith(("\t", "\r", "\n"))
    return f"'{text}" if starts_formula else text


def export(views: Iterable[View | Notice]) -> Export:
    lines: list[bytes] = []
    sheet = io.StringIO()
    # Quoting every cell keeps a semicolon from starting a new one where that is the separator.
    rows = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    rows.writerow(_COLUMNS)
    size, complete = 0, True
    for view in views:
        if len(lines) == MAX_RESULTS or size > _MAX_BYTES:
            complete = False
            break
        entry = _entry(view)
        lines.append(json.dumps(entry, ensure_ascii=False).encode())
        rows.writerow(_cell(entry.get(column, "")) for column in _COLUMNS)
        size += len(lines[-1])
    document = b'{"format": 1, "results": [\n' + b",\n".join(lines) + b"\n]}\n"
    return Export(document, sheet.getvalue().encode("utf-8-sig"), len(lines), complete)
