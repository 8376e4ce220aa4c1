"""Games in play: starting them, their moves and their seats."""
