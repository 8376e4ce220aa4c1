"""Crag and Yacht Dice. The names in `__all__` are the public API; see docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from rollwise.rules.errors import (
    IllegalMoveError,
    RollwiseError,
    RulesetError,
    StrategyError,
    UnreadableError,
)
from rollwise.rules.game import Game, new_game, new_situation, score
from rollwise.rules.rulesets.catalog import load_rules
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Situation

if TYPE_CHECKING:
    from rollwise.coach.advice import Advice, advise
    from rollwise.coach.batch import advise_batch
    from rollwise.coach.bots import level_move
    from rollwise.coach.scores import Solution, solve
    from rollwise.training.match import MatchResult, match
    from rollwise.training.simulation import Simulation, simulate
    from rollwise.training.strategies import batched
else:
    # The coach loads on first use, so that playing needs no NumPy.
    _LATE = {
        "Advice": "coach.advice",
        "advise": "coach.advice",
        "advise_batch": "coach.batch",
        "level_move": "coach.bots",
        "Solution": "coach.scores",
        "solve": "coach.scores",
        "MatchResult": "training.match",
        "match": "training.match",
        "Simulation": "training.simulation",
        "simulate": "training.simulation",
        "batched": "training.strategies",
    }

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module 'rollwise' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"rollwise.{_LATE[name]}"), name)
        return globals()[name]


__all__ = [
    "Advice",
    "Game",
    "IllegalMoveError",
    "MatchResult",
    "RollwiseError",
    "Ruleset",
    "RulesetError",
    "Simulation",
    "Situation",
    "Solution",
    "StrategyError",
    "UnreadableError",
    "advise",
    "advise_batch",
    "batched",
    "level_move",
    "load_rules",
    "match",
    "new_game",
    "new_situation",
    "score",
    "simulate",
    "solve",
]
