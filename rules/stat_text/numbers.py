"""Numbers as people write them, within limits."""

import re
from fractions import Fraction

from rules.errors import Refusal
from rules.stat_text.refusals import clipped

NUMBER = r"(?:\d++(?:[.,]\d++)?|\.\d++)"

_MAX_DIGITS = 12
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")


def whole(label: str, typed: str, low: int, high: int) -> int:
    if typed.isdecimal() and len(typed) <= _MAX_DIGITS and low <= (plain := int(typed)) <= high:
        return plain
    if grouped := _GROUPED.fullmatch(typed):
        if grouped[1] == ".":
            raise _ambiguous(label, typed)
        typed = typed.replace(",", "")
    value = decimal(label, typed, low, high)
    if value.denominator != 1:
        raise Refusal(f"{clipped(label)} must be a whole number, not {typed}.")
    return int(value)


def decimal(label: str, typed: str, low: int, high: int) -> Fraction:
    if len(typed) > _MAX_DIGITS:
        raise Refusal(f"{clipped(label)} has too many digits. It must be from {low:,} to {high:,}.")
    if "," in typed and _GROUPED.fullmatch(typed):
        raise _ambiguous(label, typed)
    value = Fraction(typed.replace(",", "."))
    if not low <= value <= high:
        raise _out_of_range(label, typed, low, high)
    return value


def within(label: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise _out_of_range(label, str(value), low, high)
    return value


def written(value: Fraction) -> str:
    """To four decimal places at most."""
    return f"{float(value):.4f}".rstrip("0").rstrip(".")


def _out_of_range(label: str, typed: str, low: int, high: int) -> Refusal:
    return Refusal(f"{clipped(label)} must be from {low:,} to {high:,}, not {typed}.")


def _ambiguous(label: str, typed: str) -> Refusal:
    return Refusal(f"{clipped(label)} {typed} could be thousands or a fraction. Write it more plainly.")
