"""A game as data: reading, checking and finding rulesets."""
