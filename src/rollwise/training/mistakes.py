"""What many decisions cost, in all and by habit and by row."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from rollwise.coach.habits import habit_of
from rollwise.coach.ranking import rank_for_points
from rollwise.rules.moves import Hold
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.solver.compiled.batch import weigh_moves
from rollwise.solver.compiled.games import DUE, LEFT, OPEN, ROLL, UPPER, moves_of, situation_of
from rollwise.solver.lattice import Array
from rollwise.solver.layout import TIE
from rollwise.solver.tables import tables_of
from rollwise.training.average import Average

MOST_NAMED = 20_000  # mistakes. Naming a habit takes far longer than grading a move

_GRADED_AT_ONCE = 8192
_FEW = 8  # decisions, which are quicker to grade one by one


class Losses(NamedTuple):
    """In points a game. The habits add up to the whole, and so do the rows."""

    lost: float
    error: float | None
    habits: dict[str, float]
    rows: dict[str, float]


def costs_of(rules: Ruleset, states: Array, actions: Array) -> Array:
    if len(actions) > _FEW:
        return _grade(rules, states, actions)[0]
    rankings = (rank_for_points(situation_of(rules, state)) for state in states)
    moves = (moves_of(rules)[action] for action in actions)
    return np.array([each.of(move).cost for each, move in zip(rankings, moves, strict=True)])


def _grade(rules: Ruleset, states: Array, actions: Array) -> tuple[Array, Array]:
    """Each action's cost, and the worth of every move there."""
    tables = tables_of(rules)
    sets = states[:, OPEN] + states[:, DUE] * tables.layout.extra_bit
    worths = weigh_moves(tables, sets, states[:, UPPER], states[:, ROLL], states[:, LEFT])
    costs = np.fmax.reduce(worths, axis=1) - worths[np.arange(len(actions)), actions]
    return costs * (costs > TIE), worths


class Mistakes:
    def __init__(self, rules: Ruleset) -> None:
        self._rules, self._lost, self._rows = rules, Average(), np.zeros(len(rules.keys))
        self._habits = defaultdict[str, float](float)
        self._waiting: list[tuple[Array, Array]] = []
        self._ungraded, self._unnamed = 0, MOST_NAMED

    def add(self, states: Array, actions: Array) -> None:
        """The decisions of whole games, in order."""
        self._waiting.append((states, actions))
        self._ungraded += len(actions)
        if self._ungraded >= _GRADED_AT_ONCE:
            self._grade_waiting()

    def losses(self) -> Losses:
        self._grade_waiting()
        if not self._lost.count:
            return Losses(0.0, 0.0, {}, {})
        lost, named = self._lost.mean, sum(self._habits.values())
        habits = {habit: lost * cost / named for habit, cost in self._habits.items()}
        rows = dict(zip(self._rules.keys, (self._rows / self._lost.count).tolist(), strict=True))
        return Losses(lost, self._lost.error, _costliest_first(habits), _costliest_first(rows))

    def _grade_waiting(self) -> None:
        if not self._waiting:
            return
        states, actions = map(np.concatenate, zip(*self._waiting, strict=True))
        self._waiting, self._ungraded = [], 0
        costs, rows = np.zeros(len(actions)), len(self._rows)
        for first in range(0, len(actions), _GRADED_AT_ONCE):
            part = slice(first, first + _GRADED_AT_ONCE)
            costs[part], worths = _grade(self._rules, states[part], actions[part])
            self._name(states[part], actions[part], costs[part], worths)
        is_score = actions < rows
        by_turn = np.bincount(is_score.cumsum() - is_score, costs)
        self._rows += np.bincount(actions[is_score], by_turn, rows)
        self._lost.add(by_turn.reshape(-1, rows).sum(axis=1))

    def _name(self, states: Array, actions: Array, costs: Array, worths: Array) -> None:
        wrong = np.flatnonzero(costs)[: self._unnamed]
        self._unnamed -= len(wrong)
        moves, rows = moves_of(self._rules), len(self._rows)
        # Of equal moves, the coach's own choice: a score, or else the largest hold.
        sizes = [len(move.faces) for move in moves if isinstance(move, Hold)]
        order = np.concatenate([np.arange(rows), rows + np.argsort(-np.array(sizes), stable=True)])
        worths = worths[wrong][:, order]
        bests = order[(worths >= np.fmax.reduce(worths, axis=1)[:, None] - TIE).argmax(axis=1)]
        for place, best in zip(wrong, bests, strict=True):
            situation = situation_of(self._rules, states[place])
            habit = habit_of(situation, moves[actions[place]], moves[best])
            self._habits[habit] += float(costs[place])


def _costliest_first(costs: dict[str, float]) -> dict[str, float]:
    return {key: costs[key] for key in sorted(costs, key=lambda key: -costs[key]) if costs[key]}
