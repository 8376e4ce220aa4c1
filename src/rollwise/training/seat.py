"""A bot's games on dice that were thrown beforehand, so that other bots can have the same."""

import secrets
from collections.abc import Callable, Iterator

import numpy as np

from rollwise.coach.bots import BOTS, expert
from rollwise.rules.errors import UnreadableError
from rollwise.rules.moves import Hold
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Rival, Situation
from rollwise.solver.compiled.games import Games, moves_of, situation_of
from rollwise.solver.compiled.playout import Playout
from rollwise.solver.lattice import Array
from rollwise.solver.tables import tables_of
from rollwise.training.mistakes import Mistakes
from rollwise.training.strategies import Bot

MAX_GAMES = 100_000_000

_THROWN_AT_ONCE = 1_000_000
_PLAYED_AT_ONCE = 4096

Progress = Callable[[float], None]


class Run:
    """A number of games and their seed, with how far they have come."""

    def __init__(self, games: int, seed: int | None, progress: Progress | None) -> None:
        if not isinstance(games, int | np.integer) or not 1 <= games <= MAX_GAMES:
            raise UnreadableError(f"Play a whole number of games, 1 to {MAX_GAMES:,}, not {games}.")
        if not (seed is None or (isinstance(seed, int | np.integer) and seed >= 0)):
            raise UnreadableError("The seed must be a whole number, 0 or more.")
        self.games, self.seed = int(games), secrets.randbits(32) if seed is None else int(seed)
        self._progress, self._done = progress, 0.0

    def throws(self, rules: Ruleset) -> Iterator[Array]:
        """[round, game, roll], for some of the games at a time."""
        chance = np.random.default_rng(self.seed)
        for first in range(0, self.games, _THROWN_AT_ONCE):
            shape = len(rules.keys), min(_THROWN_AT_ONCE, self.games - first), rules.rolls
            yield chance.integers(6**rules.dice, size=shape, dtype=np.uint16)

    def advance(self, played: float) -> None:
        self._done += played
        if self._progress:
            self._progress(min(1, self._done / self.games))


class Seat:
    """Only a batched policy has more than one game in a seat."""

    def __init__(self, rules: Ruleset, bot: Bot, throws: Array) -> None:
        rounds, count, rolls = throws.shape
        self._throws = np.zeros((count, rounds * rolls + 1), np.uint16)  # the last is never seen
        self._throws[:, :-1] = throws.transpose(1, 0, 2).reshape(count, -1)
        self._bot, self._numbers, self._slots = bot, np.arange(count), np.zeros(count, np.int64)
        self._log: list[tuple[Array, Array, Array]] = []
        self.games, self.totals = Games(rules, count), np.zeros(count, np.int64)
        self.games.start(self._throws[:, 0].copy())

    def play_turn(self, rival: "Seat") -> None:
        """Where each has one game."""
        lead = int(self.games.totals[0] - rival.games.totals[0])
        while not self._move(Rival(rival.games.situation(0).open, lead))[0]:
            pass

    def play_out(self) -> None:
        while len(self._numbers):
            if self._move().any() and (over := self.games.over).any():
                self.totals[self._numbers[over]] = self.games.totals[over]
                self._numbers, self._slots = self._numbers[~over], self._slots[~over]
                self.games.keep(~over)

    def decisions(self) -> tuple[Array, Array]:
        """The states and the actions taken in them, game by game."""
        numbers, states, actions = map(np.concatenate, zip(*self._log, strict=True))
        order = numbers.argsort(kind="stable")
        return states[order], actions[order]

    def _situation(self) -> Situation:
        """Of the only game, with the held dice first and then the others as they fell."""
        now, throw = self.games.situation(0), int(self._throws[0, self._slots[0]])
        last = moves_of(now.rules)[self._log[-1][2][0]] if self._log else None
        held = last.faces if isinstance(last, Hold) else ()
        dice = held + tuple([throw // 6**die % 6 + 1 for die in range(len(now.dice) - len(held))])
        return Situation(now.rules, dice, now.rolls_left, now.open, now.upper, now.extra_bonus)

    def _move(self, rival: Rival | None = None) -> Array:
        """[game]: whether that ended its turn."""
        games, rules, bot = self.games, self.games.rules, self._bot
        if bot.is_batched:
            actions = bot.choose_for_all(games).astype(np.int64)
        else:
            actions = np.array([bot.choose(self._situation(), rival)])
        before = games.states.copy()
        is_score = actions < len(rules.keys)
        self._slots += np.where(is_score, rules.rolls - self._slots % rules.rolls, 1)
        _, played = games.step(actions, self._throws[self._numbers, self._slots])
        if (played != actions).any():
            game = int((played != actions).argmax())
            raise bot.illegal(int(actions[game]), situation_of(rules, before[game]))
        self._log.append((self._numbers, before, played))
        return is_score


def play_alone(
    rules: Ruleset, bot: Bot, throws: Array, advance: Progress, mistakes: Mistakes | None = None
) -> Array:
    """Each game's total. A function plays one game after another, so it may remember its moves."""
    rounds, count, _ = throws.shape
    if bot.level and BOTS[bot.level] is expert:
        playout = Playout(tables_of(rules), count)
        for round_throws in throws:
            playout.play_round(round_throws)
            advance(count / rounds)
        return playout.totals
    totals, at_once = [], _PLAYED_AT_ONCE if bot.is_batched else 1
    for first in range(0, count, at_once):
        seat = Seat(rules, bot, throws[:, first : first + at_once])
        seat.play_out()
        totals.append(seat.totals)
        if mistakes:
            mistakes.add(*seat.decisions())
        advance(len(seat.totals))
    return np.concatenate(totals)
