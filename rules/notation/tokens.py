"""Text to tokens. Every way of typing a symbol is reduced to one spelling here."""

import re
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Literal, NamedTuple

from rules.notation.errors import NotationError
from rules.notation.limits import MAX_CHARACTERS, MAX_DIGITS

# Not an Enum: the parser asks for a kind at every step, and Python 3.11 looks members up slowly.
Kind = Literal[
    "number", "die", "percent", "explode", "select", "sign", "scale", "compare", "open", "close", "end"
]


class Token(NamedTuple):
    kind: Kind
    text: str
    position: int


# The kind of each symbol, its one spelling, and the other ways of typing it.
_SPELLINGS: tuple[tuple[Kind, str, str], ...] = (
    ("die", "d", ""),
    ("percent", "%", ""),
    ("explode", "!", ""),
    ("explode", "!!", "‼"),
    ("select", "kh", "k"),
    ("select", "kl", ""),
    ("select", "dh", ""),
    ("select", "dl", ""),
    ("sign", "+", ""),
    ("sign", "-", "− – — ‐ ‑ ‒"),
    ("scale", "×", "x * ✕ ∗"),
    ("scale", "/", "÷ ∕"),
    ("compare", "≤", "<= =< ⩽"),
    ("compare", "≥", ">= => ⩾"),
    ("compare", "<", ""),
    ("compare", ">", ""),
    ("compare", "=", "=="),
    ("compare", "vs", "vs."),
    ("open", "(", ""),
    ("close", ")", ""),
)
_SYMBOLS = {typed: (kind, text) for kind, text, others in _SPELLINGS for typed in (text, *others.split())}
_ANY_SYMBOL = "|".join(map(re.escape, sorted(_SYMBOLS, key=len, reverse=True)))

_TOKEN = re.compile(
    rf"""
      [0-9]*[.,][0-9]+ | !=     # refused whole, since their pieces would mean something else
    | (?P<number> [0-9]+ )
    | (?P<symbol> {_ANY_SYMBOL} )
    | \S                        # refused
    """,
    re.VERBOSE,
)
_WORD = re.compile(r"[^\W\d_]+")

# One character for one, so that positions hold. Unicode's own folding would also read 2² as 22.
_FROM_FULL_WIDTH = {code + 0xFEE0: chr(code).lower() for code in range(ord("!"), ord("~") + 1)}
_FROM_CAPITALS = str.maketrans(ascii_uppercase, ascii_lowercase)
_FROM_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufe0f\ufeff"), " ")
_PLAIN = _FROM_FULL_WIDTH | _FROM_CAPITALS | _FROM_INVISIBLE

_QUOTES = "\"'`“”„‘’«»"


def tokenize(source: str) -> tuple[list[Token], str]:
    """The tokens of the expression, closed by an "end", and its label."""
    if len(source) > MAX_CHARACTERS:
        message = f"A roll can be {MAX_CHARACTERS} characters long, label included. Shorten this one."
        raise NotationError(message, source, MAX_CHARACTERS)
    plain = source.translate(_PLAIN)
    start, end, label = _unwrap(source, plain)
    tokens = [_token(match, source) for match in _TOKEN.finditer(plain, start, end)]
    tokens.append(Token("end", "", end))
    return tokens, label


def _unwrap(source: str, plain: str) -> tuple[int, int, str]:
    """Where the expression starts and ends, and its label. Quotes may enclose it, or it and the label."""
    before_label = plain.partition("#")[0]
    label = source[len(before_label) + 1 :].strip()
    start, end = _trim(plain, 0, len(before_label))
    while start < end and plain[start] in _QUOTES:
        if start < end - 1 and plain[end - 1] in _QUOTES:
            end -= 1
        elif label and label[-1].translate(_PLAIN) in _QUOTES:
            label = label[:-1].rstrip()
        else:
            raise NotationError("This quote is never closed. Remove it.", source, start)
        start, end = _trim(plain, start + 1, end)
    return start, end, label


def _trim(text: str, start: int, end: int) -> tuple[int, int]:
    """The span without the spaces at either end of it."""
    start = end - len(text[start:end].lstrip())
    return start, start + len(text[start:end].rstrip())


def _token(match: re.Match[str], source: str) -> Token:
    text, position = match[0], match.start()
    if match.lastgroup == "symbol":
        return Token(*_SYMBOLS[text], position)
    if match.lastgroup != "number":
        raise _unknown(match, source)
    if len(text.lstrip("0")) > MAX_DIGITS:
        raise NotationError(f"A number can have {MAX_DIGITS} digits. Use a smaller one.", source, position)
    return Token("number", text, position)


def _unknown(match: re.Match[str], source: str) -> NotationError:
    # "dex" is reported as a word, not as a die followed by a stray "e".
    words = (word for word in _WORD.finditer(match.string) if word.start() <= match.start() < word.end())
    culprit = next(words, match)
    plain, typed = culprit[0], source[culprit.start() : culprit.end()]
    if plain == "!=":
        message = "There is no 'not equal' test. To count exploding dice, leave a space, as in 5d6! = 6."
    elif plain[-1] in digits:
        message = "Use whole numbers, without points or commas. For one and a half times, write x3/2."
    elif plain in "[]{}":
        message = "Use round brackets, as in (1d6+2)x3. A label goes at the end, after #."
    elif plain in _QUOTES:
        message = "Quotes can only go around the whole roll. Remove this one."
    else:
        shown = f"'{typed}'" if typed.isprintable() else f"The character U+{ord(typed[0]):04X}"
        message = f"{shown} is not dice notation. Write dice like 3d6+2, and put any label after #."
    return NotationError(message, source, culprit.start())
