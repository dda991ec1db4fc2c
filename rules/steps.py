"""What a resolution is made of: steps, whose numbers each belong to a side."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Term:
    """One named part of a sum, such as a skill or a modifier."""

    reason: str
    value: int


Terms = tuple[Term, ...]


def total(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)


def modifiers(*pairs: tuple[str, int]) -> Terms:
    """The modifiers that are not zero."""
    return tuple(Term(reason, value) for reason, value in pairs if value)


@dataclass(frozen=True, slots=True)
class Step:
    """Something that happened to, or was done by, one side.

    Anyone may see a step's plain fields. Records store steps by class and field name, so neither is ever
    renamed, and a new field needs a default.
    """

    side: str


def private(*others: str) -> Any:
    """Declare a field that gives away numbers of the step's side, and of the sides in the fields `others`.

    It is None for a viewer who may not see one of them.
    """
    return field(default=None, metadata={"owners": ("side", *others)})
