"""Who takes part in one exchange, what has been chosen for them, and by what right."""

from typing import Any

from bot.store.models import Character, Fighter, Participant, Record, Timing
from bot.table import commitments, fights, roster
from bot.table.games import FighterT, Kit
from bot.table.session import Session
from rules.errors import Refusal
from rules.resolution import Answers, answer_key
from rules.stat_text import NoStats

_UNNAMED = {"who": "Someone"}


class Cast:
    """Filled in by a rolling command, as it reads its options.

    With `earlier`, the exchange is being resumed or corrected. Whatever is as it was then stands, on the
    rights of whoever declared it; only what is new is checked against the caller's. `what_if` is for odds,
    which change nothing, and so need no rights but to see the numbers.
    """

    def __init__(
        self,
        session: Session,
        earlier: Record | None = None,
        *,
        asks: bool = True,
        what_if: bool = False,
        as_they_rolled: bool = False,
    ) -> None:
        self.session = session
        self.switches = earlier.switches if earlier else session.table.switches
        self.participants: dict[str, Participant] = {}
        self.characters: dict[str, Character] = {}
        self.stored: dict[str, Fighter] = {}
        self.fighters: dict[str, Fighter] = {}
        """The saved characters as they take part, which `commitments` may make differ from `stored`."""
        self.declared: dict[str, str] = {}
        self.answered = dict(earlier.answered) if earlier else {}
        self.stand_ins = dict(earlier.stand_ins) if earlier else {}
        self.timing: Timing | None = None
        self._earlier = earlier
        self._asks = asks
        self._what_if = what_if
        self._frozen = earlier.as_they_rolled if earlier and as_they_rolled else {}
        self._has_actor = False
        self._as_before: set[str] = set()

    @property
    def answers(self) -> Answers:
        return self.declared | self.answered

    @property
    def lacks_rights(self) -> bool:
        """Whether it involves someone else's character, with no saved one of the caller's acting."""
        return not self._has_actor and not all(map(self.may_choose_for, self.characters))

    def actor(self, kit: Kit[FighterT], side: str, text: str | None, option: str) -> FighterT:
        """Add the one who acts. Without `text`, that is whoever the caller is playing."""
        fighter = self.add(kit, side, text, option)
        if side in self.characters:
            self._has_actor = True
            if side not in self._as_before:
                self._act_for(side, "act for")
        return fighter

    def add(self, kit: Kit[FighterT], side: str, text: str | None, option: str) -> FighterT:
        """Add a saved character by name, or typed stats."""
        before = self._earlier.participants.get(side) if self._earlier else None
        if before and before.text == (text or ""):
            self._as_before.add(side)
            character = self._same_character(before)
        else:
            self.stand_ins.pop(side, None)
            self.answered = {key: value for key, value in self.answered.items() if key.split(".")[0] != side}
            character = self._named_character(kit, text, option)
        if character is None:
            return self._typed(kit, side, text or "", option)
        roster.require_game(character, kit.game)
        if any(character.id == other.id for other in self.characters.values()):
            raise Refusal(f"{character.name} cannot take two parts in one exchange. Name someone else.")
        if self._what_if and not self.session.viewer.sees_numbers_of(character):
            roster.require_control(self.session, character, "see odds that involve")
        self.characters[side] = character
        self.participants[side] = fights.participant(character, text or "")
        self.stored[side] = stored = self.session.store.characters.fighter(character)
        fighter = commitments.uncommitted(
            self.session, character, stored, self._earlier.ref if self._earlier else None
        )
        if side in self._frozen:
            fighter = commitments.as_it_rolled(self.session, character, self._frozen[side], fighter)
        self.fighters[side] = fighter
        return kit.own(fighter) if self._asks else kit.unasked(kit.own(fighter))

    def had(self, side: str) -> bool:
        """Whether the side was cast before, and so needs no default from the caller."""
        return self._earlier is not None and side in self._earlier.participants

    def add_name(self, side: str, name: str) -> None:
        """Add a side that is no more than a name."""
        self.participants[side] = Participant(name, name)

    def _same_character(self, before: Participant) -> Character | None:
        if before.character_id is None:
            return None
        if character := self.session.store.characters.get(before.character_id):
            return character
        raise Refusal(f"{before.name} is no longer saved here.")

    def _named_character(self, kit: Kit[Any], text: str | None, option: str) -> Character | None:
        if text is not None:
            return roster.find(self.session, text)
        if character := roster.up_next(self.session, kit.game):
            return character
        raise Refusal(
            f"You have no active {kit.title} character here, so give {option}: a saved name, or stats "
            f"such as '{kit.example}'. /char add saves them for next time."
        )

    def _typed(self, kit: Kit[FighterT], side: str, text: str, option: str) -> FighterT:
        try:
            reading = kit.read_typed(text)
        except NoStats:
            missing = roster.no_such_character(self.session, text, kit.game)
            raise Refusal(
                f"{missing} For {option}, give a saved name, or stats such as '{kit.example}'."
            ) from None
        except Refusal as refusal:
            raise Refusal(f"In {option}: {refusal}") from None
        name = reading.sheet.name or _UNNAMED.get(side, side.replace("behind", "bystander ").title())
        # Someone who types "Orc HP 5" may think that it changes the saved Orc.
        namesake = reading.sheet.name and roster.find(self.session, name)
        apart = (f"not the saved {name}",) if namesake and self.session.everyone.knows_of(namesake) else ()
        self.participants[side] = Participant(
            name, text, assumed=apart + reading.assumed, ignored=reading.ignored
        )
        return kit.fighter_from(reading, name, kit.default_orders)

    def may_choose_for(self, side: str) -> bool:
        return (
            side not in self.characters
            or self._what_if
            or self.session.viewer.controls(self.characters[side])
        )

    def choose(self, side: str, menu: str, value: object, *, only_if_own: bool = False) -> None:
        """Make a side's choice in advance, which takes the right to. A `value` of None leaves it open."""
        if value is None:
            return
        key = answer_key(side, menu)
        before = self._earlier.declared.get(key) if self._earlier and side in self._as_before else None
        if before != str(value):
            if only_if_own and not self._newly_own(side, key):
                return
            self._act_for(side, "choose for")
            self.answered.pop(key, None)
        self.declared[key] = str(value)

    def _newly_own(self, side: str, key: str) -> bool:
        """For an option that serves either side: it never speaks for a side that it passed over before."""
        if self._earlier and side in self._as_before and key not in self._earlier.declared:
            return False
        return (
            side not in self.characters or self._what_if or self.session.viewer.plays(self.characters[side])
        )

    def _act_for(self, side: str, doing: str) -> None:
        character = self.characters.get(side)
        if character is None or self._what_if:
            return
        roster.require_control(self.session, character, doing)
        if not self.session.viewer.plays(character):
            self.stand_ins[side] = self.session.caller.id

    def timing_of(self, actor: str, defender: str | None = None) -> Timing:
        """Where the fight stands, or stood when this exchange was first declared."""
        same_sides = self._as_before >= {actor, defender or actor}
        if self._earlier and same_sides:
            self.timing = self._earlier.timing
        else:
            self.timing = fights.timing(
                self.session, self.characters.get(actor), self.characters.get(defender or "")
            )
        return self.timing or Timing()
