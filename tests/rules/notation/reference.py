"""A second reading of the notation, which shares no code with the first, and the checks that compare them.

It rolls die by die, puts each total into the text, and leaves the arithmetic to Python. It knows no limits.
"""

import operator
import re
import unicodedata
from random import Random

from rules.dice import RandomDice, Roller
from rules.notation import NotationError, parse, roll

SPELLINGS = {
    "[\\s\u200b\u200e\u200f\u2060\ufe0f\ufeff]": " ",
    "^[ \"'`“”„‘’«»]+|[ \"'`“”„‘’«»]+$": "",
    "[−–—‐‒]": "-",
    "[x×✕∗]": "*",
    "[/÷∕]": "//",
    r"≤|⩽|=<|vs\.?": "<=",
    "≥|⩾|=>": ">=",
    "==": "=",
    "%": " 100 ",
    r"(?<!\d)0+(?=\d)": "",
}
DICE = re.compile(r"(\d*) *d *(\d*) *(!{0,2}) *(?:(k[hl]?|d[hl]) *(\d*))? *(!{0,2})")
TESTS = {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt, "=": operator.eq}


def reference_roll(text, source):
    """The total, success and successes of one roll."""
    text = unicodedata.normalize("NFKC", text).lower().partition("#")[0]
    for pattern, spelling in SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    left, *test = re.split("(<=|>=|<|>|=)", text)
    kept = []

    def total_of(dice):
        kept[:] = kept_dice(*dice.groups(), source)
        return f" {sum(kept)} "

    total = calculate(DICE.sub(total_of, left))
    if not test:
        return total, None, None
    symbol, right = test
    passes, target = TESTS[symbol], calculate(right)
    if left.rstrip().endswith("!"):
        return total, None, sum(passes(value, target) for value in kept)
    return total, passes(total, target), None


def kept_dice(count, sides, explosion, rule, chosen, late_explosion, source):
    sides, chosen, explosion = int(sides or 6), int(chosen or 1), explosion + late_explosion
    values = []
    for _ in range(int(count or 1)):
        chain = source.faces("roll", 1, sides)
        while explosion and chain[-1] == sides:
            chain += source.faces("roll", 1, sides)
        values += [sum(chain)] if explosion == "!!" else chain
    values.sort()
    highest, lowest = values[-chosen:], values[:chosen]
    rules = {"k": highest, "kh": highest, "kl": lowest, "dh": values[:-chosen], "dl": values[chosen:]}
    return rules.get(rule, values)


def calculate(arithmetic):
    assert re.fullmatch(r"[-+*/() 0-9]+", arithmetic), arithmetic
    assert "**" not in arithmetic
    return eval(arithmetic)


def shown_value(part):
    if part.values:
        return str(sum(value for index, value in enumerate(part.values) if index not in part.dropped))
    return {"×": "*", "/": "//"}.get(part.text, part.text)


def check(text, seed, times=1):
    """Assert all that must hold for any text. Returns the refusal, if there was one."""
    roller = Roller(RandomDice(Random(seed)))
    try:
        expression = parse(text)
        results = roll(expression, roller, times)
    except NotationError as refusal:
        return checked_refusal(refusal, text)
    finally:
        assert sum(len(throw.faces) for throw in roller.used()) <= 1000

    assert len(results) == times
    source = RandomDice(Random(seed))
    for rolled in results:
        assert (rolled.total, rolled.success, rolled.successes) == reference_roll(text, source)
        assert rolled.total == calculate(" ".join(map(shown_value, rolled.parts)))
        assert abs(rolled.total) < 10**15
    if len(expression.text) <= 200:
        assert roll(parse(expression.text), Roller(RandomDice(Random(seed))), times) == results
    return None


def checked_refusal(refusal, text):
    assert refusal.source == text
    assert 0 <= refusal.position <= len(text)
    assert str(refusal).isprintable()
    assert str(refusal).endswith(".")
    return refusal
