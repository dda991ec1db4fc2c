"""`/char`: wounds from outside the bot, recovery, and standing orders."""

from dataclasses import dataclass
from typing import Any

from bot.cards.words import counted, listed
from bot.commands.char_sheets import name_option, sheet_reply
from bot.commands.melee import REACH_USES, pool_option, technique_option
from bot.commands.options import given, option
from bot.commands.replies import Reply
from bot.commands.routes import Routes
from bot.store.models import Character, Event
from bot.table import characters, journal, roster
from bot.table.games import KITS
from bot.table.session import Session
from rules.errors import Refusal
from rules.gurps.fighter import DefenseOrder
from rules.shadowrun.fighter import FIGHT, FULL_DEFENSE, KarmaOrder, ReachUse
from rules.shadowrun.techniques import TECHNIQUES, tactic_answer
from rules.shadowrun.weapons import Track

routes = Routes()

_ORDERS_OF = {
    "gurps": ("defense", "retreat"),
    "shadowrun": ("pool", "resist_pool", "reach", "technique", "full_defense", "karma"),
}


def _reply_for_group(session: Session, group: list[Character], news: str) -> Reply:
    return sheet_reply(session, group[0], news + f" Likewise for all {len(group)} copies." * (len(group) > 1))


@dataclass(frozen=True, kw_only=True)
class AmountOptions:
    amount: int = option("HP after DR, or boxes", required=True, between=(1, 100_000))
    name: str | None = name_option()
    track: Track | None = option("Shadowrun: which track")


def _change_health(session: Session, options: AmountOptions, event: str, verb: str) -> Reply:
    character = roster.controlled(session, options.name)
    if character.game == "shadowrun" and options.track is None:
        raise Refusal(f"Say which of {character.name}'s tracks: track:stun or track:physical.")
    if character.game == "gurps" and options.track is not None:
        raise Refusal(f"{character.name} is a GURPS character, with HP and no tracks. Leave track out.")
    journal.happen(session, character, Event(event, options.amount, options.track or "stun"))
    unit = (
        (f"{options.track.title()} box", f"{options.track.title()} boxes") if options.track else ("HP", "HP")
    )
    return sheet_reply(session, character, f"{verb} {counted(options.amount, *unit)}.")


@routes.command("char hurt", "Mark a wound that was dealt outside the bot", "amount:3 name:Ilse")
def hurt(session: Session, options: AmountOptions) -> Reply:
    return _change_health(session, options, "hurt", "Hurt for")


@routes.command("char heal", "Restore HP, or clear boxes", "amount:3 name:Ilse")
def heal(session: Session, options: AmountOptions) -> Reply:
    return _change_health(session, options, "heal", "Healed for")


@dataclass(frozen=True, kw_only=True)
class RefreshOptions:
    name: str | None = name_option()
    gear: bool = option("GURPS: also replace a broken weapon and mend the shield", False)


@routes.command("char refresh", "Refill pools, stand up, and end passing effects; wounds stay", "name:Ilse")
def refresh(session: Session, options: RefreshOptions) -> Reply:
    group = roster.controlled_group(session, options.name)
    for character in group:
        journal.happen(session, character, Event("refresh"))
        if options.gear and character.game == "gurps":
            journal.happen(session, character, Event("repair"))
    return _reply_for_group(session, group, "Refreshed.")


@dataclass(frozen=True, kw_only=True)
class OrdersOptions:
    name: str | None = name_option()
    ask: bool | None = option("True drops all standing orders, so that you are asked each time")
    defense: DefenseOrder | None = option("GURPS: the defense to use; if it is not legal, the best that is")
    retreat: bool | None = option("GURPS: retreat whenever that is allowed")
    pool: int | None = pool_option("Shadowrun: pool dice for each exchange, as far as they go")
    resist_pool: int | None = pool_option("Shadowrun: at most this many pool dice to resist damage")
    reach: ReachUse | None = option("Shadowrun: how to use longer reach", labels=REACH_USES)
    technique: str | None = technique_option("Shadowrun: a technique to try every time, or none")
    full_defense: bool | None = option("Shadowrun: only block and dodge when attacked")
    karma: KarmaOrder | None = option(
        "Shadowrun: whether to reroll with Karma when a test goes badly",
        labels={"once": "one reroll a test", "ask": "ask me each time"},
    )


def _order_changes(character: Character, options: OrdersOptions) -> dict[str, Any]:
    changes: dict[str, Any] = {
        name: value for name, value in given(options).items() if name not in ("name", "ask")
    }
    if foreign := [name for name in changes if name not in _ORDERS_OF[character.game]]:
        raise Refusal(
            f"{character.name} is a {KITS[character.game].title} character. Leave out {listed(foreign)}."
        )
    if changes and options.ask:
        raise Refusal("ask:true drops all standing orders, so it cannot come with new ones.")
    if options.technique is not None or options.full_defense is not None:
        technique = None if (options.technique or "").strip().casefold() == "none" else options.technique
        changes["tactic"] = tactic_answer(technique, full_defense=bool(options.full_defense))
        if changes["tactic"] not in (FIGHT, FULL_DEFENSE, *TECHNIQUES):
            raise Refusal(f"A standing technique is one of: {', '.join(TECHNIQUES)}.")
    return {name: value for name, value in changes.items() if name not in ("technique", "full_defense")}


@routes.command(
    "char orders", "Answer a character's choices in advance", "name:Ilse defense:dodge retreat:true"
)
def orders(session: Session, options: OrdersOptions) -> Reply:
    group = roster.controlled_group(session, options.name)
    if not given(options).keys() - {"name"}:
        return sheet_reply(session, group[0], "To set standing orders, add the command's other options.")
    for character in group:
        changes = _order_changes(character, options)
        characters.set_orders(session, character, None if options.ask else changes)
    return _reply_for_group(
        session, group, "Standing orders dropped." if options.ask else "Standing orders set."
    )
