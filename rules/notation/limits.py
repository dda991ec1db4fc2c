"""How large an expression may be. The limit on dice is shared with the games: `rules.dice.MAX_DICE`."""

MAX_CHARACTERS = 200
MAX_SIDES = 10_000
MAX_NESTING = 20

# Every reader of JSON, and every spreadsheet, holds a whole number of this length exactly.
MAX_DIGITS = 15
MAX_NUMBER: int = 10**MAX_DIGITS - 1

# Each repeat stores its own copy of the expression's parts, so dice alone bound neither the work
# nor the size of a record.
MAX_PARTS = 1000
