"""The exact odds of a melee exchange. Karma rerolls and knockdown are left out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from rules.chance import Spread, certain, rehearsal
from rules.resolution import NO_ANSWERS, Answers
from rules.shadowrun import damage
from rules.shadowrun.condition import BOXES
from rules.shadowrun.engagement import Contender, Melee, dodge_test, gambit_of, opening_test
from rules.shadowrun.fighter import Fighter, Orders
from rules.shadowrun.melee import compare, declare
from rules.shadowrun.pool import Attempt
from rules.shadowrun.steps import Outcome
from rules.shadowrun.successes import lead, successes, ways_to_tie_on_ones
from rules.shadowrun.weapons import Level
from rules.switches import Switches

_ENOUGH_FOR_ANY_WOUND = 2 * len(damage.LEVELS)


@dataclass(frozen=True, slots=True)
class SideOdds:
    """What one side does to the other. Every chance is of the whole exchange, not given a hit."""

    contender: Contender
    test: Attempt
    hits: Fraction
    technique: Fraction | None
    """That it takes effect, if one was declared."""
    wounds: Mapping[Level | None, Fraction]
    """Dealt to the foe. None is no wound, whether or not there was a hit."""
    boxes: Fraction


@dataclass(frozen=True, slots=True)
class MeleeOdds:
    attacker: SideOdds
    defender: SideOdds
    nobody_hits: Fraction


def melee_odds(
    attacker: Fighter, defender: Fighter, melee: Melee, switches: Switches, answers: Answers = NO_ANSWERS
) -> MeleeOdds:
    """A side that would have been asked makes the default choices."""
    attacker, defender = (
        each if each.orders else replace(each, orders=Orders()) for each in (attacker, defender)
    )
    first, second = declare(rehearsal(switches, answers), attacker, defender, melee)
    attack, defense = (
        opening_test(first, second, melee, switches),
        opening_test(second, first, melee, switches),
    )

    opposition = defense
    if second.choices.full_defense:
        # A block and a dodge share a target number, and a success of either comes off the net alike.
        opposition = Attempt(defense.dice + dodge_test(second, defense).dice, defense.target)
    clash = _clash(attack, opposition, full_defense=second.choices.full_defense)

    def side_odds(own: Contender, test: Attempt, foe: Contender, foe_test: Attempt) -> SideOdds:
        nets = Spread({net: ways for (won, net), ways in clash.ways.items() if won == own.side}, clash.out_of)
        gambit = gambit_of(own, foe, melee, switches)
        wounds = _wounds(nets, own, foe, foe_test.pool, melee, switches)
        return SideOdds(
            own,
            test,
            hits=nets.chance(lambda net: True),
            technique=nets.chance(gambit.lands_with) if gambit else None,
            wounds=wounds.chances(),
            boxes=wounds.mean(lambda level: BOXES[level] if level else 0),
        )

    return MeleeOdds(
        side_odds(first, attack, second, opposition),
        side_odds(second, defense, first, attack),
        clash.chance(lambda result: result[0] not in ("attacker", "defender")),
    )


def _clash(attack: Attempt, defense: Attempt, *, full_defense: bool) -> Spread[tuple[Outcome, int]]:
    leads, on_ones = lead(attack, defense), ways_to_tie_on_ones(attack, defense)
    rolls = {(ahead, False): ways for ahead, ways in leads.ways.items()}
    rolls[0, False] -= on_ones
    rolls[0, True] = on_ones
    return Spread(rolls, leads.out_of).map(
        lambda roll: compare(roll[0], 0, all_ones=roll[1], full_defense=full_defense)
    )


def _wounds(
    nets: Spread[int], winner: Contender, loser: Contender, pool_spent: int, melee: Melee, switches: Switches
) -> Spread[Level | None]:
    gambit = gambit_of(winner, loser, melee, switches)
    victim = loser.fighter.spending(pool_spent)
    pool = min(loser.choices.resist_pool, damage.resist_pool_limit(victim))

    def staged(net: int) -> tuple[Level | None, int]:
        strike = damage.strike(winner, loser, net, gambit, melee, switches)
        return strike.level, strike.power

    @cache
    def resisting(power: int) -> Spread[int]:
        test = damage.resistance_test(victim, power, winner.weapon, pool)
        return successes(test.count, test.tn, enough=_ENOUGH_FOR_ANY_WOUND)

    def resisted(hit: tuple[Level | None, int]) -> Spread[Level | None]:
        level, power = hit
        if level is None:
            return certain(None)
        return resisting(power).map(lambda count: damage.staged_down(level, count))

    dealt = nets.map(staged).then(resisted)
    wounds: dict[Level | None, int] = {level: dealt.ways.get(level, 0) for level in damage.LEVELS}
    return Spread({None: dealt.out_of - sum(wounds.values()), **wounds}, dealt.out_of)
