"""What all rolling commands share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from bot.commands.announce import announce
from bot.commands.options import build, given, option
from bot.commands.replies import Reply
from bot.commands.suggestions import remember_lines, who
from bot.store.models import Kind, Options
from bot.table import exchanges
from bot.table.cast import Cast
from bot.table.session import Session
from rules.dice import Roller
from rules.reading import MAX_STAT_TEXT
from rules.resolution import Resolution
from rules.switches import Game

MAX_LABEL = 200


def who_option(game: Game, description: str, *, required: bool = False, acting: bool = False) -> Any:
    """A saved name or typed stats."""
    return option(description, required=required, max_length=MAX_STAT_TEXT, suggest=who(game, acting=acting))


def label_option() -> Any:
    return option("What the roll is for, shown on its card", max_length=MAX_LABEL)


@dataclass(frozen=True, kw_only=True)
class RollOptions:
    label: str | None = label_option()
    private: Literal["secret", "blind", "whisper"] | None = option(
        "Keep the result from the table",
        labels={
            "secret": "a GM's roll that leaves no trace",
            "blind": "only GMs see the result, not even you",
            "whisper": "you and the GMs see the result",
        },
    )


_RollOptionsT = TypeVar("_RollOptionsT", bound=RollOptions)


@dataclass(frozen=True)
class Rolling(Generic[_RollOptionsT]):
    """One kind of roll. Its record keeps the options, so that it can be resumed, repeated and corrected."""

    kind: Kind
    shape: type[_RollOptionsT]
    resolve: Callable[[Cast, Roller, _RollOptionsT], Resolution[Any]]
    game: Game | None = None
    """Set where sides may be typed stats, which are then remembered for autocomplete."""
    sides: Mapping[str, str] = field(default_factory=dict)
    """The option that names each side, so that Again takes the same characters, defaulted or renamed."""

    def roll(self, session: Session, options: _RollOptionsT) -> Reply:
        privacy = options.private or "public"
        record = exchanges.declare(
            session,
            self.kind,
            given(options),
            privacy,
            lambda cast, roller: self.resolve(cast, roller, options),
        )
        if self.game:
            remember_lines(session, self.game, record.participants)
        return announce(session, record)

    def resolver(self, values: Options) -> exchanges.Resolver:
        options = build(self.shape, values)
        return lambda cast, roller: self.resolve(cast, roller, options)
