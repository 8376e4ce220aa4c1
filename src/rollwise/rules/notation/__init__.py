"""Moves and whole games as text, written and read."""
