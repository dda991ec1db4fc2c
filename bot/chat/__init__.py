"""Discord, through discord.py. No other package imports it."""
