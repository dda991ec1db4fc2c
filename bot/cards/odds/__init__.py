"""The replies to /odds and to its Compare button."""

from bot.cards.odds.comparison import melee_comparison, slam_comparison
from bot.cards.odds.melee import melee_report
from bot.cards.odds.report import Report
from bot.cards.odds.slam import slam_report

__all__ = ["Report", "melee_comparison", "melee_report", "slam_comparison", "slam_report"]
