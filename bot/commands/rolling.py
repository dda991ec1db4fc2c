"""What all rolling commands share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from bot.commands.announce import announce
from bot.commands.options import build, given, option
from bot.commands.replies import Reply
from bot.commands.suggestions import remember_lines
from bot.store.models import Kind, Options
from bot.table import exchanges
from bot.table.cast import Cast
from bot.table.session import Session
from rules.dice import Roller
from rules.resolution import Resolution
from rules.switches import Game

MAX_LABEL = 200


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
    actor: tuple[str, str] | None = None
    """The side that defaults to the caller's character, and the option that names it."""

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
