"""Both games' exchanges, written again for icepool from plain numbers. No code is shared with `rules`."""

from fractions import Fraction
from functools import cache

import icepool
from icepool import Die

BOXES = (0, 1, 3, 6, 10)
CRITICAL_HITS = {3: "x3", 18: "x3", 4: "half-dr", 17: "half-dr", 5: "x2", 16: "x2", 6: "max", 15: "max"}
CRITICAL_HITS |= dict.fromkeys((7, 13, 14), "major")


def melee(*, dice, tns, powers, bodies, impacts):
    """Unarmed, with no techniques. Each argument is the attacker's figure, then the defender's."""
    d6 = Die(range(1, 7))

    @cache
    def test(count, tn):
        tn = max(2, tn)
        return count @ (d6.explode(depth=(tn - 1) // 6) >= tn)

    @cache
    def boxes(winner, steps):
        loser, level = 1 - winner, 2 + steps
        resisted = test(bodies[loser], powers[winner] + max(0, level - 4) - impacts[loser])
        return resisted.map(lambda successes: BOXES[max(0, min(level, 4) - successes // 2)])

    attack, defense = test(dice[0], tns[0]), test(dice[1], tns[1])
    lead = attack - defense
    fumble = Fraction(1, 6 ** dice[0]) * defense.probability(0)
    dealt = lead.map(lambda net: boxes(0, net // 2) if net >= 0 else 0)
    taken = lead.map(lambda net: boxes(1, -net // 2) if net < 0 else 0)
    wounds = {each: dealt.probability(each) - fumble * boxes(0, 0).probability(each) for each in BOXES[1:]}
    return {
        "attacker_hits": lead.probability(">=", 0) - fumble,
        "defender_hits": lead.probability("<", 0),
        "wounds_dealt": list(wounds.values()),
        "wounds_taken": [taken.probability(each) for each in BOXES[1:]],
        "boxes_dealt": sum(each * chance for each, chance in wounds.items()),
        "boxes_taken": taken.mean(),
    }


class Slam:
    """A Move and Attack under the house rules. ST is HP, HT is 10, and `dr` and `dx` are both sides'.

    `thrust` is the slammer's, in whole dice, and the slammer is too big for a strain to be a major wound.
    """

    def __init__(self, *, dice, hps, dr, dx, dodge, thrust):
        self.d6 = Die(range(1, 7))
        self.three = 3 @ self.d6
        self.rolled, self.returned = (count @ self.d6 for count in dice)
        self.slammer_hp, self.target_hp = hps
        self.dr, self.dx, self.dodge, self.thrust = dr, dx, dodge, thrust
        self.falls = cache(self._falls)

    def fails(self, skill):
        return self.three > max(4, min(skill, 16))

    def fumbles(self, skill):
        return self.three.probability(">=", min(17 if skill <= 15 else 18, skill + 10))

    def injury(self, damage, effect=""):
        return max(0, damage - (self.dr // 2 if effect == "half-dr" else self.dr))

    def wound(self, damage, hp, effect=""):
        """Whether it is a major one, and how many death checks it calls for."""
        injury = self.injury(damage, effect)
        return injury * 2 > hp or (injury > 0 and effect == "major"), max(0, injury - hp) // hp

    def _falls(self, balance, major, deaths):
        if deaths >= 5:
            return True
        fallen = Die([False]) if balance is None else self.fails(balance)
        for _ in range(major + deaths):
            fallen |= self.fails(10)
        return fallen

    def target_falls(self, blow, returned):
        dealt, effect = blow
        yards = dealt // (self.target_hp - 2)
        balance = self.dx - max(0, yards - 1) if yards or dealt >= returned else None
        return dealt >= 2 * returned or self.falls(balance, *self.wound(dealt, self.target_hp, effect))

    def slammer_falls(self, dealt, returned):
        return self.falls(self.dx if dealt < returned else None, *self.wound(returned, self.slammer_hp))

    def blows(self, effect=""):
        damage = Die([self.rolled.max_outcome()]) if effect == "max" else self.rolled
        times, kept = {"x2": 2, "x3": 3}.get(effect, 1), effect if effect in ("half-dr", "major") else ""
        return damage.map(lambda dealt: (dealt * times, kept))

    def figures(self, blows):
        damage = blows.marginals[0]
        return {
            "target_prone": icepool.map(self.target_falls, blows, self.returned).probability(True),
            "slammer_prone": icepool.map(self.slammer_falls, damage, self.returned).probability(True),
            "target_injury": blows.map(self.injury, star=True).mean(),
            "slammer_injury": self.returned.map(self.injury).mean(),
            "knockback": (damage // (self.target_hp - 2)).mean(),
        }

    def critical_miss_floors(self):
        solid = self.thrust @ self.d6
        hits, grazes = (
            damage.map(lambda amount: self.falls(None, *self.wound(amount, self.slammer_hp)))
            for damage in (solid, solid // 2)
        )
        table = {3: True, 5: hits, 6: grazes, 8: True, 12: self.fails(self.dx), 16: hits, 18: True}
        return self.three.map(lambda roll: table.get(roll, False)).probability(True)

    def odds(self):
        critical = self.three.probability("<=", max(4, min(6, self.dx - 10)))
        ordinary = self.fails(self.dx).probability(False) - critical
        lands = ordinary * self.fails(self.dodge).probability(True)
        on_hit = self.figures(self.blows())
        on_critical = self.figures(self.three.map(lambda roll: CRITICAL_HITS.get(roll, "")).map(self.blows))
        odds = {name: lands * on_hit[name] + critical * on_critical[name] for name in on_hit}
        odds["slammer_prone"] += self.fumbles(self.dx) * self.critical_miss_floors()
        odds["target_prone"] += ordinary * self.fumbles(self.dodge) * (1 - on_hit["target_prone"])
        return odds
