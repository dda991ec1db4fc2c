"""The log as a whole: `/history`, `/stats`, `/export` and `/forget`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal, get_args

from bot.cards.card import Card, Row, sections
from bot.cards.export import Export, export
from bot.cards.history import history_row
from bot.cards.luck import luck_card
from bot.cards.words import counted
from bot.commands.announce import own_view
from bot.commands.options import option
from bot.commands.replies import Button, File, Later, Message, Outcome, Reply, action, page_buttons
from bot.commands.routes import Press, Routes
from bot.store.models import Kind, Record
from bot.table import forgetting, log
from bot.table.seats import User
from bot.table.session import Session
from bot.table.views import Notice, View

routes = Routes()

_PAGE = 8
_RESULTS_IN_STATS = 10_000
_MOST_SIDES_IN_STATS = 100


def _views(session: Session, records: Iterable[Record]) -> Iterator[View | Notice]:
    return (own_view(session, record) for record in records)


@dataclass(frozen=True, kw_only=True)
class HistoryOptions:
    user: User | None = option("Only this person's rolls")
    kind: Kind | None = option("Only this kind of roll")


def _history_page(session: Session, user_id: str, kind: Kind | None, page: int) -> Message:
    records = list(islice(log.listing(session, user_id or None, kind), page * _PAGE, (page + 1) * _PAGE + 1))
    rows = map(history_row, _views(session, records[:_PAGE]))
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


@dataclass(frozen=True, kw_only=True)
class ExportOptions:
    format: Literal["json", "csv"] | None = option("Only this format (default: both)")
    skip: int = option("Leave out this many of the newest results, to get older ones", 0, between=(0, 10**9))


def _exported(session: Session, skip: int = 0, user_id: str | None = None) -> tuple[tuple[File, ...], Export]:
    made = export(_views(session, islice(log.listing(session, user_id), skip, None)))
    return (File("knockback.json", made.json), File("knockback.csv", made.csv)), made


def _older_hint(made: Export, skip: int = 0) -> Row | None:
    return (
        None
        if made.complete
        else Row("There are older results. For those:", f"/export skip:{skip + made.count}", code=True)
    )


@routes.command("export", "Download the results that you may see, as JSON and CSV")
def export_log(session: Session, options: ExportOptions) -> Later:
    def make(session: Session) -> Reply:
        files, made = _exported(session, options.skip)
        card = Card(
            "Export",
            f"{counted(made.count, 'result')}, newest first.",
            sections([_older_hint(made, options.skip)]),
        )
        return Reply(
            private=Message(
                card, files=tuple(each for each in files if each.name.endswith(options.format or ""))
            )
        )

    return Later(make, slow=True)


@dataclass(frozen=True, kw_only=True)
class ForgetOptions:
    what: Literal["mine", "table"] = option(
        "Whose data to delete (default: mine)",
        "mine",
        labels={
            "mine": "my rolls and characters here",
            "table": "everything here; for a GM with Manage Channels",
        },
    )


_WHAT_GOES = {
    "mine": "your rolls, characters, stat lines and name at this table, but not a GM seat or its NPCs",
    "table": "every roll, character, GM seat and rule setting at this table",
}


def _to_be_forgotten(session: Session, what: str) -> tuple[tuple[File, ...], Export]:
    if what == "table":
        forgetting.require_may_forget_table(session)
    return _exported(session, user_id=None if what == "table" else session.caller.id)


@routes.command("forget", "Delete your data at this table or, as a GM, the whole table's")
def forget(session: Session, options: ForgetOptions) -> Later:
    def confirm(session: Session) -> Reply:
        files, made = _to_be_forgotten(session, options.what)
        rows = sections([Row("", "The results are attached, to keep."), _older_hint(made)])
        card = Card("Delete for good?", f"This deletes {_WHAT_GOES[options.what]}.", rows, tone="refusal")
        buttons = (
            Button("Delete", action("forget", options.what), "danger"),
            Button("Cancel", action("dismiss")),
        )
        return Reply(private=Message(card, buttons, files=files))

    return Later(confirm, slow=True)


@routes.action("forget")
def forget_confirmed(session: Session, press: Press) -> Later:
    (what,) = press.arguments

    def delete(session: Session, files: tuple[File, ...]) -> Outcome:
        if what == "table":
            forgetting.require_may_forget_table(session)
        if not forgetting.forget_some(session, whole_table=what == "table"):
            return Later(lambda session: delete(session, files))
        done = Message(Card("Deleted", f"That was {_WHAT_GOES[what]}."), files=files)
        news = Card("This table starts afresh", f"{session.caller.name} deleted all of its data.")
        return Reply(update=done, public=Message(news) if what == "table" else None)

    def keep_a_copy(session: Session) -> Later:
        files, _ = _to_be_forgotten(session, what)
        return Later(lambda session: delete(session, files))

    return Later(keep_a_copy, slow=True)


@routes.action("dismiss")
def dismiss(session: Session, press: Press) -> Reply:
    return Reply(update=Message(Card("Canceled", "Nothing has changed.")))
