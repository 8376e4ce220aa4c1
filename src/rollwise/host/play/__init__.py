"""Games in play: starting them, their moves, their seats and their computers."""
