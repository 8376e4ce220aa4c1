"""Crag and Yacht Dice. The names in `__all__` are the public API; see docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from rollwise.rules.errors import IllegalMoveError, RollwiseError, RulesetError, UnreadableError
from rollwise.rules.game import Game, new_game, score
from rollwise.rules.rulesets.catalog import load_rules
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Situation

if TYPE_CHECKING:
    from rollwise.coach.advice import Advice, advise
    from rollwise.coach.batch import advise_batch
    from rollwise.coach.scores import Solution, solve
    from rollwise.coach.simulation import Simulation, simulate
else:
    # The coach loads on first use, so that playing needs no NumPy.
    _COACH = {
        "Advice": "advice",
        "advise": "advice",
        "advise_batch": "batch",
        "Solution": "scores",
        "solve": "scores",
        "Simulation": "simulation",
        "simulate": "simulation",
    }

    def __getattr__(name: str) -> object:
        if name not in _COACH:
            raise AttributeError(f"module 'rollwise' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"rollwise.coach.{_COACH[name]}"), name)
        return globals()[name]


__all__ = [
    "Advice",
    "Game",
    "IllegalMoveError",
    "RollwiseError",
    "Ruleset",
    "RulesetError",
    "Simulation",
    "Situation",
    "Solution",
    "UnreadableError",
    "advise",
    "advise_batch",
    "load_rules",
    "new_game",
    "score",
    "simulate",
    "solve",
]
