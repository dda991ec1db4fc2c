"""An expression to results: draw every die, work out every total, and only then lay the results out.

In that order, a roll that has to be refused has cost as little as it can.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rules.dice import MAX_DICE, Cup, Roller
from rules.errors import Refusal
from rules.notation.arithmetic import evaluate, passes
from rules.notation.errors import NotationError
from rules.notation.limits import MAX_PARTS
from rules.notation.results import Part, Rolled
from rules.notation.tree import DiceTerm, Expression, Selection


def roll(expression: Expression, roller: Roller, times: int = 1) -> tuple[Rolled, ...]:
    """Roll `expression` from left to right, `times` over. All repeats share one budget of dice."""
    terms = [piece for piece in expression.layout if isinstance(piece, DiceTerm)]
    plain_count = sum(term.count for term in terms)
    _check_repeats(expression, plain_count, times)

    budget = _Budget(MAX_DICE - plain_count * times, expression.source)
    cups = [(term, roller.cup("roll", "", term.sides)) for term in terms]
    drawn = [(term, _draw(term, cup, budget)) for _ in range(times) for term, cup in cups]
    pools = [_settle(term, faces) for term, faces in drawn]

    dice_totals = (sum(pool.kept) for pool in pools)
    totals = [evaluate(expression.tree, dice_totals, expression.source) for _ in range(times)]

    size = len(terms)
    return tuple(
        _result(expression, pools[repeat * size : (repeat + 1) * size], total)
        for repeat, total in enumerate(totals)
    )


def _check_repeats(expression: Expression, plain_count: int, times: int) -> None:
    if times < 1:
        raise Refusal("Roll at least once.")
    most_for_dice = MAX_DICE // max(plain_count, 1)
    most = min(most_for_dice, MAX_PARTS // len(expression.layout))
    if times <= most:
        return
    if plain_count and most == most_for_dice:
        cause = f"A roll can have {MAX_DICE:,} dice, repeats included."
    else:
        cause = "That is too many repeats of this roll."
    advice = "Roll it just once." if most == 1 else f"Roll it at most {most:,} times."
    raise NotationError(f"{cause} {advice}", expression.source, 0)


class _Budget:
    """The dice that are left for explosions."""

    def __init__(self, spare: int, source: str) -> None:
        self._spare = spare
        self._source = source

    def spend(self, count: int, term: DiceTerm) -> None:
        self._spare -= count
        if self._spare < 0:
            message = f"Explosions took this roll past {MAX_DICE:,} dice. Roll fewer."
            raise NotationError(message, self._source, term.position)


def _draw(term: DiceTerm, cup: Cup, budget: _Budget) -> list[int]:
    """The term's faces, as they fell. Each top face of an exploding die calls for one face more."""
    faces = latest = cup.draw(term.count)
    while term.explosion and (explosions := latest.count(term.sides)):
        budget.spend(explosions, term)
        latest = cup.draw(explosions)
        faces += latest
    return faces


class _Pool(NamedTuple):
    """The dice of one term, in one repeat."""

    values: list[int]
    kept: list[int]
    dropped: list[int]


def _settle(term: DiceTerm, faces: list[int]) -> _Pool:
    values = _compound(faces, term.sides) if term.explosion == "!!" else faces
    if term.selection is None:
        return _Pool(values, values, [])
    kept, dropped = _select(values, term.selection)
    return _Pool(values, [values[index] for index in kept], sorted(dropped))


def _compound(faces: Sequence[int], sides: int) -> list[int]:
    """Add each top face to the face that follows it."""
    values = []
    value = 0
    for face in faces:
        value += face
        if face != sides:
            values.append(value)
            value = 0
    return values


def _select(values: Sequence[int], selection: Selection) -> tuple[list[int], list[int]]:
    """The indexes of the kept dice, and of the dropped. Among equals, the selection picks the earlier."""
    ranked = sorted(range(len(values)), key=values.__getitem__, reverse=selection.highest)
    picked, rest = ranked[: selection.count], ranked[selection.count :]
    return (picked, rest) if selection.keeps else (rest, picked)


def _result(expression: Expression, pools: Sequence[_Pool], total: int) -> Rolled:
    success, successes = None, None
    comparison = expression.comparison
    if comparison and comparison.counts_dice:
        successes = sum(passes(value, comparison) for value in pools[0].kept)
    elif comparison:
        success = passes(total, comparison)
    return Rolled(
        side="",
        expression=expression.text,
        parts=_parts(expression, pools),
        total=total,
        success=success,
        successes=successes,
        test=str(comparison or ""),
    )


def _parts(expression: Expression, pools: Sequence[_Pool]) -> tuple[Part, ...]:
    remaining = iter(pools)
    parts = []
    for piece in expression.layout:
        if isinstance(piece, DiceTerm):
            pool = next(remaining)
            parts.append(Part(piece.text, tuple(pool.values), tuple(pool.dropped)))
        else:
            parts.append(Part(piece))
    return tuple(parts)
