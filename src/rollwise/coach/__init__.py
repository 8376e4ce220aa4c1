"""Advice, its reasons, computer players and simulation."""
