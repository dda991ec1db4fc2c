"""Makes a name, and a list of what was ignored, out of the text that no term claimed."""

import re
from collections.abc import Iterable, Iterator

from rules.errors import Refusal
from rules.reading import MAX_NAME
from rules.stat_text.refusals import clipped, quoted
from rules.stat_text.typos import Speller

_EDGES = " \t\n,;:.|=/-&"
_FILLER = frozenset(("a", "an", "and", "has", "with", "is"))
_TITLES = frozenset(("stat", "stats", "attribute", "attributes", "value", "score", "gurps", "shadowrun"))
_BREAK = re.compile(r"[;|\n\t]|,(?!\d)|\.(?!\S)")
_VERBATIM_NAME = re.compile(r'\s{0,9}name: ?"(?:([^\n]{0,200})"(?=\r?\n)|([^"\n]{0,200})")', re.IGNORECASE)
_NAME_LABEL = re.compile(r'"?(?:name|character)"? ?[:=|,;\t]', re.IGNORECASE)
_POINT_TOTAL = re.compile(r"[(\[]?-?\d{1,5}[ -](?:points?|pts)\b[)\]]?", re.IGNORECASE)
_NUMBER_AFTER_WORD = re.compile(r"(?<=[^\W\d]) ?[:=]? ?-?\d")


def split_verbatim_name(text: str) -> tuple[str, str]:
    """A name given as `Name: "Will 2"`, which is taken as it stands, and the rest of the text."""
    found = _VERBATIM_NAME.match(text)
    if not found:
        return "", text
    name = "".join(filter(str.isprintable, found[1] or found[2] or ""))
    return _within_limit(name.strip()), text[found.end() :]


def split_name(opening: str, speller: Speller) -> tuple[str, str]:
    """The name in what stands before the first stat, and any other lines there."""
    if opening.strip().isalpha() and opening.strip().lower() not in _FILLER | _TITLES:
        return _within_limit(opening.strip()), ""
    lines = [
        line for line in map(trimmed, _POINT_TOTAL.sub("", opening).split("\n")) if _says_something(line)
    ]
    if not lines:
        return "", ""
    labeled = next((line for line in lines if _NAME_LABEL.match(line)), None)
    lines.remove(line := labeled or lines[0])
    name = " ".join(trimmed(_NAME_LABEL.sub("", line, count=1) if labeled else line).split())
    check_labels(name, speller, in_name=True)
    return _within_limit(name), "\n".join(lines)


def check_labels(text: str, speller: Speller, *, in_name: bool = False) -> None:
    """Refuse text in which the words in front of a number are a likely typo of a stat."""
    for label in _NUMBER_AFTER_WORD.split(text)[:-1]:
        speller.check(label, in_name=in_name)


def pieces(text: str) -> Iterator[str]:
    for piece in map(trimmed, _BREAK.split(text)):
        if _says_something(piece):
            yield piece


def listed(ignored: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(clipped, ignored)))


def trimmed(piece: str) -> str:
    """Without the punctuation and little words that tie a piece to its neighbors."""
    piece = piece.lstrip(_EDGES + ")]}{").rstrip(_EDGES + "([{}")
    words = piece.split(" ")
    while words and words[-1] in _FILLER:
        words.pop()
    piece = " ".join(words).removeprefix("and ").strip(_EDGES)
    for opener, closer in ("()", "[]"):
        if piece.startswith(opener) and piece.find(closer) in (-1, len(piece) - 1):
            piece = piece[1:]
        if piece.endswith(closer) and opener not in piece:
            piece = piece[:-1]
    if piece.count('"') == 1 or (piece.count('"') == 2 and piece[0] == piece[-1] == '"'):
        piece = piece.strip('"')
    return piece.strip(_EDGES)


def _says_something(piece: str) -> bool:
    words = set(re.findall(r"[^\s!-/:-@\[-`{-~]+", piece.lower()))
    return not words <= _TITLES


def _within_limit(name: str) -> str:
    if len(name) > MAX_NAME:
        raise Refusal(
            f"The words before the first stat are the name, which can be at most {MAX_NAME} characters long: "
            f"{quoted(name)}"
        )
    return name
