"""Runs games for every front end: commands in, views out."""
