"""A solo game, played perfectly for points."""

from collections.abc import Iterator

from rollwise.coach.bots import expert
from rollwise.rules.moves import Roll
from rollwise.rules.play import after
from rollwise.rules.position import Position
from rollwise.rules.referee import event_for
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import situation_in


def best_play(rules: Ruleset, seed: bytes) -> Iterator[Position]:
    """The position after each move."""
    position = Position.opening(rules, 1)
    while not position.finished:
        move = expert(situation_in(position)) if position.dice else Roll()
        position = after(position, event_for(position, move, 0, seed))
        yield position
