"""The life of a roll: declared, perhaps waiting for answers, perhaps waiting for Apply."""

from collections.abc import Callable, Mapping
from typing import Any

from bot.store.models import Character, Kind, Options, Privacy, Record
from bot.table import journal, ledger, roster
from bot.table.cast import Cast
from bot.table.session import Denied, Session
from bot.table.visibility import Access
from rules.dice import Roller
from rules.errors import IllegalAnswer
from rules.resolution import ASK_AGAIN, Question, Resolution

Resolver = Callable[[Cast, Roller], Resolution[Any]]
"""A rolling command with its options: it fills in the cast, and calls the rules."""


def declare(session: Session, kind: Kind, options: Options, privacy: Privacy, resolver: Resolver) -> Record:
    if privacy == "secret":
        session.require_gm("roll in secret")
    elif privacy != "public":
        session.require_gm_present("receive a private roll")
    cast, roller = Cast(session, asks=privacy == "public"), Roller(session.dice)
    resolution = resolver(cast, roller)
    record = ledger.new_record(session, kind, privacy)
    record.options = options
    record.needs_apply = privacy != "public" or cast.lacks_rights
    enter(session, record, cast, resolution, roller)
    return record


def enter(session: Session, record: Record, cast: Cast, resolution: Resolution[Any], roller: Roller) -> None:
    record.participants, record.timing, record.stand_ins = cast.participants, cast.timing, cast.stand_ins
    record.declared, record.answered = cast.declared, cast.answered
    ledger.enter(session, record, cast.characters, resolution, roller)


def roller_for(session: Session, record: Record) -> Roller:
    return Roller(session.dice, record.throws + record.spare_throws)


def asked(session: Session, record: Record) -> Character | None:
    """The character whose answer the record waits for."""
    character_id = record.participants[record.question.side].character_id if record.question else None
    return session.store.characters.get(character_id) if character_id else None


def question_for_caller(session: Session, record: Record, question_number: int | None = None) -> Question:
    """What the record waits on, if the caller may answer. A panel gives the number of its question."""
    character = asked(session, record)
    if character is None or record.question is None:
        over = "has been resolved" if record.state in ("done", "held") else f"was {record.state}"
        raise Denied(f"#{record.ref} {over}, and needs no answer. /result id:{record.ref} shows it.")
    if question_number not in (None, record.questions_asked):
        raise Denied(f"That question has been answered. /pending shows what #{record.ref} waits for now.")
    roster.require_control(session, character, "answer for")
    return record.question


def resume(session: Session, record: Record, choices: Mapping[str, str], resolver: Resolver) -> None:
    """Run a waiting exchange again, on its dice so far and its characters as they are now."""
    character = asked(session, record)
    if choices and record.question and character and not session.viewer.plays(character):
        record.stand_ins[record.question.side] = session.caller.id
    record.answered |= choices
    roller = roller_for(session, record)
    while True:
        cast = Cast(session, record)
        try:
            resolution = resolver(cast, roller)
        except IllegalAnswer as stale:
            if stale.key in choices or record.answered.get(stale.key) == ASK_AGAIN:
                raise
            record.answered[stale.key] = ASK_AGAIN
            roller = Roller(session.dice, roller.kept())
        else:
            session.save_person()
            enter(session, record, cast, resolution, roller)
            return


def pending(session: Session) -> list[Record]:
    viewer = session.viewer
    return [
        each for each in session.store.records.open(session.table.id) if viewer.access(each) is Access.RESULT
    ]


def may_apply(session: Session, record: Record) -> bool:
    if record.privacy != "public" and not session.viewer.is_behind_screen_of(record):
        return False
    changes = journal.changes_of(session, record.ref)
    return all(session.viewer.controls(character) for character, each in changes if each.before != each.after)


def apply(session: Session, record: Record) -> None:
    if record.state != "held":
        raise Denied(f"#{record.ref} has nothing left to apply.")
    if not may_apply(session, record):
        who = (
            "a GM, or the owner of the characters that it changes," if record.privacy == "public" else "a GM"
        )
        raise Denied(f"Only {who} can apply #{record.ref}.")
    journal.apply_held(session, record.ref)
    record.state, record.needs_apply = "done", False
    session.store.records.save(record)
