"""The messages that tell of a record: one for the table, and one for the caller if they see more."""

from dataclasses import replace

from bot.cards import results
from bot.commands.replies import Button, Message, Reply, action
from bot.store.models import EXCHANGES, Record
from bot.table import roster, waiting
from bot.table.session import Session
from bot.table.views import Notice, View, view_of

_REPEATABLE = (*EXCHANGES, "check", "contest", "test", "roll")
_LABELS = {
    "respond": "Respond",
    "apply": "Apply",
    "details": "Details",
    "again": "Again",
    "reveal": "Reveal",
    "undo": "Undo",
    "open": "Open",
}


def record_button(name: str, view: Notice) -> Button:
    return Button(
        _LABELS[name], action(name, view.ref.key), "main" if name in ("respond", "apply") else "plain"
    )


def _buttons(view: View, *, as_gm: bool) -> tuple[Button, ...]:
    """`as_gm` is for a message that only a GM who may see the private result will get."""
    in_reach = view.privacy == "public" or as_gm
    wanted = {
        "respond": view.state == "waiting",
        "apply": view.state == "held" and in_reach,
        "details": True,
        "again": view.kind in _REPEATABLE and view.state != "waiting" and (in_reach or not view.revealed),
        "reveal": as_gm and not view.revealed,
        "undo": view.kind in EXCHANGES and view.state in ("done", "held") and in_reach,
    }
    return tuple(record_button(name, view) for name, on in wanted.items() if on)


def _message(view: View | Notice, *, as_gm: bool = False, dated: bool = False) -> Message:
    if isinstance(view, View):
        return Message(results.result_card(view, dated=dated), _buttons(view, as_gm=as_gm))
    return Message(results.notice_card(view), (record_button("open", view),))


def own_view(session: Session, record: Record) -> View | Notice:
    view = view_of(session, record, session.viewer)
    if view is None:
        raise LookupError("A record that the caller may not know of was about to be shown.")
    return view


def full_view(session: Session, record: Record) -> View:
    view = own_view(session, record)
    if not isinstance(view, View):
        raise LookupError("A result that the caller may not see was about to be shown.")
    return view


def show(session: Session, record: Record, *, dated: bool = True) -> Reply:
    """To the caller alone."""
    view = own_view(session, record)
    message = _message(view, as_gm=session.viewer.is_behind_screen_of(record), dated=dated)
    if not isinstance(view, View) and record.user_id == session.caller.id:
        message = replace(message, buttons=(record_button("again", view),))
    return Reply(private=message, result=view)


def announce(session: Session, record: Record, *, dated: bool = False) -> Reply:
    """To the table, as far as it may know. A caller who sees more is answered privately first."""
    shared = view_of(session, record, session.everyone)
    if shared is None:
        return show(session, record, dated=dated)
    public = replace(_message(shared, dated=dated), pings=_pings(session, record, shared))
    # A jump link leads into the record's own channel or thread, so only a card posted there can be its end.
    about = record.ref if record.place == session.place else None
    if isinstance(shared, View) and shared.hidden == session.viewer.hidden_sides(record):
        return Reply(public=public, about=about, result=shared)
    return replace(show(session, record, dated=dated), public=public, about=about)


def _pings(session: Session, record: Record, shared: View | Notice) -> tuple[str, ...]:
    if not isinstance(shared, View):
        return tuple(gm for gm in session.table.gms if gm != session.caller.id)
    asked = waiting.asked(session, record)
    player = roster.player_of(session, asked) if asked else None
    return (player,) if player else ()
