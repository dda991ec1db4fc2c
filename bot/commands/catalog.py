"""Every command, and every action of a button, menu or form."""

from typing import Any

from bot.commands import (
    answers,
    char_sheets,
    char_state,
    checks,
    fight,
    gm,
    history,
    house_rules,
    melee,
    mistakes,
    odds,
    results,
    roll,
    slam,
    takeout,
)
from bot.commands.help import help_routes
from bot.commands.routes import Command, PressHandler, Routes

GROUPS = {
    "odds": "Exact chances, with advice; rolls nothing",
    "char": "Saved characters and NPCs",
    "fight": "Track turns and initiative",
    "gm": "Who runs this table",
    "rules": "This table's house rules",
}


def _commands(*every: Routes) -> dict[str, Command[Any]]:
    return {command.name: command for routes in every for command in routes.commands}


_MODULES = (
    slam,
    melee,
    roll,
    checks,
    odds,
    char_sheets,
    char_state,
    fight,
    answers,
    gm,
    results,
    history,
    house_rules,
    takeout,
    mistakes,
)
_TAUGHT = [module.routes for module in _MODULES]
_ROUTES = (*_TAUGHT, help_routes(_commands(*_TAUGHT)))

COMMANDS = _commands(*_ROUTES)
ACTIONS: dict[str, PressHandler] = {
    name: handler for routes in _ROUTES for name, handler in routes.actions.items()
}
