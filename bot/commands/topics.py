"""What `/help` teaches."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Topic:
    summary: str
    lines: tuple[str, ...]
    commands: tuple[str, ...]
    """Each is shown with its example."""


TOPICS = {
    "slam": Topic(
        "GURPS slams",
        (
            "Type each side as a name and whatever stats you know. The card says what it assumed.",
            "The slammer rolls to hit and the target defends. Then both deal dice of HP × velocity. Whoever "
            "deals less may fall, and the target is knocked back a yard for each ST - 2 of damage.",
            "Add target_move for a moving target, runup for a standing start, or behind for a wall.",
        ),
        ("slam",),
    ),
    "falls": Topic(
        "GURPS falls and knockback",
        (
            "A fall is a collision with the ground, and hard ground counts HP twice. controlled:true rolls "
            "Acrobatics to take 5 yards off, or Swimming to dive.",
            "/knockback moves its target and applies what follows, but not the blow's own injury.",
        ),
        ("fall", "knockback"),
    ),
    "melee": Topic(
        "Shadowrun melee",
        (
            "Each side needs Strength, Body and a melee skill. Both roll skill + pool against TN 4, and more "
            "successes hits, so a defender who wins deals the damage.",
            "Each 2 net successes stage the damage up. The loser resists with Body against Power - Impact.",
            "A technique that falls short is a normal hit at a little less Power, so a failed sweep can hurt "
            "more than a good one.",
        ),
        ("melee",),
    ),
    "dice": Topic(
        "Everyday dice",
        (
            "3d6, 3d, d20, d%, + - x / and brackets. 4d6kh3 keeps the highest 3, and 2d20kl1 the lowest. "
            "! explodes, and !! adds to the same die.",
            "3d vs 12 and 1d20+5>=15 test the total; 5d6!!>=8 counts dice. A label goes after #.",
        ),
        ("roll", "check", "contest", "test"),
    ),
    "characters": Topic(
        "Saved characters and NPCs",
        (
            "Once saved, a name does for stats, and wounds last. Your active character attacks by default.",
            "A GM's characters are NPCs: players see what happens to them, never their numbers.",
            "You are asked how your character defends, unless you leave standing orders.",
        ),
        (
            "char add",
            "char import",
            "char list",
            "char show",
            "char edit",
            "char use",
            "char orders",
            "char hurt",
            "char heal",
            "char mark",
            "char refresh",
            "char give",
            "char remove",
        ),
    ),
    "fights": Topic(
        "Tracked fights",
        (
            "The tracker keeps the order and pings whoever acts. It refills Combat Pool and applies "
            "outpaced; in GURPS it ends shock and rolls against stun and unconsciousness.",
            "An exchange waits for its defender as long as it takes. A GM can answer or cancel it.",
        ),
        ("fight start", "fight join", "fight next", "fight show", "fight leave", "fight end", "pending"),
    ),
    "odds": Topic(
        "Exact odds and advice",
        (
            "Takes the options of /slam or /melee, rolls nothing, and answers privately. Compare shows "
            "what each house rule does to the same exchange. Odds against an NPC are for GMs.",
        ),
        ("odds slam", "odds melee"),
    ),
    "gm": Topic(
        "The GM seat and private rolls",
        (
            "Anyone can claim an empty seat. Threads share their channel's table.",
            "Add private:secret to a GM's roll, and the table sees nothing. With private:blind only GMs "
            "see the result, and with private:whisper the roller does too; the table sees a notice.",
            "A private exchange changes no one until a GM presses Apply.",
        ),
        ("gm claim", "gm add", "gm remove", "gm show", "gm link", "gm reset", "gmroll", "reveal"),
    ),
    "mistakes": Topic(
        "Undoing and correcting",
        (
            "Both are announced and stay in the log. A correction keeps the dice, so it is never a reroll.",
            "They are for GMs or, at a table without one, for the roller.",
        ),
        ("undo", "correct"),
    ),
    "results": Topic(
        "Checking results",
        ("Every result is numbered and stored before it is posted. Details on a card explains each number.",),
        ("result", "history", "stats", "export", "forget"),
    ),
    "rules": Topic(
        "House rules",
        ("Each is a switch, and a card names those that applied. The book preset turns them all off.",),
        ("rules show", "rules set", "rules preset"),
    ),
}
