"""The practice table: the same commands in a terminal."""
