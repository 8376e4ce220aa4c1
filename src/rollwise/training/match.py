"""Two strategies play each other. Every deal is played twice, with their seats swapped."""

from dataclasses import dataclass

import numpy as np

from rollwise.rules.levels import CHAMPION
from rollwise.rules.rulesets.catalog import GameName, load_rules
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.solver.lattice import Array
from rollwise.training.average import Average
from rollwise.training.seat import Progress, Run, Seat, play_alone
from rollwise.training.strategies import Bot, Strategy


@dataclass(frozen=True)
class MatchResult:
    games: int
    seed: int
    wins: float  # the first strategy's share, with a tie as half
    wins_error: float | None
    ties: float
    margin: float  # its total less the other's, on average
    margin_error: float | None
    means: tuple[float, float]


def match(
    game: GameName,
    a: Strategy,
    b: Strategy,
    *,
    games: int = 1000,
    seed: int | None = None,
    progress: Progress | None = None,
) -> MatchResult:
    rules, run = load_rules(game), Run(games, seed, progress)
    bots = Bot(a, "first strategy"), Bot(b, "second strategy")
    run.games += run.games % 2
    wins, margin, ties, sums = Average(), Average(), 0, np.zeros(2)
    for throws in run.throws(rules):
        # A deal is two games' throws: the first seat's, and then the second's.
        totals = _totals(rules, bots, throws, run.advance).reshape(2, -1, 2)
        margins = totals[0] - totals[1, :, ::-1]
        # A deal's two games share their luck, so the errors are over deals.
        wins.add((np.sign(margins).mean(axis=1) + 1) / 2)
        margin.add(margins.mean(axis=1))
        ties += int((margins == 0).sum())
        sums += totals.sum(axis=(1, 2))
    mean_a, mean_b = (sums / run.games).tolist()
    return MatchResult(
        run.games,
        run.seed,
        wins=wins.mean,
        wins_error=wins.error,
        ties=ties / run.games,
        margin=margin.mean,
        margin_error=margin.error,
        means=(mean_a, mean_b),
    )


def _totals(rules: Ruleset, bots: tuple[Bot, Bot], throws: Array, advance: Progress) -> Array:
    """[bot, seat's dice]. Only a champion looks at the other sheet, so only it needs turns."""
    if all(bot.level != CHAMPION for bot in bots):
        return np.array([play_alone(rules, bot, throws, lambda n: advance(n / 2)) for bot in bots])
    totals = np.zeros((2, throws.shape[1]), np.int64)
    for game in range(throws.shape[1]):
        dice = game, game ^ 1
        seats = [Seat(rules, bot, throws[:, [own]]) for bot, own in zip(bots, dice, strict=True)]
        first, second = seats[::-1] if game % 2 else seats
        for _ in rules.keys:
            first.play_turn(second)
            second.play_turn(first)
        totals[(0, 1), dice] = [seat.games.totals[0] for seat in seats]
        advance(1)
    return totals
