"""What reading typed stats has in common between the games.

Text is cleaned and its tables are unfolded into `label value` pairs. A scanner then walks from one term of
a game's vocabulary to the next. What it leaves unread is the name at first, and leftovers after that.
"""

from rules.stat_text.refusals import NoStats

__all__ = ["NoStats"]
