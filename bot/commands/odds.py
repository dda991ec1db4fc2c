"""`/odds`, with its Compare and Share buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bot.cards.odds import Report, melee_comparison, melee_report, slam_comparison, slam_report
from bot.commands.melee import MELEE_EXAMPLE, MeleeSetup, set_up_melee
from bot.commands.options import build, given
from bot.commands.replies import Button, Later, Message, Reply, action
from bot.commands.routes import Press, Routes
from bot.commands.slam import SLAM_EXAMPLE, SlamSetup, set_up_slam
from bot.commands.suggestions import remember_lines
from bot.store.models import Kind, Query
from bot.table import queries
from bot.table.cast import Cast
from bot.table.session import Denied, Session
from rules.switches import Game

routes = Routes()


@dataclass(frozen=True)
class _Calculator:
    game: Game
    actor: str
    shape: type[Any]
    set_up: Callable[[Cast, Any], tuple[Any, ...]]
    report: Callable[..., Report]
    comparison: Callable[..., Report]


_CALCULATORS: dict[Kind, _Calculator] = {
    "slam": _Calculator("gurps", "slammer", SlamSetup, set_up_slam, slam_report, slam_comparison),
    "melee": _Calculator("shadowrun", "attacker", MeleeSetup, set_up_melee, melee_report, melee_comparison),
}


def _set_up(session: Session, query: Query) -> tuple[Cast, tuple[Any, ...]]:
    """The cast, and the arguments of a report."""
    calculator, cast = _CALCULATORS[query.kind], Cast(session, asks=False, what_if=True)
    setup = calculator.set_up(cast, build(calculator.shape, query.options))
    return cast, (*setup, cast.switches, cast.answers)


def _has_npc(cast: Cast) -> bool:
    return any(character.npc for character in cast.characters.values())


def _work_out(
    report: Callable[..., Report], arguments: tuple[Any, ...], *buttons: Button, share: bool = False
) -> Later:
    def work(session: Session) -> Reply:
        made = report(*arguments)
        message = Message(made.card, buttons)
        return Reply(public=message, facts=made.facts) if share else Reply(private=message, facts=made.facts)

    return Later(work, slow=True)


def _odds(session: Session, kind: Kind, options: SlamSetup | MeleeSetup) -> Later:
    calculator, query = _CALCULATORS[kind], Query(kind, given(options))
    cast, arguments = _set_up(session, query)
    query.options.setdefault("attacker", cast.participants[calculator.actor].name)
    key = queries.keep(session, query)
    remember_lines(session, calculator.game, cast.participants)
    share = () if _has_npc(cast) else (Button("Share", action("share", key)),)
    return _work_out(calculator.report, arguments, Button("Compare", action("compare", key)), *share)


@routes.command("odds slam", "GURPS: the exact chances of a slam, and the best way to make it", SLAM_EXAMPLE)
def odds_of_slam(session: Session, options: SlamSetup) -> Later:
    return _odds(session, "slam", options)


@routes.command(
    "odds melee", "Shadowrun: the exact chances of an exchange, and how to use pool and reach", MELEE_EXAMPLE
)
def odds_of_melee(session: Session, options: MeleeSetup) -> Later:
    return _odds(session, "melee", options)


@routes.action("compare")
def compare(session: Session, press: Press) -> Later:
    query = queries.recall(session, press.arguments[0])
    return _work_out(_CALCULATORS[query.kind].comparison, _set_up(session, query)[1])


@routes.action("share")
def share(session: Session, press: Press) -> Later:
    (key,) = press.arguments
    query = queries.recall(session, key)
    cast, arguments = _set_up(session, query)
    if _has_npc(cast):
        raise Denied("Odds that involve an NPC cannot be shared.")
    return _work_out(
        _CALCULATORS[query.kind].report, arguments, Button("Compare", action("compare", key)), share=True
    )
