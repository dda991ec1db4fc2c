"""`/fight`, and the buttons on its tracker."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cards.card import Card
from bot.cards.fights import tracker_card
from bot.cards.words import counted, span
from bot.commands.char_sheets import NameOptions, name_option
from bot.commands.options import option
from bot.commands.replies import Button, Message, Reply, action, publicly
from bot.commands.routes import NoOptions, Press, Routes
from bot.store.models import Character, Fight, Record
from bot.table import fights, lineups, roster, turns
from bot.table.games import KITS
from bot.table.session import Session
from bot.table.views import View, view_of
from bot.table.visibility import Viewer
from rules.switches import Game

routes = Routes()


def _tracker(
    session: Session, fight: Fight, viewer: Viewer, news: str = "", records: Sequence[Record] = ()
) -> Message:
    views = [view for record in records if isinstance(view := view_of(session, record, viewer), View)]
    card = tracker_card(fight, lineups.lineup(session, fight, viewer), news, views)
    acting, turn = turns.acting(session, fight), (fight.number, fight.turns_taken)
    key = session.table.id
    buttons = [
        Button("Next", action("next", key, *turn), "main"),
        Button("Join", action("join", key, fight.number)),
    ]
    if acting and acting.can_get_up and not fight.got_up:
        buttons.append(Button("Get up", action("get-up", key, *turn)))
    return Message(card, tuple(buttons))


def _facts(session: Session, fight: Fight) -> dict[str, object]:
    acting = turns.acting(session, fight)
    return {"round": fight.round, "pass": fight.current_pass} | (
        {"acting": acting.character.name} if acting else {}
    )


def _post(session: Session, fight: Fight, news: str = "", records: Sequence[Record] = ()) -> Reply:
    return Reply(
        public=_tracker(session, fight, session.everyone, news, records), facts=_facts(session, fight)
    )


def _pressed_fight(session: Session, press: Press) -> Fight:
    table_id, number, *turn = map(int, press.arguments)
    fight = fights.current(session, number if table_id == session.table.id else 0)
    if turn:
        turns.require_turn(fight, turn[0])
    return fight


def _post_about(
    session: Session, fight: Fight, group: list[Character], verb: str, records: Sequence[Record] = ()
) -> Reply:
    """A command that names an NPC is answered privately first."""
    news = f"{span([each.name for each in group])} {verb if group[1:] else verb + 's'}."
    private = _tracker(session, fight, session.viewer, news, records) if group[0].npc else None
    return replace(_post(session, fight, news, records), private=private)


@dataclass(frozen=True, kw_only=True)
class StartOptions:
    game: Game = option("Which game", required=True)


@routes.command("fight start", "GM: begin tracking a fight", "game:shadowrun")
def start(session: Session, options: StartOptions) -> Reply:
    return _post(session, fights.start(session, options.game), f"A {KITS[options.game].title} fight!")


@dataclass(frozen=True, kw_only=True)
class JoinOptions:
    name: str | None = name_option()
    initiative: int | None = option(
        "Shadowrun: a score rolled elsewhere, wounds included (default: roll it)", between=(0, 200)
    )


def _join(session: Session, fight: Fight, options: JoinOptions) -> Reply:
    group = roster.controlled_group(session, options.name, fight.game)
    records = fights.join(session, fight, group, options.initiative)
    return _post_about(session, fight, group, "join", records)


@routes.command(
    "fight join", "Bring a character, or all its numbered copies, into the fight", "initiative:12"
)
def join(session: Session, options: JoinOptions) -> Reply:
    return _join(session, fights.current(session), options)


@routes.action("join")
def join_pressed(session: Session, press: Press) -> Reply:
    reply = _join(session, _pressed_fight(session, press), JoinOptions())
    return reply if press.on_private_message else replace(reply, update=reply.public, public=None)


def _next(session: Session, fight: Fight) -> Reply:
    records = turns.advance(session, fight)
    acting = turns.acting(session, fight)
    player = roster.player_of(session, acting.character) if acting else None
    tracker = _tracker(session, fight, session.everyone, records=records)
    return Reply(public=replace(tracker, pings=(player,) if player else ()), facts=_facts(session, fight))


@routes.command("fight next", "End this turn, and ping whoever acts next")
def next_turn(session: Session, options: NoOptions) -> Reply:
    return _next(session, fights.current(session))


@routes.action("next")
def next_pressed(session: Session, press: Press) -> Reply:
    return _next(session, _pressed_fight(session, press))


@routes.action("get-up")
def get_up(session: Session, press: Press) -> Reply:
    fight = _pressed_fight(session, press)
    return _post(session, fight, f"{turns.get_up(session, fight).name} spends the turn getting up.")


@routes.command("fight show", "Show the fight tracker, privately")
def show(session: Session, options: NoOptions) -> Reply:
    fight = fights.current(session)
    return Reply(private=_tracker(session, fight, session.viewer), facts=_facts(session, fight))


@routes.command("fight leave", "Take a character out of the fight")
def leave(session: Session, options: NameOptions) -> Reply:
    fight = fights.current(session)
    left = fights.leave(session, roster.controlled_group(session, options.name, fight.game))
    return _post_about(session, fight, left, "leave")


@routes.command("fight end", "GM: stop tracking the fight; wounds stay")
def end(session: Session, options: NoOptions) -> Reply:
    fight = fights.end(session)
    unit = "round" if fight.game == "gurps" else "Combat Turn"
    return publicly(Card("The fight is over", f"It lasted {counted(fight.round, unit)}."))
