"""Taking data away: `/export` and `/forget`."""

from dataclasses import dataclass
from itertools import islice
from typing import Literal

from bot.cards.card import Card, Row, sections
from bot.cards.export import Export, export
from bot.cards.words import counted
from bot.commands.announce import own_view
from bot.commands.options import option
from bot.commands.replies import Button, File, Later, Message, Outcome, Reply, action
from bot.commands.routes import Press, Routes
from bot.table import forgetting, log
from bot.table.session import Session

routes = Routes()


@dataclass(frozen=True, kw_only=True)
class ExportOptions:
    format: Literal["json", "csv"] | None = option("Only this format (default: both)")
    skip: int = option("Leave out this many of the newest results, to get older ones", 0, between=(0, 10**9))


def _exported(session: Session, skip: int = 0, user_id: str | None = None) -> tuple[tuple[File, ...], Export]:
    made = export(own_view(session, each) for each in islice(log.listing(session, user_id), skip, None))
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
