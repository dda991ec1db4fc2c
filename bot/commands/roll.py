"""`/roll` and `/gmroll`."""

from dataclasses import asdict, dataclass
from typing import Any

from bot.commands.options import option
from bot.commands.replies import Reply
from bot.commands.rolling import Rolling, RollOptions, label_option
from bot.commands.routes import Routes
from bot.table.cast import Cast
from bot.table.session import Session
from rules import notation
from rules.dice import MAX_DICE, Roller
from rules.resolution import Resolution

routes = Routes()


@dataclass(frozen=True, kw_only=True)
class _Dice:
    dice: str = option(
        "An expression: 3d6, 1d20+5, 4d6kh3, 3d vs 12, 5d6!!>=8 # a label", required=True, max_length=200
    )
    times: int = option("Roll it this many times", 1, between=(1, MAX_DICE))


@dataclass(frozen=True, kw_only=True)
class DiceOptions(RollOptions, _Dice):
    pass


@dataclass(frozen=True, kw_only=True)
class SecretDiceOptions(_Dice):
    label: str | None = label_option()


def _roll(cast: Cast, roller: Roller, options: DiceOptions) -> Resolution[Any]:
    return Resolution(notation.roll(notation.parse(options.dice), roller, options.times))


ROLL = Rolling("roll", DiceOptions, _roll)


@routes.command("roll", "Roll any dice", "dice:4d6kh3+2")
def roll(session: Session, options: DiceOptions) -> Reply:
    return ROLL.roll(session, options)


@routes.command("gmroll", "GM: roll any dice in secret; the table sees nothing", "dice:3d6")
def gmroll(session: Session, options: SecretDiceOptions) -> Reply:
    return ROLL.roll(session, DiceOptions(**asdict(options), private="secret"))
