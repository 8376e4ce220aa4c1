"""Plays many solo games with best play, a computer player or a strategy of your own."""

from dataclasses import dataclass

import numpy as np

from rollwise.coach.scores import sum_up
from rollwise.rules.rulesets.catalog import GameName, load_rules
from rollwise.solver.tables import tables_of
from rollwise.training.mistakes import Mistakes
from rollwise.training.seat import Progress, Run, play_alone
from rollwise.training.strategies import Bot, Strategy


@dataclass(frozen=True)
class Simulation:
    games: int
    seed: int
    mean: float
    sd: float
    median: int
    best_mean: float  # exact, for best play
    lost: float  # the points that a game's decisions gave away against best play, on average
    lost_error: float | None  # its standard error
    habits: dict[str, float]  # `lost` by habit, the costliest first
    rows: dict[str, float]  # and by the row that the turn ended in
    counts: dict[int, int]  # how many games ended on each score


def simulate(
    game: GameName,
    strategy: Strategy = "expert",
    *,
    games: int = 10_000,
    seed: int | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Every strategy meets the same dice under one seed and number of games."""
    rules, bot, run = load_rules(game), Bot(strategy), Run(games, seed, progress)
    best_mean, mistakes = tables_of(rules).mean, Mistakes(rules)
    counts = np.zeros(rules.highest_score + 1, np.int64)
    for throws in run.throws(rules):
        totals = play_alone(rules, bot, throws, run.advance, mistakes)
        counts += np.bincount(totals, minlength=len(counts))
    seen = {score: count for score, count in enumerate(counts.tolist()) if count}
    mean, sd, median = sum_up(counts)
    return Simulation(run.games, run.seed, mean, sd, median, best_mean, *mistakes.losses(), seen)
