"""What the critical miss table does to whoever rolled on it."""

from dataclasses import replace

from rules.dice import Dice
from rules.gurps.actor import Actor
from rules.gurps.critical import CRITICAL_MISSES
from rules.gurps.damage import thrust
from rules.gurps.injury import Harm, collapse, cripple, suffer, wound
from rules.gurps.knockback import keep_balance
from rules.gurps.sheet import Sheet
from rules.gurps.steps import CriticalMissRoll

TORN_MUSCLE = Dice(1, -3)


def self_inflicted(sheet: Sheet, injury: int) -> Harm:
    """A strain or a tear, which armor does not stop."""
    return Harm(injury, major=injury * 2 > sheet.hp)


def roll_mishap(actor: Actor, *, parrying: bool = False) -> None:
    faces = actor.roll("critical")
    effect = CRITICAL_MISSES[sum(faces)]
    actor.scene.add(CriticalMissRoll(actor.side, effect, parrying, faces))
    match effect:
        case "knocked-out":
            collapse(actor, "unconscious")
        case "strain":
            cripple(actor, "strained limb")
            suffer(actor, self_inflicted(actor.sheet, 1), 1, "mishap")
        case "hits-solid" | "grazes-solid":
            damage = actor.roll_damage(actor.roll_name("mishap"), "mishap", thrust(actor.sheet))
            wound(actor, damage if effect == "hits-solid" else damage // 2, "mishap")
        case "fall" | "stumble" if effect == "fall" or parrying:
            actor.fall_over()
        case "off-balance" | "guard-down":
            actor.condition = replace(actor.condition, defense_penalty=actor.condition.defense_penalty + 2)
        case "trip":
            keep_balance(actor, jolted=True)
        case "torn-muscle":
            injury = max(0, sum(actor.roll(actor.roll_name("mishap"), TORN_MUSCLE.count)) + TORN_MUSCLE.adds)
            actor.condition = replace(actor.condition, strain=1)
            cripple(actor, "torn muscle")
            suffer(actor, self_inflicted(actor.sheet, injury), injury, "mishap")
