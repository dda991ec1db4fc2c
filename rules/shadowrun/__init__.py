"""Shadowrun 3rd edition: melee. Start reading at `melee`."""

from rules.shadowrun.engagement import Melee
from rules.shadowrun.fighter import Fighter
from rules.shadowrun.melee import resolve_melee
from rules.shadowrun.statline import read_stats

__all__ = ["Fighter", "Melee", "read_stats", "resolve_melee"]
