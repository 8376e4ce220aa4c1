"""Crag and Yacht Dice. The names in `__all__` are the public API; see docs/library.md."""

from rollwise.rules.catalog import load_rules
from rollwise.rules.errors import IllegalMoveError, RollwiseError, RulesetError, UnreadableError
from rollwise.rules.game import Game, new_game, score
from rollwise.rules.ruleset import Ruleset

__all__ = [
    "Game",
    "IllegalMoveError",
    "RollwiseError",
    "Ruleset",
    "RulesetError",
    "UnreadableError",
    "load_rules",
    "new_game",
    "score",
]
