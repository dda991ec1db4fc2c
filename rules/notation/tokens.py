"""Text to tokens. Every way of typing a symbol is reduced to one spelling here."""

import re
from enum import Enum, auto
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from rules.notation.errors import NotationError
from rules.notation.limits import MAX_CHARACTERS, MAX_DIGITS


class Kind(Enum):
    NUMBER = auto()
    DIE = auto()
    PERCENT = auto()
    EXPLODE = auto()
    SELECT = auto()
    SIGN = auto()
    SCALE = auto()
    COMPARE = auto()
    OPEN = auto()
    CLOSE = auto()
    END = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    position: int


_SYMBOLS = {
    spelling: (kind, text)
    for kind, text, other_spellings in (
        (Kind.DIE, "d", ""),
        (Kind.PERCENT, "%", ""),
        (Kind.EXPLODE, "!", ""),
        (Kind.EXPLODE, "!!", "‼"),
        (Kind.SELECT, "kh", "k"),
        (Kind.SELECT, "kl", ""),
        (Kind.SELECT, "dh", ""),
        (Kind.SELECT, "dl", ""),
        (Kind.SIGN, "+", ""),
        (Kind.SIGN, "-", "− – — ‐ ‑ ‒"),
        (Kind.SCALE, "×", "x * ✕ ∗"),
        (Kind.SCALE, "/", "÷ ∕"),
        (Kind.COMPARE, "≤", "<= =< ⩽"),
        (Kind.COMPARE, "≥", ">= => ⩾"),
        (Kind.COMPARE, "<", ""),
        (Kind.COMPARE, ">", ""),
        (Kind.COMPARE, "=", "=="),
        (Kind.COMPARE, "vs", "vs."),
        (Kind.OPEN, "(", ""),
        (Kind.CLOSE, ")", ""),
    )
    for spelling in (text, *other_spellings.split())
}
_ANY_SYMBOL = "|".join(map(re.escape, sorted(_SYMBOLS, key=len, reverse=True)))

# Letters are taken a whole run at a time, so that "dex" is reported as a word, not as a die and "ex".
_TOKEN = re.compile(
    rf"""
      (?P<unknown> [0-9]*[.,][0-9]+ | != | (?! (?:d|kh?|kl|dh|dl)* (?:(?:x|vs)d?)? (?![a-z]) ) [a-z]+ )
    | (?P<number> [0-9]+ )
    | (?P<symbol> {_ANY_SYMBOL} )
    | \S
    """,
    re.VERBOSE,
)

# One character for one, so that positions hold. Unicode's own folding would also read 2² as 22.
_FROM_FULL_WIDTH = {code + 0xFEE0: chr(code).lower() for code in range(ord("!"), ord("~") + 1)}
_FROM_CAPITALS = str.maketrans(ascii_uppercase, ascii_lowercase)
_FROM_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufe0f\ufeff"), " ")
_PLAIN = _FROM_FULL_WIDTH | _FROM_CAPITALS | _FROM_INVISIBLE

_QUOTES = "\"'`“”„‘’«»"


def tokenize(source: str) -> tuple[list[Token], str]:
    """The tokens of the expression, the last of which is END, and its label."""
    if len(source) > MAX_CHARACTERS:
        message = f"A roll can be {MAX_CHARACTERS} characters long, label included. Shorten this one."
        raise NotationError(message, source, MAX_CHARACTERS)
    plain = source.translate(_PLAIN)
    start, end, label = _unwrap(source, plain)
    tokens = [_token(match, source) for match in _TOKEN.finditer(plain, start, end)]
    tokens.append(Token(Kind.END, "", end))
    return tokens, label


def _unwrap(source: str, plain: str) -> tuple[int, int, str]:
    """Where the expression starts and ends, and its label. Quotes may enclose it, or it and the label."""
    before_label = plain.partition("#")[0]
    label = source[len(before_label) + 1 :].strip()
    start = len(before_label) - len(before_label.lstrip())
    end = max(start, len(before_label.rstrip()))
    while start < end and plain[start] in _QUOTES:
        if start < end - 1 and plain[end - 1] in _QUOTES:
            end -= 1
        elif label and label[-1].translate(_PLAIN) in _QUOTES:
            label = label[:-1].rstrip()
        else:
            raise NotationError("This quote is never closed. Remove it.", source, start)
        start += 1
    return start, end, label


def _token(match: re.Match[str], source: str) -> Token:
    text, position = match[0], match.start()
    if match.lastgroup == "symbol":
        return Token(*_SYMBOLS[text], position)
    if match.lastgroup != "number":
        raise NotationError(_why_unknown(source[position : match.end()], text), source, position)
    if len(text.lstrip("0")) > MAX_DIGITS:
        raise NotationError(f"A number can have {MAX_DIGITS} digits. Use a smaller one.", source, position)
    return Token(Kind.NUMBER, text, position)


def _why_unknown(typed: str, plain: str) -> str:
    if plain == "!=":
        return "There is no 'not equal' test. To count exploding dice, leave a space, as in 5d6! = 6."
    if plain[-1] in "0123456789":
        return "Use whole numbers, without points or commas. For one and a half times, write x3/2."
    if plain in "[]{}":
        return "Use round brackets, as in (1d6+2)x3. A label goes at the end, after #."
    if plain in _QUOTES:
        return "Quotes can only go around the whole roll. Remove this one."
    shown = f"'{typed}'" if typed.isprintable() else f"The character U+{ord(typed):04X}"
    return f"{shown} is not dice notation. Write dice like 3d6+2, and put any label after #."
