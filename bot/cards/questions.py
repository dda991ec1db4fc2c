"""The private panel on which a player makes a choice."""

from bot.cards.card import Card, Row, sections
from bot.cards.results import step_rows, title
from bot.cards.words import counted
from bot.table.views import View
from rules.resolution import Menu, Option, Question
from rules.shadowrun.choices import REROLL
from rules.shadowrun.fighter import FIGHT, FULL_DEFENSE

_ASKS = {
    "defense": "How does {name} defend?",
    "exchange": "How does {name} fight? Change what you like, then press Roll.",
    "resist": "{name} is hit. How much Combat Pool goes into resisting?",
    "karma": "Does {name} spend Karma to reroll the failed dice?",
}
_ABOUT = {
    "pool": "dice to add to your skill",
    "resist": "dice to add to Body if you are hit, from the {most} left",
    "reach": "yours is longer",
    "tactic": "what you try to do",
}
_WORDS = {
    "none": "No defense",
    "own": "Reach lowers my TN",
    "foe": "Reach raises the foe's TN",
    FIGHT: "Fight back",
    FULL_DEFENSE: "Full defense",
}


def menu_label(menu: Menu) -> str:
    return menu.name.title()


def option_label(menu: Menu, option: Option) -> str:
    if menu.name in ("pool", "resist"):
        return f"{menu_label(menu)} {option.value}"
    return _WORDS.get(option.value) or option.value.replace("+", " + ").replace("-", " ").capitalize()


def option_hint(menu: Menu, option: Option) -> str:
    if menu.name == "pool":
        return (
            "Combat Pool dice for the exchange" if option.figure is None else "Only as a full defense's dodge"
        )
    if menu.name == "resist":
        return "At most this many pool dice to resist, if hit"
    if option.value == FULL_DEFENSE:
        return "Deal no damage; block, then dodge with pool dice"
    return f"Needs {counted(option.figure, 'net success', 'net successes')}" if option.figure else ""


def _figure_rows(question: Question) -> list[Row]:
    menu = question.menus[0]
    if question.topic == "defense":
        return [
            Row(option_label(menu, each), f"on {each.figure} or less")
            for each in menu.options
            if each.figure is not None
        ]
    if question.topic == "karma":
        return [Row("Cost", f"{each.figure} Karma") for each in menu.options if each.value == REROLL]
    return [
        Row(menu_label(each), _ABOUT[each.name].format(most=each.options[-1].value))
        for each in question.menus
    ]


def question_card(view: View, question: Question) -> Card:
    ask = _ASKS[question.topic].format(name=view.name(question.side))
    return Card(title(view), ask, sections(step_rows(view), _figure_rows(question)), tone="waiting")
