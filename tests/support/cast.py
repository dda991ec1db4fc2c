"""The fighters and dice of the two worked examples."""

KNIGHT = "Knight HP 15 Move 5 DX 15 DR 4"
GOBLIN = "Goblin ST 8 HP 8 DX 11 Dodge 8 DR 2"
KNIGHT_DICE = (
    "dice hit=3,3,3 defense=4,4,4 damage=5 return=6 target-balance=5,5,4 target-fall=2 "
    "target-fall-location=3,3,4"
)
KNIGHT_OPTIONS = "maneuver:strong target_move:1"

ADEPT = "Adept Unarmed 6(8) Body 4 Str 6(7) Pool 8"
TROLL = "Troll Unarmed 4 Body 10(+1) Str 9 Pool 5 Impact 1"

# Gwen is the GM and has the goblin. Pat, who is typing, plays the knight.
DUNGEON = (
    "as Gwen",
    "/gm claim",
    f"/char add game:gurps stats:{GOBLIN}",
    "as Pat",
    f"/char add game:gurps stats:{KNIGHT}",
)
ALLEY = (
    "as Gwen",
    "/gm claim",
    f"/char add game:shadowrun stats:{TROLL}",
    "as Pat",
    f"/char add game:shadowrun stats:{ADEPT}",
)


def pool(name, hits=0):
    """Faces for a Shadowrun test at TN 3 to 5: `hits` successes, then as many failures as it takes."""
    return f"{name}={','.join(['5'] * hits + ['2'] * 40)}"


def melee_dice(attack, defense, resist=0, knockdown=0):
    tests = {"attack": attack, "defense": defense, "resist": resist, "knockdown": knockdown}
    return "dice " + " ".join(pool(name, hits) for name, hits in tests.items())
