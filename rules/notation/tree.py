"""What an expression means, before any die is rolled."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Selection:
    """Which dice count: `rule` is kh, kl, dh or dl (keep or drop, the highest or the lowest)."""

    rule: str
    count: int

    @property
    def keeps(self) -> bool:
        return self.rule in ("kh", "kl")

    @property
    def highest(self) -> bool:
        return self.rule in ("kh", "dh")


@dataclass(frozen=True, slots=True)
class DiceTerm:
    """Dice of one kind. On the top face, `explosion` "!" adds a die, and "!!" adds to the same die."""

    text: str
    count: int
    sides: int
    explosion: str
    selection: Selection | None
    position: int


@dataclass(frozen=True, slots=True)
class Negation:
    operand: "Node"


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Node"
    symbol: str
    right: "Node"
    position: int


Node = int | DiceTerm | Negation | Operation


@dataclass(frozen=True, slots=True)
class Comparison:
    """A test of the total or, if it `counts_dice`, of each die."""

    symbol: str
    target: int
    counts_dice: bool

    def __str__(self) -> str:
        return f"{self.symbol} {self.target}"


@dataclass(frozen=True, slots=True)
class Expression:
    """A roll that has been understood. Only `source`, `text` and `label` are public.

    `text` is tidied for display, which can make it too long to parse: to roll again, keep `source`.
    """

    source: str
    text: str
    label: str
    tree: Node
    # What is shown of the tree, from left to right.
    layout: tuple[str | DiceTerm, ...]
    comparison: Comparison | None
