"""Matches by link: sending a link, opening one, and the list of those that are open."""
