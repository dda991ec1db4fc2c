"""From the bytes of an upload to JSON that can be walked without trusting its shape."""

import codecs
import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from rules.errors import Refusal
from rules.stat_text.refusals import clipped

MAX_UPLOAD = 2 * 1024 * 1024
MAX_DEPTH = 100
MAX_PARTS = 20_000
"""Objects and lists in a file. A large character has about a tenth as many."""
SAVE_AGAIN = "Open it in today's GCS and save it again."

_MAX_TEXT = 200
_BRACKET = re.compile(r"[][{}]")
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}
_NUMERAL = re.compile(r"[-+]?[0-9]{1,12}(?:\.[0-9]{1,12})?")


@dataclass(frozen=True, slots=True)
class Node:
    """A JSON object. A missing field is empty, as GCS leaves those out; a misshapen one is refused."""

    fields: Mapping[str, object]

    def __contains__(self, key: str) -> bool:
        return self.fields.get(key) is not None

    def child(self, key: str) -> "Node":
        value = self.fields.get(key)
        if not isinstance(value, dict | None):
            raise damaged(key)
        return Node(value or {})

    def children(self, key: str) -> list["Node"]:
        value = self.fields.get(key)
        if not isinstance(value, list | None) or not all(isinstance(row, dict) for row in value or ()):
            raise damaged(key)
        return [Node(row) for row in value or ()]

    def descendants(self, key: str, keep: Callable[["Node"], bool] = lambda row: True) -> Iterator["Node"]:
        """The rows under `key` and inside its containers. A row that is not kept hides its contents."""
        waiting = self.children(key)[::-1]
        while waiting:
            if keep(row := waiting.pop()):
                yield row
                waiting += row.children("children")[::-1]

    def flag(self, key: str) -> bool:
        return self.fields.get(key) is True

    def text(self, key: str) -> str:
        value = self.fields.get(key)
        if isinstance(value, bool) or not isinstance(value, str | int | float | None):
            raise damaged(key)
        return printable("" if value is None else str(value))

    def number(self, key: str, low: int, high: int, label: str = "") -> Fraction:
        value = self.fields.get(key, 0)
        if isinstance(value, str) and _NUMERAL.fullmatch(value):
            value = float(value)
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise damaged(label or key)
        # NaN fails this test too. GCS itself keeps four decimal places.
        if not low <= value <= high:
            raise Refusal(f"{label or key} in this file must be from {low:,} to {high:,}.")
        return Fraction(round(value * 10_000), 10_000)

    def whole(self, key: str, low: int, high: int, label: str = "") -> int:
        return int(self.number(key, low, high, label))


def parse(data: bytes) -> Node:
    if len(data) > MAX_UPLOAD:
        raise Refusal(f"A character file can be at most {MAX_UPLOAD // 1024**2} MB.")
    text = _decode(data).strip()
    if text.startswith("<"):
        raise Refusal(f"This is XML, which only old versions of GCS wrote. {SAVE_AGAIN}")
    if not text.startswith("{"):
        raise Refusal("This is not a GCS character file (.gcs)." if text else "The file is empty.")
    _check_structure(text)
    try:
        return Node(json.loads(text))
    except json.JSONDecodeError as error:
        raise Refusal(f"This file is damaged at line {error.lineno}. {SAVE_AGAIN}") from None
    except ValueError:
        raise Refusal("This file holds a number with thousands of digits.") from None


def damaged(field: str) -> Refusal:
    return Refusal(f"This file's {clipped(field)} cannot be read. {SAVE_AGAIN}")


def printable(text: str) -> str:
    """One line of limited length that is safe to store: JSON can spell out half a surrogate pair."""
    return "".join(filter(str.isprintable, " ".join(text[:_MAX_TEXT].split()))).strip()


def _decode(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("This is not a GCS character file (.gcs): it is not UTF-8 text.") from None


def _check_structure(text: str) -> None:
    """Bounds the work of parsing and reading, by the brackets alone."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2])
    if outside_strings.count("{") + outside_strings.count("[") > MAX_PARTS:
        raise Refusal(f"This file has more than {MAX_PARTS:,} parts, which no character needs.")
    brackets = _BRACKET.findall(outside_strings)
    if max(accumulate(map(_DEPTH_CHANGE.__getitem__, brackets)), default=0) > MAX_DEPTH:
        raise Refusal(f"This file is nested more than {MAX_DEPTH} levels deep, which no character needs.")
