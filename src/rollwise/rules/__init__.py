"""The games themselves: pure and immutable, with no storage and no NumPy."""
