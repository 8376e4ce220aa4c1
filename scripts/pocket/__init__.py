"""Builds the pocket edition. See `make site`."""
