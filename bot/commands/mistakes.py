"""`/undo` and `/correct`."""

from dataclasses import dataclass

from bot.cards import results
from bot.cards.card import Card
from bot.commands.announce import announce, full_view, show
from bot.commands.kinds import rolling_of
from bot.commands.line import split_options
from bot.commands.options import option, options_of
from bot.commands.replies import Reply
from bot.commands.results import id_option, pressed_record, tell_those_who_know
from bot.commands.routes import Press, Routes
from bot.store.models import Options, Record
from bot.table import log, mistakes
from bot.table.session import Session
from rules.errors import Refusal
from rules.reading import MAX_STAT_TEXT

routes = Routes()


@dataclass(frozen=True, kw_only=True)
class UndoOptions:
    id: str | None = id_option(required=False)


def _undo(session: Session, record: Record) -> Reply:
    mistakes.undo(session, record)
    return _undone(session, record)


def _undone(session: Session, record: Record) -> Reply:
    what = "Nothing came of it." if record.state == "canceled" else "Whatever it changed is restored."
    card = Card(
        results.title(full_view(session, record)), f"{record.state.title()} by {session.caller.name}. {what}"
    )
    return tell_those_who_know(session, record, card)


@routes.command("undo", "GM: take a result back, restoring all that it changed")
def undo(session: Session, options: UndoOptions) -> Reply:
    if options.id is None:
        return _undo(session, mistakes.latest(session))
    return _undo(session, log.by_number(session, options.id))


@routes.action("undo")
def undo_pressed(session: Session, press: Press) -> Reply:
    return _undo(session, pressed_record(session, press))


@routes.action("cancel")
def cancel(session: Session, press: Press) -> Reply:
    record = pressed_record(session, press)
    mistakes.cancel(session, record)
    return _undone(session, record)


@dataclass(frozen=True, kw_only=True)
class CorrectOptions:
    id: str = id_option()
    change: str = option(
        "Options to change, as in modifier:-2; one with no value, as in runup:, is dropped",
        required=True,
        max_length=MAX_STAT_TEXT,
    )


def _changed(record: Record, change: str) -> Options:
    declared = options_of(rolling_of(record).shape)
    typed = split_options(change, declared)
    if "private" in typed:
        raise Refusal("A correction is as private as what it corrects. /reveal posts a private result.")
    values = record.options | {name: declared[name].read(text) for name, text in typed.items() if text}
    return {name: value for name, value in values.items() if typed.get(name) != ""}


@routes.command(
    "correct", "GM: change an input and resolve again, on the dice already rolled", "id:1 change:modifier:-2"
)
def correct(session: Session, options: CorrectOptions) -> Reply:
    record = log.by_number(session, options.id)
    mistakes.require_correctable(session, record)
    values = _changed(record, options.change)
    corrected = mistakes.correct(session, record, values, rolling_of(record).resolver(values))
    return (
        announce(session, corrected)
        if corrected.privacy == "public"
        else show(session, corrected, dated=False)
    )
