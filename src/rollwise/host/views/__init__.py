"""A table as front ends draw it."""
