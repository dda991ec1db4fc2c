"""A card is plain text with a shape. It holds no markup, so whoever draws it can escape all of it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

Tone = Literal["neutral", "success", "failure", "waiting", "private", "refusal"]

_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    text: str = ""
    code: bool = False
    """Set in a block of its own, in a fixed-width font, to be copied."""
    note: str = ""
    """The working behind the text, set quietly on a line of its own."""
    link: str = ""
    at: int | None = None
    """A moment, in seconds since 1970, to show in the reader's own time zone where that is known."""


Section = tuple[Row, ...]


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    headline: str = ""
    sections: tuple[Section, ...] = ()
    footer: str = ""
    tone: Tone = "neutral"
    chart: bytes | None = None
    """A PNG image. Whatever it shows is in the text too."""


def sections(*groups: Iterable[object]) -> tuple[Section, ...]:
    """The groups that have any rows. Anything else drops out, so `wanted and Row(...)` can be listed."""
    filtered = (tuple(row for row in group if isinstance(row, Row)) for group in groups)
    return tuple(rows for rows in filtered if rows)


def as_text(card: Card) -> str:
    blocks = ["\n".join(filter(None, (card.title, card.headline)))]
    blocks += ["\n".join(map(_row_text, section)) for section in card.sections]
    return "\n\n".join(filter(None, (*blocks, card.footer)))


def _row_text(row: Row) -> str:
    when = "" if row.at is None else utc_time(row.at)
    line = ("\n" if row.code else "  ").join(filter(None, (row.label, row.text, when, row.link)))
    return "\n".join(filter(None, (line, row.note and f"  {row.note}")))


def utc_time(at: int) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC"


def printable(text: str) -> str:
    """Without the characters that steer a terminal, or turn text around."""
    return _UNPRINTABLE.sub("", text)
