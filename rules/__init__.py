"""The rules of both games, as pure functions: the standard library only, and no I/O, clock or global state.

The public interface is what this package, `rules.gurps`, `rules.shadowrun` and `rules.notation` list in
`__all__`. Everything else may change between releases.
"""

from rules.dice import FixedDice, RandomDice, Roller
from rules.errors import Refusal
from rules.resolution import Resolution
from rules.switches import BOOK, HOUSE, Switches

__all__ = ["BOOK", "HOUSE", "FixedDice", "RandomDice", "Refusal", "Resolution", "Roller", "Switches"]
