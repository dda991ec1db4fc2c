"""GURPS stats as text."""

from rules.gurps.statline.reader import read_stats, starts_with_stat
from rules.gurps.statline.writer import edited, write_stats

__all__ = ["edited", "read_stats", "starts_with_stat", "write_stats"]
