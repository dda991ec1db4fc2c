"""Tells a slip of the fingers from a word that was meant."""

from collections.abc import Iterable, Mapping

from rules.errors import Refusal
from rules.stat_text.refusals import quoted
from rules.stat_text.vocabulary import WORD

_LONG_WORD = 8
_MAX_WORDS = 3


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

    def suggest(self, phrase: str, *, in_name: bool = False) -> str | None:
        """The name that the phrase is one slip away from."""
        word = "".join(WORD.findall(phrase)).lower()
        if not 1 < len(word) <= self._longest or word in self._real_words or word in self._names:
            return None
        near = (spelling for rest in _remainders(word) for spelling in self._by_remainder.get(rest, ()))
        slips = [spelling for spelling in near if _is_slip(word, spelling, in_name)]
        best = min(slips, key=lambda spelling: sorted(spelling) != sorted(word), default=None)
        return self._names[best] if best else None

    def check(self, label: str, *, in_name: bool = False) -> None:
        """Refuse a label whose last words are a likely typo."""
        words = WORD.findall(label)[-_MAX_WORDS:]
        for first in range(len(words)):
            phrase = " ".join(words[first:])
            if meant := self.suggest(phrase, in_name=in_name):
                raise Refusal(f"{quoted(phrase)} is not a stat. Did you mean {meant}?")


def _remainders(word: str) -> list[str]:
    return [word, *(word[:index] + word[index + 1 :] for index in range(len(word)))]


def _is_slip(word: str, spelling: str, in_name: bool) -> bool:
    """For two words that share a remainder. Names such as Mole and Harry get the benefit of the doubt."""
    if len(spelling) >= _LONG_WORD:
        return True
    if len(word) != len(spelling):
        return min(len(word), len(spelling)) > 2 + in_name or set(word) == set(spelling)
    if sorted(word) == sorted(spelling):
        return True
    return not in_name and sum(a != b for a, b in zip(word, spelling, strict=True)) == 1
