"""The value of a tree once its dice are known, and whether a value passes a comparison."""

import operator
from collections.abc import Callable, Iterator, Mapping

from rules.notation.errors import NotationError
from rules.notation.limits import MAX_DIGITS, MAX_NUMBER
from rules.notation.tree import Comparison, DiceTerm, Negation, Node

_OPERATIONS: Mapping[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
}
_COMPARISONS: Mapping[str, Callable[[int, int], bool]] = {
    "≤": operator.le,
    "≥": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
}


def evaluate(node: Node, dice_totals: Iterator[int], source: str) -> int:
    """`dice_totals` gives the total of each dice term, from left to right."""
    if isinstance(node, int):
        return node
    if isinstance(node, DiceTerm):
        return next(dice_totals)
    if isinstance(node, Negation):
        return -evaluate(node.operand, dice_totals, source)

    left = evaluate(node.left, dice_totals, source)
    right = evaluate(node.right, dice_totals, source)
    if right == 0 and node.symbol == "/":
        message = "This divides by zero. Divide by something that cannot come to 0."
        raise NotationError(message, source, node.position)
    result = _OPERATIONS[node.symbol](left, right)
    if abs(result) > MAX_NUMBER:
        message = f"The result here has more than {MAX_DIGITS} digits. Use smaller numbers."
        raise NotationError(message, source, node.position)
    return result


def passes(value: int, comparison: Comparison) -> bool:
    return _COMPARISONS[comparison.symbol](value, comparison.target)
