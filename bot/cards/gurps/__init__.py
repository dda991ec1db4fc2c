"""GURPS results in words."""
