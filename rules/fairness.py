"""Whether a die's faces have come up as evenly as chance would have it: Pearson's chi-square test."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, exp, fsum, lgamma, log, sqrt

# With fewer rolls expected of each face, the statistic strays too far from the chi-square distribution.
_EXPECTED_PER_FACE = 5


@dataclass(frozen=True, slots=True)
class Fit:
    """`p_value` is the chance that a fair die looks this uneven or worse; None until `needed` rolls."""

    rolls: int
    needed: int
    chi_square: float
    p_value: float | None


def goodness_of_fit(counts: Sequence[int]) -> Fit:
    """Compare with a fair die. `counts` has an entry for every face, even one that never came up."""
    sides, rolls = len(counts), sum(counts)
    if sides < 2 or min(counts) < 0:
        raise ValueError("A die needs a count of 0 or more for each of at least two faces.")
    needed = _EXPECTED_PER_FACE * sides
    # The sum of (count - expected)² / expected, rearranged to stay in whole numbers until the last step.
    chi_square = (sides * sum(count**2 for count in counts) - rolls**2) / rolls if rolls else 0.0
    p_value = _upper_tail(chi_square, sides - 1) if rolls >= needed else None
    return Fit(rolls, needed, chi_square, p_value)


def _upper_tail(chi_square: float, degrees_of_freedom: int) -> float:
    """The chance of `chi_square` or more.

    This is the regularized gamma function Q(degrees / 2, x), with x = chi_square / 2. Repeating
    Q(a + 1, x) = Q(a, x) + xᵃ e⁻ˣ / Γ(a + 1) makes it a finite sum, from Q(0, x) = 0 or Q(½, x) = erfc √x.
    """
    if chi_square == 0:
        return 1.0
    x = chi_square / 2
    steps, odd = divmod(degrees_of_freedom, 2)
    start = erfc(sqrt(x)) if odd else 0.0
    shapes = (step + odd / 2 for step in range(steps))
    # In logarithms, because xᵃ and Γ(a + 1) each overflow for a die of a few hundred sides.
    return min(1.0, start + fsum(exp(a * log(x) - x - lgamma(a + 1)) for a in shapes))
