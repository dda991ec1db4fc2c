"""Shadowrun results in words."""
