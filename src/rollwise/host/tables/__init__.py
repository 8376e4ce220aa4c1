"""A stored game and what is known of it. Nothing here is an operation."""
