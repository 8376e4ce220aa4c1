"""Exact solutions, worked out from a ruleset. Numba is loaded only to build or to go fast."""
