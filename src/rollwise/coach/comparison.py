"""What a move leads to under best play for points, so that two can be set side by side."""

from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from rollwise.rules.errors import TooLargeError
from rollwise.rules.moves import Decision, Hold
from rollwise.rules.situation import Situation
from rollwise.solver.lattice import Array
from rollwise.solver.outlook import best_outlook
from rollwise.solver.tables import tables_of

M = TypeVar("M")  # a `Decision`, or in the library its text


@dataclass(frozen=True)
class Side(Generic[M]):
    move: M
    value: float  # the mean of all points still to come
    now: float  # the part of it that is written in this turn's row
    later: float  # the rest
    bonus: float | None  # the chance of the upper bonus by the game's end
    endings: dict[str, float]  # the chance that this turn ends in each row


def outcomes_of(situation: Situation, move: Decision) -> Array:
    """[outcome]: the chance that the turn ends in it."""
    outlook = best_outlook(situation)
    lattice = outlook.layout.lattice
    if isinstance(move, Hold):
        return outlook.outcomes_after(lattice.index[move.faces], situation.rolls_left)
    by_row = outlook.of_roll(lattice.roll_number(situation.dice), situation.rolls_left)
    return np.eye(1, len(outlook.worths), by_row[situation.rules.keys.index(move.category)])[0]


def side_of(situation: Situation, move: Decision) -> Side[Decision]:
    outlook, keys = best_outlook(situation), situation.rules.keys
    layout, chances = outlook.layout, outcomes_of(situation, move)
    moves, worths = outlook.moves(situation)
    value, now = worths[moves.index(move)], float(chances @ layout.row_points)
    by_row = np.bincount(layout.category, chances, len(keys)).tolist()
    endings = {key: chance for key, chance in zip(keys, by_row, strict=True) if chance > 1e-12}
    return Side(move, value, now, value - now, _bonus_chance(situation, chances), endings)


def _bonus_chance(situation: Situation, chances: Array) -> float | None:
    tables = tables_of(situation.rules)
    layout = tables.layout
    if not layout.bonus:
        return None
    cells = layout.leads_to(layout.rows(situation.open), situation.upper, situation.extra_bonus)
    try:
        return min(1.0, float(chances @ tables.bonus_chances.take(cells, mode="clip")))
    except TooLargeError:
        return None
