"""Every way in which a real resolution can go, with its exact chance."""

from fractions import Fraction

from rules.dice import FixedDice, Roller

PROBE = (1, 6, 2)
"""The faces of the first 3d roll that a script lacks, by which its step can be found."""


class _Unscripted:
    def __init__(self):
        self.first = None

    def faces(self, name, count, sides):
        if count and self.first is None:
            self.first = name, count
            if count == len(PROBE):
                return list(PROBE)
        return [3] * count


def every_result(resolve, branches):
    """Run `resolve(roller)` once for each script of faces, and yield its steps and their chance.

    Where a script runs out, `branches(name, count, steps)` gives the faces to go on with and their chances:
    one set of faces for each class of results that the rules treat alike, or none if the rest cannot matter.
    """
    scripts = [({}, Fraction(1))]
    while scripts:
        script, chance = scripts.pop()
        unscripted = _Unscripted()
        steps = resolve(Roller(FixedDice(script, unscripted))).steps
        onward = branches(*unscripted.first, steps) if unscripted.first else []
        for faces, share in onward:
            name, _ = unscripted.first
            scripts.append(({**script, name: [*script.get(name, ()), *faces]}, chance * share))
        if not onward:
            yield steps, chance


def of_type(steps, kind):
    return [step for step in steps if isinstance(step, kind)]
