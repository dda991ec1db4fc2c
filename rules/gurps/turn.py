"""The start and the end of a turn in a tracked fight."""

from dataclasses import replace
from fractions import Fraction

from rules.gurps.actor import Actor
from rules.gurps.condition import Condition
from rules.gurps.fall import land
from rules.gurps.fighter import Fighter
from rules.gurps.injury import recovery_terms, stays_conscious
from rules.gurps.sheet import Sheet
from rules.resolution import Scene


def turn_order(sheet: Sheet) -> tuple[Fraction, int]:
    """The greater goes first."""
    return sheet.speed, sheet.dx


def start_turn(scene: Scene, side: str, fighter: Fighter) -> Condition:
    """Lost defenses return, shock takes hold, and at 0 HP or less it takes a roll to stay conscious."""
    actor = Actor(scene, side, fighter.in_condition(fighter.condition.at_turn_start()))
    if actor.condition.awareness == "awake" and not stays_conscious(actor):
        land(actor, "hard")
    return actor.condition


def end_turn(scene: Scene, side: str, fighter: Fighter) -> Condition:
    """Shock wears off, and the stunned roll to recover."""
    actor = Actor(scene, side, fighter.in_condition(fighter.condition.at_turn_end()))
    now = actor.condition
    if (
        now.stunned
        and now.awareness == "awake"
        and actor.check("recovery", recovery_terms(actor.sheet)).success
    ):
        return replace(now, stunned=False)
    return now


def can_get_up(condition: Condition) -> bool:
    return condition.posture != "standing" and condition.awareness == "awake" and not condition.stunned


def get_up(condition: Condition) -> Condition:
    """One turn's worth: from prone to kneeling, or from kneeling to standing."""
    return replace(condition, posture="kneeling" if condition.posture == "prone" else "standing")
