"""A card is plain text with a shape. It holds no markup, so whoever draws it can escape all of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Tone = Literal["neutral", "success", "failure", "waiting", "private", "refusal"]


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    text: str = ""
    code: bool = False
    """Set in a block of its own, in a fixed-width font, to be copied."""
    link: str = ""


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


def sections(*groups: Iterable[Row]) -> tuple[Section, ...]:
    """The groups that have any rows."""
    return tuple(rows for rows in map(tuple, groups) if rows)


def as_text(card: Card) -> str:
    blocks = ["\n".join(filter(None, (card.title, card.headline)))]
    blocks += ["\n".join(map(_row_text, section)) for section in card.sections]
    return "\n\n".join(filter(None, (*blocks, card.footer)))


def _row_text(row: Row) -> str:
    return ("\n" if row.code else "  ").join(filter(None, (row.label, row.text, row.link)))
