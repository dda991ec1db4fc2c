"""Refusals that both games give, and the quoting of user text in them."""

from collections.abc import Iterable
from typing import TypeVar

from rules.errors import Refusal

MAX_QUOTE = 60
MAX_PIECE = 40

ValueT = TypeVar("ValueT")


class NoStats(Refusal):
    """The text holds no stat at all, so it may have been meant as a saved character's name."""


def clipped(text: str, limit: int = MAX_PIECE) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def quoted(text: str) -> str:
    return f'"{clipped(text, MAX_QUOTE)}"'


def agreed(label: str, values: Iterable[ValueT]) -> ValueT | None:
    """The one value that they all are, if there are any."""
    seen: dict[str, ValueT] = {}
    for value in values:
        set_once(seen, label, value)
    return seen.get(label)


def set_once(values: dict[str, ValueT], label: str, value: ValueT) -> None:
    """Record a value. Saying it again is harmless, but contradicting it is refused."""
    first = values.setdefault(label, value)
    if first != value:
        raise Refusal(f"{clipped(label)} is given twice, as {first} and as {value}. Keep one.")
