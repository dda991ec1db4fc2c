"""Free dice notation, such as `4d6kh3 + 2 # strength`: `parse` it, then `roll` it.

Text becomes tokens (`tokens`), tokens become a tree (`parser`, `tree`), and the tree is rolled (`rolling`)
and added up (`arithmetic`) into results that can be stored (`results`).
"""

from rules.notation.errors import NotationError
from rules.notation.parser import parse
from rules.notation.results import Part, Rolled
from rules.notation.rolling import roll
from rules.notation.tree import Expression

__all__ = ["Expression", "NotationError", "Part", "Rolled", "parse", "roll"]
