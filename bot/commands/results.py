"""Looking at results: `/result`, `/reveal`, and the buttons on a result's card."""

from dataclasses import dataclass, replace
from typing import Any

from bot.cards import results
from bot.cards.card import Card
from bot.commands.announce import announce, full_view, show
from bot.commands.kinds import rolling_of
from bot.commands.options import build, option
from bot.commands.replies import Message, Reply
from bot.commands.routes import Press, Routes
from bot.store.models import Record, Ref
from bot.table import exchanges, log
from bot.table.session import Session

routes = Routes()


def id_option(*, required: bool = True) -> Any:
    latest = "" if required else " (default: the latest exchange)"
    return option(f"The number on the card: 41, or S2 for a secret{latest}", required=required, max_length=20)


@dataclass(frozen=True, kw_only=True)
class IdOptions:
    id: str = id_option()


def pressed_record(session: Session, press: Press) -> Record:
    """The record that a button is about, if the presser may see its result."""
    return log.require_result(session, log.by_ref(session, Ref.from_key(press.arguments[0])))


@routes.command("result", "Look up a result by its number", "id:1")
def result(session: Session, options: IdOptions) -> Reply:
    return show(session, log.require_result(session, log.by_number(session, options.id)))


@routes.action("open")
def open_notice(session: Session, press: Press) -> Reply:
    return show(session, pressed_record(session, press))


@routes.action("details")
def details(session: Session, press: Press) -> Reply:
    view = full_view(session, pressed_record(session, press))
    return Reply(private=Message(results.details_card(view)), result=view)


@routes.action("again")
def again(session: Session, press: Press) -> Reply:
    """The same command, as if the presser had typed it, and so on the presser's own rights."""
    record = log.by_ref(session, Ref.from_key(press.arguments[0]))
    if record.user_id != session.caller.id:
        log.require_result(session, record)
    rolling, values = rolling_of(record), dict(record.options)
    for side, name in rolling.sides.items():
        character_id = record.participants[side].character_id
        if character_id and (character := session.store.characters.get(character_id)):
            values[name] = character.name
    return rolling.roll(session, build(rolling.shape, values))


def _reveal(session: Session, record: Record) -> Reply:
    log.reveal(session, record)
    return announce(session, record, dated=True)


@routes.command("reveal", "GM: post a private result for the table", "id:S1")
def reveal(session: Session, options: IdOptions) -> Reply:
    session.require_gm("reveal a result")
    return _reveal(session, log.by_number(session, options.id))


@routes.action("reveal")
def reveal_pressed(session: Session, press: Press) -> Reply:
    session.require_gm("reveal a result")
    return _reveal(session, pressed_record(session, press))


@routes.action("apply")
def apply(session: Session, press: Press) -> Reply:
    record = pressed_record(session, press)
    exchanges.apply(session, record)
    view = full_view(session, record)
    card = Card(results.title(view), f"Applied by {session.caller.name}.", tone="success")
    return tell_those_who_know(session, record, card)


def tell_those_who_know(session: Session, record: Record, card: Card) -> Reply:
    """News of a record goes to the table only if the table can see the record."""
    reply = Reply(facts={"id": results.facts(full_view(session, record))["id"], "state": record.state})
    if log.is_common_knowledge(session, record):
        return replace(reply, public=Message(card))
    return replace(reply, private=Message(card))
