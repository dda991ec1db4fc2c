"""Turns text as it is typed or pasted into plain text with plain punctuation."""

import re
import unicodedata

from rules.errors import Refusal
from rules.reading import MAX_STAT_TEXT

_PLAIN = {
    **dict.fromkeys("‘’‚‛′´", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("•◦▪、", ";"),
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("/⁄∕", "/"),
    "−": "-",
    "¼": ".25",
    "½": ".5",
    "¾": ".75",
}
_UNUSUAL = re.compile(r"[^ -~\n\t]")
_SPACED_FRACTION = re.compile(r"(?<=\d) (?=[¼½¾])")
_MAY_BE_MARKED_UP = re.compile(r"[*_`~#>\\\n]|^[-+]")
_MARKUP = (
    (re.compile(r"^ ?```[a-z]*$", re.MULTILINE), ""),
    (re.compile(r"~~[^~\n]{1,40}~~"), " "),
    (re.compile(r"<br ?/?>"), "; "),
    # Dropping this star would join two numbers into one.
    (re.compile(r"(?<=\d)[*`\\]{1,4}(?=\d)"), "×"),
    (re.compile(r"[*`\\]"), ""),
    (re.compile(r"(?<![^\W_])_{1,3}|_{1,3}(?![^\W_])"), ""),
    (re.compile(r"^ {0,8}(?:(?:>{1,3}|#{1,6}(?!\d)) ?|-# |[-+] (?=[^\W\d])){1,4}", re.MULTILINE), ""),
    (re.compile(r"^ ?\d{1,2}[.)] (?=[^\W\d])", re.MULTILINE), ""),
)
_SPACES = re.compile(r"  +")


def check_length(text: str) -> None:
    if len(text) > MAX_STAT_TEXT:
        raise Refusal(f"Stats can be at most {MAX_STAT_TEXT:,} characters long; these are {len(text):,}.")


def clean(text: str) -> str:
    """Without Markdown, typographic variants, surrounding quotes and runs of spaces."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", text.replace("\r\n", "\n"))
        text = _UNUSUAL.sub(_plain, _SPACED_FRACTION.sub("", text))
    if _MAY_BE_MARKED_UP.search(text):
        for markup, replacement in _MARKUP:
            text = markup.sub(replacement, text)
    text = _SPACES.sub(" ", text).strip(" \n")
    quote = text[:1]
    if quote in ('"', "'") and text.endswith(quote) and text.count(quote) == 2:
        return text[1:-1].strip()
    return text


def _plain(found: re.Match[str]) -> str:
    character = found[0]
    if character in _PLAIN:
        return _PLAIN[character]
    category = unicodedata.category(character)
    if category in ("Cf", "Cs"):
        return ""
    if category in ("Cc", "Zs"):
        return " "
    if category == "Pd":
        return "-"
    if category == "Nd":
        return str(unicodedata.digit(character))
    # Only letters and full-width forms are folded: folding a footnote mark would make 12² into 122.
    if category in ("Lu", "Ll") or "！" <= character <= "～":
        return unicodedata.normalize("NFKC", character)
    return character
