"""Tells a slip of the fingers from a word that was meant."""

import re
from collections.abc import Iterable, Iterator, Mapping

from rules.errors import Refusal
from rules.stat_text.refusals import quoted
from rules.stat_text.vocabulary import WORD

_LONG_WORD = 8
_MAX_WORDS = 3
_SERIAL_NUMBERS = ("1", "2", "3", "4")
_NUMBER_AFTER_WORD = re.compile(r"(?<=[^\W\d]) ?[:=]? ?-?(\d+)")


class Speller:
    """Looks words up by what is left of them when a letter is dropped, so each costs about the same."""

    def __init__(self, names: Mapping[str, str], real_words: Iterable[str] = ()) -> None:
        self._names = {spelling: name for spelling, name in names.items() if len(spelling) > 1}
        self._real_words = frozenset(real_words)
        self._longest = max(map(len, self._names)) + 1
        self._by_remainder: dict[str, list[str]] = {}
        for spelling in self._names:
            for remainder in _remainders(spelling):
                self._by_remainder.setdefault(remainder, []).append(spelling)

    def suggest(self, phrase: str, *, gently: bool = False) -> str | None:
        """The name that the phrase is one slip away from."""
        word = "".join(WORD.findall(phrase)).lower()
        if not 1 < len(word) <= self._longest or word in self._real_words or word in self._names:
            return None
        near = (spelling for rest in _remainders(word) for spelling in self._by_remainder.get(rest, ()))
        slips = [spelling for spelling in near if _is_slip(word, spelling, gently)]
        best = min(slips, key=lambda spelling: sorted(spelling) != sorted(word), default=None)
        return self._names[best] if best else None

    def check(self, phrase: str) -> None:
        if meant := self.suggest(phrase):
            raise Refusal(f"{quoted(phrase)} is not a stat. Did you mean {meant}?")

    def check_labels(self, text: str) -> None:
        """Refuse text in which the words in front of a number are a likely typo."""
        for phrase, _, _ in _labels(text):
            self.check(phrase)

    def check_name(self, name: str) -> None:
        """As `check_labels`, but gently with what looks like a numbered extra: `Mole 7`, `Big Bob 2`."""
        for phrase, is_first, number in _labels(name):
            if meant := self.suggest(phrase, gently=is_first or number in _SERIAL_NUMBERS):
                raise Refusal(
                    f"{quoted(phrase)} is not a stat. Did you mean {meant}? "
                    'If it is part of the name, start with Name: "..."'
                )


def _labels(text: str) -> Iterator[tuple[str, bool, str]]:
    """The last few words before each number, whether they open the text, and the number."""
    parts = _NUMBER_AFTER_WORD.split(text)
    for label, number in zip(parts[::2], parts[1::2], strict=False):
        words = WORD.findall(label)
        for first in range(max(0, len(words) - _MAX_WORDS), len(words)):
            yield " ".join(words[first:]), first == 0, number


def _remainders(word: str) -> list[str]:
    return [word, *(word[:index] + word[index + 1 :] for index in range(len(word)))]


def _is_slip(word: str, spelling: str, gently: bool) -> bool:
    """For two words that share a remainder. Judged gently, one wrong letter makes another word."""
    if len(spelling) >= _LONG_WORD:
        return True
    if len(word) != len(spelling):
        return min(len(word), len(spelling)) > 2 + gently or set(word) == set(spelling)
    if sorted(word) == sorted(spelling):
        return True
    return not gently and sum(a != b for a, b in zip(word, spelling, strict=True)) == 1
