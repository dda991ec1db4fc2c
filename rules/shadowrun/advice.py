"""Each side's choices in an exchange, ranked by expected boxes dealt less expected boxes taken."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from rules.advice import Choice, ranked
from rules.resolution import NO_ANSWERS, Answers, answer_key
from rules.shadowrun.damage import resist_pool_limit
from rules.shadowrun.engagement import Contender, Melee
from rules.shadowrun.fighter import FIGHT, FULL_DEFENSE, Fighter, ReachUse
from rules.shadowrun.odds import MeleeOdds, melee_odds
from rules.shadowrun.sheet import MAX_TEST_DICE
from rules.switches import Switches

MAX_POOL_STEPS = 12
"""A bigger pool is tried several dice at a time, which bounds the work."""

_REACH_USES: tuple[ReachUse, ...] = ("own", "foe")


class Split(NamedTuple):
    """Pool dice for the exchange, or in full defense for the dodge, and pool dice for resisting."""

    exchange: int
    resist: int


@dataclass(frozen=True, slots=True)
class SideAdvice:
    """Each ranking changes one choice and leaves the rest as declared. The best comes first."""

    reach: tuple[Choice[ReachUse, MeleeOdds], ...]
    tactics: tuple[Choice[str, MeleeOdds], ...]
    splits: tuple[Choice[Split, MeleeOdds], ...]
    pool_step: int
    """How many dice apart the splits are."""


@dataclass(frozen=True, slots=True)
class MeleeAdvice:
    odds: MeleeOdds
    attacker: SideAdvice
    defender: SideAdvice


def melee_advice(
    attacker: Fighter, defender: Fighter, melee: Melee, switches: Switches, answers: Answers = NO_ANSWERS
) -> MeleeAdvice:
    def odds_with(changes: Answers) -> MeleeOdds:
        return melee_odds(attacker, defender, melee, switches, {**answers, **changes})

    odds = odds_with(NO_ANSWERS)
    first, second = odds.attacker.contender, odds.defender.contender
    return MeleeAdvice(odds, _advise(first, second, odds, odds_with), _advise(second, first, odds, odds_with))


def _advise(
    own: Contender, foe: Contender, odds: MeleeOdds, odds_with: Callable[[Answers], MeleeOdds]
) -> SideAdvice:
    def choosing(**menus: object) -> MeleeOdds:
        return odds_with({answer_key(own.side, menu): str(answer) for menu, answer in menus.items()})

    def with_tactic(tactic: str) -> MeleeOdds:
        limit = own.pool_limit(full_defense=tactic == FULL_DEFENSE)
        return choosing(tactic=tactic, pool=min(own.choices.pool, limit))

    def merit(then: MeleeOdds) -> tuple[Fraction, ...]:
        ahead = then.attacker.boxes - then.defender.boxes
        return (ahead if own.attacking else -ahead,)

    can_defend = not own.attacking and not own.fighter.condition.down
    amounts, step = _pool_amounts(own)
    return SideAdvice(
        reach=ranked(
            Choice(own.choices.reach, odds, declared=True),
            _REACH_USES if own.reach_lead(foe) else (),
            lambda use: choosing(reach=use),
            merit,
        ),
        tactics=ranked(
            Choice(own.choices.tactic, odds, declared=True),
            (FIGHT, FULL_DEFENSE) if can_defend else (),
            with_tactic,
            merit,
        ),
        splits=ranked(
            Choice(_split(own, own.choices.pool, own.choices.resist_pool), odds, declared=True),
            (_split(own, dice, MAX_TEST_DICE) for dice in amounts),
            lambda split: choosing(pool=split.exchange, resist=split.resist),
            merit,
        ),
        pool_step=step,
    )


def _pool_amounts(own: Contender) -> tuple[list[int], int]:
    """The numbers of dice to try in the exchange, and how far apart they are. An unknown pool has none."""
    if not own.fighter.pool_now:
        return [], 1
    full_defense = own.choices.full_defense
    room = MAX_TEST_DICE if full_defense else MAX_TEST_DICE - own.skill.dice.value
    most = max(0, min(own.pool_limit(full_defense=full_defense), room))
    step = max(1, -(-most // MAX_POOL_STEPS))
    return [*range(0, most, step), most], step


def _split(own: Contender, exchange: int, resist_at_most: int) -> Split:
    return Split(exchange, min(resist_at_most, resist_pool_limit(own.fighter.spending(exchange))))
