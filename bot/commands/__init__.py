"""Each command, button and form, declared once for both Discord and the practice table."""
