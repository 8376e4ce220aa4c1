"""After a game: its review, history and practice."""
