import pytest

from rules.notation import NotationError, parse


@pytest.mark.parametrize(
    ("typed", "tidied"),
    [
        ("3d", "3d6"),
        ("1d-1", "1d6 - 1"),
        ("D20", "1d20"),
        ("d%", "1d100"),
        ("3dx5", "3d6 × 5"),
        ("2Xd6*3×4", "2 × 1d6 × 3 × 4"),
        ("1d20−2–1", "1d20 - 2 - 1"),
        ("1d6÷2", "1d6 / 2"),
        ("-(1d6+2)x-3", "-(1d6 + 2) × -3"),
        ("+1d6---1", "1d6 - 1"),
        (" 4 d 6 KH 3 ", "4d6kh3"),
        ("4dk3", "4d6kh3"),
        ("2d20kh", "2d20kh1"),
        ("4ddl", "4d6dl1"),
        ("03d06+007", "3d6 + 7"),
        ("3dvs12", "3d6 ≤ 12"),
        ("3d VS. 12-2", "3d6 ≤ 12 - 2"),
        ("3d6=<12", "3d6 ≤ 12"),
        ("5d6‼️≥8", "5d6!! ≥ 8"),
        ("4d6k3!>4", "4d6kh3! > 4"),
        ("３Ｄ６＋２", "3d6 + 2"),
        ("\ufeff3d6\u00a0+\u202f2\u200b\n", "3d6 + 2"),
        ("`3d6`", "3d6"),
        ("```3d6```", "3d6"),
        ("“ 3d6 ”", "3d6"),
        ('" `3d6` "', "3d6"),
        ("\" ' 3d6 ' \"", "3d6"),
    ],
)
def test_spellings_are_tidied(typed, tidied):
    assert parse(typed).text == tidied


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("d20", ""),
        ("d20 #", ""),
        ("d20 #  Dex Save ", "Dex Save"),
        ("d20#goblin #2, 1d6", "goblin #2, 1d6"),
        ("d20 ＃ＡＢ", "ＡＢ"),
        ("`d20 # dex`", "dex"),
        ('"d20" # say "hi"', 'say "hi"'),
        ("d20 # the dogs'", "the dogs'"),
    ],
)
def test_the_label_is_kept_as_typed(typed, label):
    expression = parse(typed)
    assert (expression.text, expression.label, expression.source) == ("1d20", label, typed)


@pytest.mark.parametrize(
    ("marked", "advice"),
    [
        ("^", "nothing to roll"),
        ("^# label", "nothing to roll"),
        ("2d6+^", "number or dice"),
        ("2d6x^x2", "number or dice"),
        ("3d6<=^", "number or dice"),
        ("(^)", "number or dice"),
        ("1d6 ^1", "missing before"),
        ("1\u200b^2", "missing before"),
        ("2^(1d6)", "missing before"),
        ("1d^(6)", "missing before"),
        ("1d6 ^d6", "Put + between"),
        ("4d6^d1", "4d6dl1"),
        ("^d", "3d or d20"),
        ("1d20 ^Dex", "'Dex' is not dice notation"),
        ("4^dF", "'dF' is not dice notation"),
        ("1d2^²", "'²' is not dice notation"),
        ("1d6^\x00", "U+0000"),
        ("1d6^\ud800", "U+D800"),
        ("1d6x^1.5", "whole numbers"),
        ("^1,000", "whole numbers"),
        ("1d6 ^[fire]", "round brackets"),
        ("^(1d6+2", "never closed"),
        ("1d6^)", "never opened"),
        ('^"1d6', "never closed"),
        ('1d6^"', "around the whole roll"),
        ("50^%", "d%"),
        ("^0d6", "at least one die"),
        ("1d^0", "1 to 10,000 sides"),
        ("1d^10001", "1 to 10,000 sides"),
        ("^9999999d999999999", "1,000 dice"),
        ("600d6+^401d6", "1,000 dice"),
        ("1d6+^1000000000000000", "15 digits"),
        ("1d1^!", "forever"),
        ("1d1^!!", "forever"),
        ("3d6!!^!", "one ! or !!"),
        ("(3d6)^!", "one ! or !!"),
        ("3d6!^5", "top face"),
        ("3d6^!=5", "not equal"),
        ("4d6kh^5", "at most 4"),
        ("4d6kh^0", "at least 1"),
        ("4d6dl^4", "at most 3"),
        ("1d6^dl", "only die"),
        ("4d6kh3^kl1", "Keep or drop once"),
        ("1d6<3^<5", "one comparison"),
        ("(3d6^<=12)+1", "one comparison"),
        ("1d20>^1d20", "subtract one"),
        ("3d6<1^/0", "divides by zero"),
        ("1d20+1d6!^>=15", "put it in brackets"),
        ("5d6!! ^vs 8", ">= or <="),
        ("(" * 20 + "^(1" + ")" * 21, "20 deep"),
        ("1d6 #" + "a" * 195 + "^a", "200 characters"),
    ],
)
def test_a_refusal_marks_the_place_and_gives_advice(marked, advice):
    typed = marked.replace("^", "")
    with pytest.raises(NotationError) as refusal:
        parse(typed)
    assert (refusal.value.source, refusal.value.position) == (typed, marked.index("^"))
    assert advice in str(refusal.value)


@pytest.mark.parametrize(
    "typed",
    [
        "1000d10000",
        "999999999999999",
        "(" * 20 + "1" + ")" * 20,
        "+".join(["(1)"] * 50),
        "-" * 199 + "1",
        "1d6 #" + "a" * 195,
    ],
)
def test_the_limits_themselves_are_allowed(typed):
    assert parse(typed).source == typed
