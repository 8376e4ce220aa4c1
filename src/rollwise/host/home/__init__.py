"""The home page, and the help."""
