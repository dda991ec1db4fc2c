"""Knockback: the Discord bot, and its practice table."""
