"""Shadowrun stats as text."""

from rules.shadowrun.statline.reader import read_stats
from rules.shadowrun.statline.weapon_option import read_weapon

__all__ = ["read_stats", "read_weapon"]
