"""The words that a game knows, found in text whatever their case and spacing."""

import re
from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

KindT = TypeVar("KindT")

WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_NEXT_WORD = re.compile(r"(?: ?[-/_] ?| )([^\W\d_]+)")


class Term(NamedTuple, Generic[KindT]):
    kind: KindT
    name: str


def terms(kind: KindT, *entries: str) -> Iterator[tuple[str, Term[KindT]]]:
    """Spellings and their terms. An entry is a name and then any other spellings: `ST, Strength`."""
    for entry in entries:
        spellings = entry.split(", ")
        for spelling in spellings:
            yield spelling, Term(kind, spellings[0])


class Vocabulary(Generic[KindT]):
    def __init__(self, *groups: Iterable[tuple[str, Term[KindT]]]) -> None:
        # Keys are run together, so that "Combatpool" and "pole-arms" need no entries of their own.
        self._terms: dict[str, Term[KindT]] = {}
        self._openings: set[str] = set()
        for group in groups:
            for spelling, term in group:
                words = WORD.findall(spelling.lower())
                self._terms["".join(words)] = term
                self._openings.update("".join(words[:count]) for count in range(1, len(words)))

    def spellings(self, *kinds: KindT) -> dict[str, str]:
        """The name for each run-together spelling of these kinds."""
        return {key: term.name for key, term in self._terms.items() if term.kind in kinds}

    def starting_with(self, word: re.Match[str]) -> tuple[Term[KindT], int] | None:
        """The longest term that opens with this word, and where it ends."""
        key, end = word[0].lower(), word.end()
        longest = None
        while True:
            if term := self._terms.get(key):
                longest = term, end
            if key not in self._openings or not (following := _NEXT_WORD.match(word.string, end)):
                return longest
            key, end = key + following[1].lower(), following.end()

    def at(self, text: str, position: int) -> tuple[Term[KindT], int] | None:
        word = WORD.match(text, position)
        return self.starting_with(word) if word else None

    def exactly(self, phrase: str) -> Term[KindT] | None:
        found = self.at(phrase, 0)
        return found[0] if found and found[1] == len(phrase) else None
