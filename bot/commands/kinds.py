"""The rolling command behind each kind of record."""

from typing import Any

from bot.commands.checks import CHECK, CONTEST
from bot.commands.melee import MELEE, TEST
from bot.commands.roll import ROLL
from bot.commands.rolling import Rolling
from bot.commands.slam import FALL, KNOCKBACK, SLAM
from bot.store.models import Record
from bot.table.session import Denied

_ROLLINGS: tuple[Rolling[Any], ...] = (SLAM, KNOCKBACK, FALL, CHECK, CONTEST, MELEE, TEST, ROLL)


def rolling_of(record: Record) -> Rolling[Any]:
    for rolling in _ROLLINGS:
        if rolling.kind == record.kind:
            return rolling
    raise Denied(
        f"#{record.ref} was rolled by the fight tracker, and has no options to use again or to change."
    )
