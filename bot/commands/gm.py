"""`/gm` and `/rules`: who runs the table, and by which rules."""

from dataclasses import dataclass
from typing import Literal

from bot.cards.card import Card, Row, sections
from bot.cards.words import clipped, counted, listed
from bot.commands.options import option
from bot.commands.replies import Message, Reply, publicly
from bot.commands.routes import NoOptions, Routes
from bot.table import seats
from bot.table.games import KITS
from bot.table.seats import Channel, User
from bot.table.session import Session
from rules.switches import BOOK, HOUSE, SWITCHES, Switches

routes = Routes()

_PRESETS = {"house": HOUSE, "book": BOOK}


@dataclass(frozen=True, kw_only=True)
class UserOptions:
    user: User = option("Who", required=True)


@dataclass(frozen=True, kw_only=True)
class LinkOptions:
    channel: Channel = option("A channel of this server that has no GM and no characters", required=True)


def _seat_news(news: str) -> Reply:
    return publicly(Card("The GM seat", news))


@routes.command("gm claim", "Take the GM seat, if it is empty")
def claim(session: Session, options: NoOptions) -> Reply:
    seats.claim(session)
    return _seat_news(f"{session.caller.name} is the GM at this table.")


@routes.command("gm add", "GM: make someone else a GM too, secrets and NPCs included", "user:@Pat")
def add(session: Session, options: UserOptions) -> Reply:
    seats.add(session, options.user)
    return _seat_news(f"{session.caller.name} made {options.user.name} a GM at this table.")


@routes.command("gm remove", "GM: take someone's GM seat away", "user:@Pat")
def remove(session: Session, options: UserOptions) -> Reply:
    seats.remove(session, options.user)
    return _seat_news(f"{session.caller.name} removed {options.user.name} as a GM.")


@routes.command("gm show", "Show who the GMs are")
def show_gms(session: Session, options: NoOptions) -> Reply:
    names = seats.gm_names(session)
    headline = f"Held by {listed(names)}." if names else "Empty. Anyone can take it with /gm claim."
    channels = len(session.store.tables.channels_of(session.table.id))
    card = Card("The GM seat", headline, footer=f"This table spans {counted(channels, 'channel')}.")
    return Reply(private=Message(card), facts={"gms": names})


@routes.command("gm reset", "Empty the GM seat; needs Manage Channels")
def reset(session: Session, options: NoOptions) -> Reply:
    seats.reset(session)
    return _seat_news(
        f"{session.caller.name} emptied the seat. Anyone can /gm claim it; secrets stay with the old GMs."
    )


@routes.command("gm link", "GM: make another channel part of this table", "channel:#side-room")
def link(session: Session, options: LinkOptions) -> Reply:
    seats.link(session, options.channel)
    return _seat_news(
        f"{session.caller.name} linked {options.channel.name}, which is now part of this table."
    )


@dataclass(frozen=True, kw_only=True)
class SwitchOptions:
    rule: str = option(
        "Which house rule", required=True, labels={each.name: clipped(each.summary, 80) for each in SWITCHES}
    )
    on: bool = option("Whether it applies", required=True)


@dataclass(frozen=True, kw_only=True)
class PresetOptions:
    name: Literal["house", "book"] = option(
        "Which set of rules",
        required=True,
        labels={"house": "the house rules, as at first", "book": "no house rules"},
    )


def _rules_card(switches: Switches, headline: str) -> Card:
    def row(name: str, summary: str) -> Row:
        return Row(
            f"{'■' if switches.is_on(name) else '□'} {name}",
            f"({'on' if switches.is_on(name) else 'off'}) {summary}",
        )

    groups = (
        [Row(kit.title), *(row(each.name, each.summary) for each in SWITCHES if each.game == game)]
        for game, kit in KITS.items()
    )
    return Card(
        "House rules", headline, sections(*groups), "/rules set changes one; /rules preset changes all."
    )


def _adopt(session: Session, switches: Switches) -> None:
    session.require_running_table("change the rules")
    session.table.switches = switches
    session.save_table()


@routes.command("rules show", "Show this table's house rules")
def show_rules(session: Session, options: NoOptions) -> Reply:
    switches = session.table.switches
    preset = next(
        (f"the {name} preset" for name, each in _PRESETS.items() if each == switches), "its own mix"
    )
    facts = {each.name: switches.is_on(each.name) for each in SWITCHES}
    return Reply(private=Message(_rules_card(switches, f"This table plays by {preset}.")), facts=facts)


@routes.command("rules set", "GM: turn one house rule on or off", "rule:skill-edge on:false")
def set_rule(session: Session, options: SwitchOptions) -> Reply:
    _adopt(session, session.table.switches.turned(options.rule, options.on))
    rows = (Row(each.name, each.summary) for each in SWITCHES if each.name == options.rule)
    news = f"{session.caller.name} turned {options.rule} {'on' if options.on else 'off'}."
    return publicly(Card("House rules", news, sections(rows)))


@routes.command("rules preset", "GM: play by the house rules, or by the book", "name:book")
def preset(session: Session, options: PresetOptions) -> Reply:
    _adopt(session, _PRESETS[options.name])
    return publicly(
        _rules_card(session.table.switches, f"{session.caller.name} chose the {options.name} preset.")
    )
