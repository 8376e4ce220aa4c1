"""Advice, its reasons, and computer players."""
