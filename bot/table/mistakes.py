"""Undoing and correcting. Neither removes anything from the log, and neither rolls a die twice."""

from itertools import islice

from bot.store.models import EXCHANGES, Options, Record
from bot.table import exchanges, journal, ledger, log
from bot.table.cast import Cast
from bot.table.exchanges import Resolver
from bot.table.session import Denied, Session
from bot.table.visibility import Access
from rules.dice import Throw

_STANDING = ("waiting", "held", "done")
_LOOK_BACK = 200


def may_change(session: Session, record: Record) -> bool:
    if record.ref.table_id != session.table.id:
        return False
    if record.privacy != "public":
        return session.viewer.is_behind_screen_of(record)
    return session.is_gm if session.table.gms else record.user_id == session.caller.id


def require_changeable(session: Session, record: Record, verb: str) -> None:
    if record.ref.table_id != session.table.id:
        raise Denied("That result is from before this channel was linked, and can only be read.")
    if not may_change(session, record):
        who = "a GM" if session.table.gms or record.privacy != "public" else "its roller or a GM"
        raise Denied(f"Only {who} can {verb} #{record.ref}.")
    if record.state not in _STANDING:
        raise Denied(f"#{record.ref} was {record.state} already.")


def latest(session: Session) -> Record:
    """The latest exchange that still stands or, if there is none, the latest roll."""
    session.require_running_table("undo a result")
    user_id = None if session.is_gm else session.caller.id
    for kinds in (EXCHANGES, ()):
        for record in islice(
            session.store.records.newest_first(session.table.id, user_id, kinds), _LOOK_BACK
        ):
            undoable = record.state in _STANDING and record.kind != "initiative"
            if undoable and not log.is_elsewhere(session, record) and may_change(session, record):
                return record
    raise Denied("There is nothing for you to undo.")


def undo(session: Session, record: Record) -> None:
    """Restore all that it changed. An exchange that is still waiting is canceled."""
    require_changeable(session, record, "undo")
    if record.kind == "initiative":
        raise Denied("Initiative is not undone, but replaced: use /fight join with a name and an initiative.")
    # One that is unfinished can be dropped from anywhere, since its thread may be gone.
    if record.state == "done":
        log.require_same_place(session, record, "undo")
    journal.replay(session, _take_back(session, record, correcting=False))
    ledger.close(session, record, "canceled" if record.state == "waiting" else "undone")


def correct(session: Session, record: Record, options: Options, resolver: Resolver) -> Record:
    """Resolve it again as a new record, with changed options and the same dice."""
    since = _take_back(session, record, correcting=True)
    cast = Cast(session, record, asks=record.privacy == "public")
    roller = exchanges.roller_for(session, record)
    resolution = resolver(cast, roller)

    new = ledger.new_record(session, record.kind, record.privacy)
    new.user_id, new.switches, new.screen = record.user_id, record.switches, record.screen
    new.place = session.place if record.privacy == "public" else record.place
    names = options | record.options
    new.corrected_options = tuple(name for name in names if options.get(name) != record.options.get(name))
    new.options = options
    new.corrects, new.corrected_by = record.ref, session.caller.id
    new.rolled_more = _faces(roller.kept()) > _faces(record.throws + record.spare_throws)
    new.needs_apply = record.needs_apply or cast.lacks_rights
    exchanges.enter(session, new, cast, resolution, roller)
    journal.replay(session, since)

    record.corrected_as = new.ref
    ledger.close(session, record, "corrected")
    return new


def cancel(session: Session, record: Record) -> None:
    """Undo it, unless it has been resolved since the caller last looked."""
    if record.state == "done":
        raise Denied(f"#{record.ref} has been resolved since. /undo id:{record.ref} takes it back.")
    undo(session, record)


def require_correctable(session: Session, record: Record) -> None:
    require_changeable(session, record, "correct")
    log.require_same_place(session, record, "correct")
    if session.viewer.hidden_sides(record):
        raise Denied(f"Only the GM of its NPCs can correct #{record.ref}.")


def _take_back(session: Session, record: Record, *, correcting: bool) -> journal.Replay:
    if record.state == "held":
        journal.drop_held(session, record.ref)
        return []
    if later := journal.dependents(session, record.ref, even_unchanged=correcting):
        dependent = session.store.records.get(later[0])
        if dependent is None or session.viewer.access(dependent) is not Access.RESULT:
            raise Denied(
                f"A later result depends on #{record.ref}. Set things right with /char hurt or /char heal."
            )
        numbers = f"#{later[0]}" + (f" and {len(later) - 1} more" if later[1:] else "")
        raise Denied(
            f"A later result depends on #{record.ref}: {numbers} began from how it left its characters. "
            f"First use /undo id:{later[0]}, or set things right with /char hurt or /char heal."
        )
    return journal.rewind(session, record.ref)


def _faces(throws: tuple[Throw, ...]) -> int:
    """How many there are. A later throw of the same occurrence holds the earlier one's."""
    return sum(
        {(each.name, each.side, each.sides, each.occurrence): len(each.faces) for each in throws}.values()
    )
