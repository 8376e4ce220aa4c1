"""Plays many solo games with best play, a computer player or a strategy of your own."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from rollwise.coach.bots import BOTS
from rollwise.coach.scores import sum_up
from rollwise.rules.errors import IllegalMoveError, UnreadableError
from rollwise.rules.levels import read_level
from rollwise.rules.moves import Decision, Hold, Score
from rollwise.rules.notation.moves import read_move
from rollwise.rules.rulesets.catalog import GameName, load_rules
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.sheet import Sheet
from rollwise.rules.situation import Situation
from rollwise.rules.words import quote
from rollwise.solver.lattice import Array
from rollwise.solver.layout import TIE
from rollwise.solver.outlook import best_outlook
from rollwise.solver.tables import tables_of

MAX_GAMES = 100_000_000

_GAMES_AT_ONCE = 1_000_000

Strategy = Callable[[Situation], Decision | str]
Progress = Callable[[float], None]


@dataclass(frozen=True)
class Simulation:
    games: int
    seed: int
    mean: float
    sd: float
    median: int
    best_mean: float  # exact, for best play
    lost: float  # the points that a game's decisions gave away against best play, on average
    counts: dict[int, int]  # how many games ended on each score


def simulate(
    game: GameName,
    strategy: Strategy | str = "expert",
    *,
    games: int = 10_000,
    seed: int | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Every strategy meets the same dice under one seed and number of games."""
    rules = load_rules(game)
    if isinstance(strategy, str):
        strategy = BOTS[read_level(strategy)]
    if not callable(strategy):
        raise UnreadableError("A strategy is a level, or a function from a situation to a move.")
    if not isinstance(games, int | np.integer) or not 1 <= games <= MAX_GAMES:
        raise UnreadableError(f"Simulate a whole number of games, 1 to {MAX_GAMES:,}, not {games}.")
    seed = secrets.randbits(32) if seed is None else seed
    if seed < 0:
        raise UnreadableError("The seed must be 0 or more.")
    chance = np.random.default_rng(seed)
    counts, lost, done = np.zeros(rules.highest_score + 1, np.int64), 0.0, 0.0

    def advance(played: float) -> None:
        nonlocal done
        done += played
        if progress:
            progress(min(1, done / games))

    for first in range(0, games, _GAMES_AT_ONCE):
        shape = len(rules.keys), min(_GAMES_AT_ONCE, games - first), rules.rolls
        throws = chance.integers(6**rules.dice, size=shape, dtype=np.uint16)
        if strategy is BOTS["expert"]:
            totals = _play_best(rules, throws, advance)
        else:
            totals = np.zeros(shape[1], np.int64)
            for number in range(len(totals)):
                totals[number], given_away = _play(rules, strategy, throws[:, number].tolist())
                lost += given_away
                advance(1)
        counts += np.bincount(totals, minlength=len(counts))
    seen = {score: count for score, count in enumerate(counts.tolist()) if count}
    return Simulation(games, seed, *sum_up(counts), tables_of(rules).mean, lost / games, seen)


def _play_best(rules: Ruleset, throws: Array, advance: Progress) -> Array:
    from rollwise.solver.compiled.playout import Playout

    rounds, games, _ = throws.shape
    playout = Playout(tables_of(rules), games)
    for round_throws in throws:
        playout.play_round(round_throws)
        advance(games / rounds)
    return playout.totals


def _play(rules: Ruleset, strategy: Strategy, throws: list[list[int]]) -> tuple[int, float]:
    """One game's total, and the points that its decisions lost."""
    sheet, lost = Sheet(rules), 0.0
    for turn in throws:
        held: tuple[int, ...] = ()
        open_keys, upper = tuple(row.key for row in sheet.open), sheet.upper * bool(rules.bonus)
        for used, digits in enumerate(turn, 1):
            dice = held + tuple(digits // 6**k % 6 + 1 for k in range(rules.dice - len(held)))
            situation = Situation(
                rules, dice, rules.rolls - used, open_keys, upper, sheet.extra_due
            )
            moves, worths = best_outlook(situation).moves(situation)
            chosen = strategy(situation)
            move = chosen if isinstance(chosen, Hold | Score) else read_move(str(chosen), rules)
            texts = [each.text for each in moves]  # which are much quicker to compare
            if not isinstance(move, Hold | Score) or move.text not in texts:
                raise IllegalMoveError(
                    f"The strategy chose {quote(str(chosen))}, not legal in {situation}."
                )
            cost = max(worths) - worths[texts.index(move.text)]
            lost += cost if cost > TIE else 0
            if isinstance(move, Score):
                sheet = sheet.fill(rules.category(move.category), dice, used == 1)
                break
            held = move.faces
    return sheet.total, lost
