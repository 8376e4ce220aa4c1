"""Matches by link: friends play the same dice apart, and pass their moves round in a link."""
