"""What a move leads to under best play for points, so that two can be set side by side."""

from dataclasses import dataclass

import numpy as np

from rollwise.rules.errors import IllegalMoveError, TooLargeError
from rollwise.rules.moves import Hold, Roll, Score
from rollwise.rules.notation.moves import read_move
from rollwise.rules.situation import Situation
from rollwise.rules.words import quote
from rollwise.solver.lattice import Array
from rollwise.solver.outlook import best_outlook
from rollwise.solver.tables import tables_of


@dataclass(frozen=True)
class Side:
    move: str
    value: float  # the mean of all points still to come
    now: float  # the part of it that is written in this turn's row
    later: float  # the rest
    bonus: float | None  # the chance of the upper bonus by the game's end
    endings: dict[str, float]  # the chance that this turn ends in each row


def legal_move(situation: Situation, text: str) -> str:
    """As advice writes it."""
    if not isinstance(text, str):
        raise IllegalMoveError('Give the move as text, such as "hold 55".')
    move = read_move(text, situation.rules)
    plain = Score(move.category) if isinstance(move, Score) else move
    written = str(Hold(()) if isinstance(move, Roll) else plain)
    if written not in situation.moves:
        raise IllegalMoveError(f"{quote(text)} cannot be played in this position.")
    return written


def outcomes_of(situation: Situation, move: str) -> Array:
    """[outcome]: the chance that the turn ends in it."""
    outlook, parsed = best_outlook(situation), read_move(move, situation.rules)
    lattice = outlook.layout.lattice
    if isinstance(parsed, Hold):
        return outlook.outcomes_after(lattice.index[parsed.faces], situation.rolls_left)
    assert isinstance(parsed, Score)
    by_row = outlook.of_roll(lattice.roll_number(situation.dice), situation.rolls_left)
    return np.eye(1, len(outlook.worths), by_row[situation.rules.keys.index(parsed.category)])[0]


def side_of(situation: Situation, move: str) -> Side:
    outlook, keys = best_outlook(situation), situation.rules.keys
    layout, chances = outlook.layout, outcomes_of(situation, move)
    moves, worths = outlook.moves(layout.lattice.roll_number(situation.dice), situation.rolls_left)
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
