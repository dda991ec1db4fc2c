"""Moving a change from the condition that it was made to onto another."""

from dataclasses import fields, replace
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_Condition = TypeVar("_Condition", bound="DataclassInstance")


def carried_over(before: _Condition, after: _Condition, *, onto: _Condition) -> _Condition:
    """`onto`, with each field that differs between `before` and `after` as it is in `after`."""
    names = (field.name for field in fields(onto))
    return replace(
        onto,
        **{name: getattr(after, name) for name in names if getattr(after, name) != getattr(before, name)},
    )
