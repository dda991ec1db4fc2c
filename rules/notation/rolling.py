"""An expression to results: draw every die, work out every total, and only then lay the results out.

In that order, a roll that has to be refused has cost as little as it can.
"""

from collections.abc import Sequence

from rules.dice import MAX_DICE, Cup, Roller
from rules.errors import Refusal
from rules.notation.arithmetic import evaluate, passes
from rules.notation.errors import NotationError
from rules.notation.limits import MAX_PARTS
from rules.notation.results import Part, Rolled
from rules.notation.tree import DiceTerm, Expression

# The values of one term's dice, in the order in which they fell.
_Pool = list[int]


def roll(expression: Expression, roller: Roller, times: int = 1) -> tuple[Rolled, ...]:
    """Roll `expression` from left to right, `times` over. All repeats share one budget of dice."""
    terms = expression.terms
    plain_count = sum(term.count for term in terms)
    _check_repeats(expression, plain_count, times)

    budget = _Budget(MAX_DICE - plain_count * times, expression.source)
    cups = [(term, roller.cup("roll", "", term.sides)) for term in terms]
    repeats = [[_draw(term, cup, budget) for term, cup in cups] for _ in range(times)]
    totals = [
        evaluate(expression.tree, map(sum, map(_kept, terms, pools)), expression.source) for pools in repeats
    ]
    return tuple(_result(expression, pools, total) for pools, total in zip(repeats, totals, strict=True))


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


def _draw(term: DiceTerm, cup: Cup, budget: _Budget) -> _Pool:
    faces = cup.draw(term.count)
    # Each top face calls for one face more, so a batch takes the same faces as rolling die by die would.
    explosions = faces.count(term.sides) if term.explosion else 0
    while explosions:
        budget.spend(explosions, term)
        batch = cup.draw(explosions)
        faces += batch
        explosions = batch.count(term.sides)
    return _compound(faces, term.sides) if term.explosion == "!!" else faces


def _compound(faces: Sequence[int], sides: int) -> _Pool:
    """Add each top face to the face that follows it."""
    values = []
    value = 0
    for face in faces:
        value += face
        if face != sides:
            values.append(value)
            value = 0
    return values


def _kept(term: DiceTerm, pool: _Pool) -> list[int]:
    return term.selection.kept(sorted(pool)) if term.selection else pool


def _result(expression: Expression, pools: Sequence[_Pool], total: int) -> Rolled:
    remaining = iter(pools)
    parts = [
        _part(piece, next(remaining)) if isinstance(piece, DiceTerm) else Part(piece)
        for piece in expression.layout
    ]
    success, successes = None, None
    comparison = expression.comparison
    if comparison and comparison.counts_dice:
        [term], [pool] = expression.terms, pools
        successes = sum(passes(value, comparison) for value in _kept(term, pool))
    elif comparison:
        success = passes(total, comparison)
    return Rolled("", expression.text, tuple(parts), total, success, successes, str(comparison or ""))


def _part(term: DiceTerm, pool: _Pool) -> Part:
    if term.selection is None:
        return Part(term.text, tuple(pool))
    indexes = range(len(pool))
    kept = set(term.selection.kept(sorted(indexes, key=pool.__getitem__)))
    return Part(term.text, tuple(pool), tuple(index for index in indexes if index not in kept))
