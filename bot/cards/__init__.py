"""A record, as one viewer may see it, in words and pictures."""
