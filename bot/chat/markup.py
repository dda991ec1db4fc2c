"""Plain text into Discord's Markdown, so that it stays text.

`discord.utils.escape_markdown` misses links, mentions and headings, and takes cubic time.
"""

import re
from functools import lru_cache

from bot.cards.card import printable

_SPECIAL = re.compile(r"[\\*_~|`\[\]<>]|(?<=\w):(?=//)")
# Headings, lists and small print only start at the beginning of a line.
_LINE_START = re.compile(r"^( *(?:\d+(?=\.\s))?)([-+.#](?=[\s#]))", re.MULTILINE)
_MASS_MENTION = re.compile("@(?=everyone|here)")
NO_WIDTH = "\u200b"

# Labels, and many whole lines, come back on card after card.
_remembered = lru_cache(maxsize=512)


@_remembered
def escaped(text: str) -> str:
    text = _SPECIAL.sub(r"\\\g<0>", printable(text))
    text = _MASS_MENTION.sub(f"@{NO_WIDTH}", text)
    return _LINE_START.sub(r"\1\\\2", text)


@_remembered
def _emphasized(text: str, mark: str) -> str:
    return f"{mark}{escaped(words)}{mark}" if (words := " ".join(printable(text).split())) else ""


def bold(text: str) -> str:
    return _emphasized(text, "**")


def italic(text: str) -> str:
    return _emphasized(text, "*")


def code(text: str) -> str:
    """Inline where it can be, since that wraps. A backslash does nothing in code, so fences are broken up."""
    text = printable(text)
    if text.strip() and "`" not in text and "\n" not in text:
        return f"`{text}`"
    return f"```\n{text.replace('``', f'`{NO_WIDTH}`{NO_WIDTH}')}\n```"


def length(text: str) -> int:
    """In UTF-16 units, the strictest way in which Discord might count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def cut(text: str, at_most: int) -> str:
    if length(text) <= at_most:
        return text
    start = text.encode("utf-16-le", "replace")[: 2 * (at_most - 1)].decode("utf-16-le", "ignore")
    return start.rstrip("\\") + "…"
