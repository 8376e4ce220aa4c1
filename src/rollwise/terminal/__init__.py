"""The game in a terminal: full-screen with Textual, or plain, a line at a time."""
