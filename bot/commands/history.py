"""The log as a whole: `/history` and `/stats`."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import islice
from typing import get_args

from bot.cards.card import Card, sections
from bot.cards.history import history_row
from bot.cards.luck import luck_card
from bot.commands.announce import own_view
from bot.commands.options import option
from bot.commands.replies import Later, Message, Reply, action, page_buttons
from bot.commands.routes import Press, Routes
from bot.store.models import Kind
from bot.table import log
from bot.table.seats import User
from bot.table.session import Session

routes = Routes()

_PAGE = 8
_RESULTS_IN_STATS = 10_000
_MOST_SIDES_IN_STATS = 100


@dataclass(frozen=True, kw_only=True)
class HistoryOptions:
    user: User | None = option("Only this person's rolls")
    kind: Kind | None = option("Only this kind of roll")


def _history_page(session: Session, user_id: str, kind: Kind | None, page: int) -> Message:
    records = list(islice(log.listing(session, user_id or None, kind), page * _PAGE, (page + 1) * _PAGE + 1))
    rows = (history_row(own_view(session, record)) for record in records[:_PAGE])
    card = Card(
        "History",
        "" if records else "No results yet.",
        sections(rows),
        f"Page {page + 1} · /result opens one",
    )
    buttons = page_buttons(
        page, more=len(records) > _PAGE, action_for=lambda to: action("history", to, kind or "", user_id)
    )
    return Message(card, buttons)


@routes.command("history", "List this table's results, newest first")
def history(session: Session, options: HistoryOptions) -> Reply:
    return Reply(private=_history_page(session, options.user.id if options.user else "", options.kind, 0))


@routes.action("history")
def turn_history_page(session: Session, press: Press) -> Reply:
    page, named_kind, *user_id = press.arguments
    kind = next((each for each in get_args(Kind) if each == named_kind), None)
    return Reply(update=_history_page(session, ":".join(user_id), kind, int(page)))


@dataclass(frozen=True, kw_only=True)
class StatsOptions:
    user: User | None = option("Only this person's rolls (default: the whole table's)")
    sides: int | None = option(
        "Which kind of die (default: the most rolled)", between=(2, _MOST_SIDES_IN_STATS)
    )


@routes.command("stats", "Are my dice cursed? Chart the faces rolled, and test them")
def stats(session: Session, options: StatsOptions) -> Later:
    def count(session: Session) -> Reply:
        faces: defaultdict[int, Counter[int]] = defaultdict(Counter)
        results = 0
        for throws in islice(
            log.dice_rolled(session, options.user.id if options.user else None), _RESULTS_IN_STATS
        ):
            results += 1
            for throw in throws:
                if 2 <= throw.sides <= _MOST_SIDES_IN_STATS:
                    faces[throw.sides].update(throw.faces)
        sides = options.sides or max(faces, key=lambda each: faces[each].total(), default=6)
        counts = [faces[sides][face] for face in range(1, sides + 1)]
        card = luck_card(f"{options.user.name}'s" if options.user else "this table's", counts, results)
        return Reply(private=Message(card), facts={"sides": sides, "counts": counts})

    return Later(count, slow=True)
