"""The final scores of best play, exactly, and what sums up any spread of scores."""

from dataclasses import dataclass

import numpy as np

from rollwise.rules.rulesets.catalog import GameName, load_rules
from rollwise.solver.lattice import Array
from rollwise.solver.tables import tables_of


@dataclass(frozen=True)
class Solution:
    mean: float
    sd: float
    median: int
    seconds: float  # for the points table alone, without compiling
    chances: tuple[float, ...]  # of each final score, from 0 to the highest


def solve(game: GameName, *, fresh: bool = False) -> Solution:
    """The final score under best play for points. With `fresh`, cached tables are not used."""
    tables = tables_of(load_rules(game))
    if fresh:
        tables.build("points")
        tables.build("spread")
    _, sd, median = sum_up(tables.score_chances)
    return Solution(tables.mean, sd, median, tables.seconds, tuple(tables.score_chances.tolist()))


def sum_up(weights: Array) -> tuple[float, float, int]:
    """The mean, standard deviation and median of scores 0, 1, 2… that have these weights."""
    scores = np.arange(len(weights))
    mean = np.average(scores, weights=weights)
    sd = np.sqrt(np.average((scores - mean) ** 2, weights=weights))
    return float(mean), float(sd), int(np.searchsorted(weights.cumsum(), weights.sum() / 2))
