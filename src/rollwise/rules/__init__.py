"""The games themselves: pure, immutable, and on the standard library alone."""
