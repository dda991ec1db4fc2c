"""Dice as values, where faces come from, and the memory that lets a resolution run twice."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Protocol

from rules.errors import Refusal

MAX_DICE = 1000


@dataclass(frozen=True, slots=True)
class Dice:
    """Six-sided dice and a flat bonus, as in `1d-1`."""

    count: int
    adds: int = 0

    def __str__(self) -> str:
        return f"{self.count}d{self.adds:+}" if self.adds else f"{self.count}d"

    def plus(self, bonus: int) -> "Dice":
        return Dice(self.count, self.adds + bonus)


class DiceSource(Protocol):
    def faces(self, name: str, count: int, sides: int) -> list[int]:
        """New faces for the roll called `name`."""


class RandomDice:
    """Faces from a generator: `random.SystemRandom()` for live play, a seeded one for practice."""

    def __init__(self, generator: Random) -> None:
        self._generator = generator

    def faces(self, name: str, count: int, sides: int) -> list[int]:
        # Bits that name no face are drawn again, which keeps every face equally likely.
        bits = (sides - 1).bit_length()
        faces: list[int] = []
        while len(faces) < count:
            if (face := self._generator.getrandbits(bits)) < sides:
                faces.append(face + 1)
        return faces


class FixedDice:
    """Faces given in advance for each roll's name. Missing ones come from `fallback`."""

    def __init__(self, faces: Mapping[str, Iterable[int]], fallback: DiceSource) -> None:
        self._queues = {name: deque(given) for name, given in faces.items()}
        self._fallback = fallback

    def faces(self, name: str, count: int, sides: int) -> list[int]:
        queue = self._queues.get(name, deque())
        fixed = [queue.popleft() for _ in range(min(count, len(queue)))]
        for face in fixed:
            if not 1 <= face <= sides:
                raise Refusal(f"The fixed face {face} for '{name}' is not on a d{sides}.")
        return fixed + self._fallback.faces(name, count - len(fixed), sides)


@dataclass(frozen=True, slots=True)
class Throw:
    """The faces of one occurrence of a named roll, in the order in which they fell."""

    name: str
    side: str
    sides: int
    occurrence: int
    faces: tuple[int, ...]


_ThrowKey = tuple[str, str, int, int]


class Cup:
    """One occurrence of a named roll. It hands out its kept faces first, and new ones after them."""

    def __init__(self, source: DiceSource, name: str, sides: int, kept: Iterable[int]) -> None:
        self._source = source
        self._name = name
        self._sides = sides
        self.faces = list(kept)
        self.drawn = 0

    def draw(self, count: int) -> list[int]:
        start, self.drawn = self.drawn, self.drawn + count
        if self.drawn > len(self.faces):
            self.faces += self._source.faces(self._name, self.drawn - len(self.faces), self._sides)
        return self.faces[start : self.drawn]


class Roller:
    """Rolls for one run of a resolution. Given the throws of an earlier run, it rolls only what they lack."""

    def __init__(self, source: DiceSource, kept: Iterable[Throw] = ()) -> None:
        self._source = source
        self._kept = {(t.name, t.side, t.sides, t.occurrence): t.faces for t in kept}
        self._occurrences: dict[tuple[str, str, int], int] = {}
        self._cups: dict[_ThrowKey, Cup] = {}

    def cup(self, name: str, side: str = "", sides: int = 6) -> Cup:
        """Begin the next occurrence of a roll whose number of dice is not known yet."""
        occurrence = self._occurrences.get((name, side, sides), 0)
        self._occurrences[name, side, sides] = occurrence + 1
        key = (name, side, sides, occurrence)
        cup = self._cups[key] = Cup(self._source, name, sides, self._kept.get(key, ()))
        return cup

    def roll(self, name: str, count: int, side: str = "") -> tuple[int, ...]:
        return tuple(self.cup(name, side).draw(count))

    def used(self) -> tuple[Throw, ...]:
        """The faces that counted in this run."""
        return tuple(
            Throw(*key, tuple(cup.faces[: cup.drawn])) for key, cup in self._cups.items() if cup.drawn
        )

    def spare(self) -> tuple[Throw, ...]:
        """Throws with faces that did not count. Kept after `used`, they spare a later run a reroll."""
        unused = {key: faces for key, faces in self._kept.items() if key not in self._cups}
        in_part = {key: tuple(cup.faces) for key, cup in self._cups.items() if len(cup.faces) > cup.drawn}
        return tuple(Throw(*key, faces) for key, faces in (unused | in_part).items())

    def kept(self) -> tuple[Throw, ...]:
        """Every face so far: what the next run's roller is given."""
        return self.used() + self.spare()
