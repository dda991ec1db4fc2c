"""Plain text into Discord's Markdown, so that it stays text.

`discord.utils.escape_markdown` misses links, mentions and headings, and takes cubic time.
"""

import re

from bot.cards.card import printable

_SPECIAL = re.compile(r"[\\*_~|`\[\]<>#]|(?<=\w):(?=//)")
# Lists and small print only start at the beginning of a line.
_LINE_START = re.compile(r"^( *(?:\d+(?=\.\s))?)([-+.](?=\s|\\#))", re.MULTILINE)
_NO_WIDTH = "\u200b"


def escaped(text: str) -> str:
    text = _SPECIAL.sub(r"\\\g<0>", printable(text)).replace("@", f"@{_NO_WIDTH}")
    return _LINE_START.sub(r"\1\\\2", text)


def bold(text: str) -> str:
    return f"**{escaped(' '.join(text.split()))}**" if text.strip() else ""


def code_block(text: str) -> str:
    """A backslash does nothing in a block, so a run of backticks is broken up instead."""
    return f"```\n{printable(text).replace('`', f'`{_NO_WIDTH}')}\n```"


def length(text: str) -> int:
    """In UTF-16 units, the strictest way in which Discord might count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def cut(text: str, at_most: int) -> str:
    if length(text) <= at_most:
        return text
    start = text.encode("utf-16-le", "replace")[: 2 * (at_most - 1)].decode("utf-16-le", "ignore")
    return start.rstrip("\\") + "…"
