from random import Random

import msgspec
import pytest

from rules.dice import FixedDice, RandomDice, Roller
from rules.errors import Refusal
from rules.notation import NotationError, Part, Rolled, parse, roll


class NoDice:
    def faces(self, name, count, sides):
        assert count == 0, "a die was drawn that the test did not expect"
        return []


def rolled(text, *faces, times=1):
    """Roll with exactly these faces."""
    roller = Roller(FixedDice({"roll": faces}, NoDice()))
    results = roll(parse(text), roller, times)
    assert sum(len(throw.faces) for throw in roller.used()) == len(faces)
    return results


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1d-1", [1], 0),
        ("3dx5", [1, 1, 2], 20),
        ("1d20-1d4", [17, 3], 14),
        ("2+1d6x3", [4], 14),
        ("(2+1d6)x3", [4], 18),
        ("10-1d6-2", [4], 4),
        ("1d6/2x2", [5], 4),
        ("(1d6-4)/2", [1], -2),
        ("-1d6/2", [5], -3),
        ("2+3", [], 5),
    ],
)
def test_arithmetic_has_the_usual_order_and_rounds_down(text, faces, total):
    [result] = rolled(text, *faces)
    assert (result.total, result.success, result.successes, result.test) == (total, None, None, "")


@pytest.mark.parametrize(
    ("text", "faces", "values", "dropped", "total"),
    [
        ("4d6kh3", [4, 1, 5, 6], (4, 1, 5, 6), (1,), 15),
        ("2d20kl1", [17, 3], (17, 3), (0,), 3),
        ("4d6dh2", [4, 1, 5, 6], (4, 1, 5, 6), (2, 3), 5),
        ("4d6dl1", [2, 2, 2, 2], (2, 2, 2, 2), (0,), 6),
        ("2d6!", [6, 6, 1, 3], (6, 6, 1, 3), (), 16),
        ("2d6!!", [6, 6, 1, 3], (13, 3), (), 16),
        ("2d6!kh1", [6, 2, 5], (6, 2, 5), (1, 2), 6),
        ("2d6kh1!!", [6, 2, 5], (8, 5), (1,), 8),
    ],
)
def test_a_dice_term_shows_each_die_and_which_were_dropped(text, faces, values, dropped, total):
    [result] = rolled(text, *faces)
    assert result.parts == (Part(text, values, dropped),)
    assert result.total == total


def test_parts_run_left_to_right_without_the_test_or_the_label():
    assert rolled("(2d+1)*-d4 vs 12-2 # luck", 3, 4, 2) == (
        Rolled(
            side="",
            expression="(2d6 + 1) × -1d4 ≤ 12 - 2",
            parts=(Part("("), Part("2d6", (3, 4)), *map(Part, "+1)×-"), Part("1d4", (2,))),
            total=-16,
            success=True,
            test="≤ 10",
        ),
    )


@pytest.mark.parametrize(
    ("symbol", "passing"),
    [("<=", [2, 3]), ("vs", [2, 3]), ("<", [2]), (">=", [3, 4]), (">", [4]), ("=", [3])],
)
def test_a_comparison_tests_the_total(symbol, passing):
    results = rolled(f"1d6 {symbol} 3", 2, 3, 4, times=3)
    assert [result.total for result in results if result.success] == passing


@pytest.mark.parametrize(
    ("text", "faces", "success", "successes"),
    [
        ("5d6!!>=8", [6, 2, 2, 1, 1, 1], None, 1),
        ("2d6!>=5", [6, 5, 1], None, 2),
        ("2d6!!>=4+2", [5, 5], None, 0),
        ("3d6kh2!>=4", [4, 5, 5], None, 2),
        ("3d6!kh2>=4", [4, 5, 5], True, None),
        ("(2d6!!)>=8", [4, 4], True, None),
    ],
)
def test_a_comparison_counts_dice_only_straight_after_an_explosion(text, faces, success, successes):
    [result] = rolled(text, *faces)
    assert (result.success, result.successes) == (success, successes)


def test_each_repeat_takes_its_faces_before_the_next():
    assert [result.total for result in rolled("1d6!-1d4", 6, 1, 2, 5, 4, times=2)] == [5, 1]


def test_kept_faces_give_the_same_results_again():
    expression, first = parse("9d6!!+2d8!+1d6"), Roller(RandomDice(Random(1)))
    results = roll(expression, first, 5)
    assert roll(expression, Roller(NoDice(), first.kept()), 5) == results


def test_results_survive_being_stored():
    results = rolled("3d6!kh2+1>=9", 6, 2, 1, 4)
    assert msgspec.json.decode(msgspec.json.encode(results), type=tuple[Rolled, ...]) == results


def test_explosions_and_repeats_share_one_budget():
    assert len(rolled("333d6!", 6, *[1] * 999, times=3)) == 3
    with pytest.raises(NotationError, match="Explosions took this roll past 1,000 dice"):
        rolled("333d6!", 6, *[1] * 997, 6, 1, times=3)


def test_a_die_that_keeps_exploding_is_stopped():
    with pytest.raises(NotationError, match="Explosions") as refusal:
        rolled("2+1d6!!", *[6] * 1000)
    assert refusal.value.position == 2


@pytest.mark.parametrize(
    ("text", "times", "advice"),
    [
        ("3d6", 334, "1,000 dice, repeats included. Roll it at most 333 times"),
        ("501d6", 2, "just once"),
        ("5", 10**12, "at most 1,000 times"),
        ("d6" + "+1" * 99, 1000, "too many repeats"),
        ("1d6", 0, "at least once"),
    ],
)
def test_too_many_repeats_are_refused_before_any_die_is_drawn(text, times, advice):
    with pytest.raises(Refusal, match=advice):
        rolled(text, times=times)


def test_a_plain_roll_can_be_repeated_up_to_the_budget():
    assert len(rolled("1d20", *[1] * 1000, times=1000)) == 1000


@pytest.mark.parametrize(
    ("text", "cause", "position"),
    [
        ("1d6/0", "divides by zero", 3),
        ("6/(1d6-2)", "divides by zero", 1),
        ("999999999999998+1d6", "15 digits", 15),
        ("-999999999999999x1d6/9", "15 digits", 16),
    ],
)
def test_impossible_arithmetic_is_refused_at_its_sign(text, cause, position):
    with pytest.raises(NotationError, match=cause) as refusal:
        rolled(text, 2)
    assert (refusal.value.source, refusal.value.position) == (text, position)
