"""One sheet's turn, as a few matrix products. It needs no compiler, so advice starts at once."""

from functools import lru_cache

import numpy as np

from rollwise.rules.dice import Dice
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Situation
from rollwise.solver.lattice import Array
from rollwise.solver.layout import TIE, Layout
from rollwise.solver.tables import tables_of

_highest = np.maximum.reduce  # down each column


class Outlook:
    """`worths` says what each outcome is worth, and `rows` which categories are open.

    For `rolls`, `holds` and `mean`, a worth may be a row of lanes.
    """

    def __init__(self, layout: Layout, rows: list[int], worths: Array, extra: bool = False) -> None:
        self.layout, self.rows, self.worths = layout, rows, worths
        self._outcomes = layout.outcomes_in(rows, extra)
        self._stages = {0: _highest(worths[self._outcomes])}

    def rolls(self, left: int) -> Array:
        """[roll]: its worth with that many rolls left."""
        if left not in self._stages:
            holding = _highest(self.holds(left)[self.layout.lattice.keeps_grid])
            self._stages[left] = np.maximum(self._stages[0], holding)
        return self._stages[left]

    def holds(self, left: int) -> Array:
        """[hold]: its worth with that many rolls left."""
        return self.layout.lattice.chances.dot(self.rolls(left - 1))

    @property
    def mean(self) -> Array:
        """The worth of the turn before its first roll."""
        return self.layout.lattice.chances[0].dot(self.rolls(self.layout.rules.rolls - 1))

    def moves(self, roll: int, left: int) -> tuple[list[str], list[float]]:
        """Every legal move and its worth. Of equal moves, the earlier is preferred."""
        layout, lattice = self.layout, self.layout.lattice
        rows, outcomes = self.rows, self._outcomes[:, roll]
        if layout.rules.repeat:
            outcomes = outcomes[layout.category[outcomes] == rows]
            rows = layout.category[outcomes].tolist()
        moves = [layout.score_moves[row] for row in rows]
        worths = self.worths[outcomes].tolist()
        if left:
            holds, names = lattice.choices[roll]
            moves += names
            worths += lattice.chances.take(holds, axis=0).dot(self.rolls(left - 1)).tolist()
        return moves, worths

    def endings(self, hold: int, left: int) -> Array:
        """[roll]: the chance that best play ends the turn on it, after this hold."""
        lattice = self.layout.lattice
        chances = lattice.chances[hold]
        stopped = np.zeros_like(chances)
        for later in range(left - 1, 0, -1):
            good = self.rolls(later) - TIE
            stopping = chances * (self.rolls(0) >= good)
            worths = self.holds(later)[lattice.keeps_grid]
            holds = lattice.keeps_grid[(worths >= good).argmax(axis=0), np.arange(len(good))]
            stopped += stopping
            chances = (chances - stopping) @ lattice.chances[holds]
        return stopped + chances

    def outcomes(self, dice: Dice, left: int) -> Array:
        """[outcome]: the chance that best play ends the turn in it, from these dice or none."""
        lattice = self.layout.lattice
        if not dice:
            return self.outcomes_after(0, left)
        roll = lattice.roll_number(dice)
        if self.rolls(0)[roll] >= self.rolls(left)[roll] - TIE:
            return np.eye(1, len(self.worths), self._best_outcomes()[roll])[0]
        return self.outcomes_after(max(lattice.keeps[roll], key=self.holds(left).__getitem__), left)

    def outcomes_after(self, hold: int, left: int) -> Array:
        """[outcome]: the same, after this hold."""
        return np.bincount(self._best_outcomes(), self.endings(hold, left), len(self.worths))

    def of_roll(self, roll: int, left: int) -> dict[int, int]:
        """The outcome of scoring that roll in each row that it may go in."""
        outcomes = self._outcomes[:, roll]
        return dict(zip(self.layout.category[outcomes].tolist(), outcomes.tolist(), strict=True))

    def _best_outcomes(self) -> Array:
        good = self.worths[self._outcomes] >= self.rolls(0) - TIE
        return np.take_along_axis(self._outcomes, good.argmax(axis=0)[None], axis=0)[0]


def best_outlook(situation: Situation) -> Outlook:
    """Under best play for points: all still to come, with the bonus unless it is earned."""
    return _best_outlook(situation.rules, situation.open, situation.upper, situation.extra_bonus)


@lru_cache(maxsize=256)  # a turn's decisions all have the same
def _best_outlook(rules: Ruleset, open: tuple[str, ...], upper: int, extra: bool) -> Outlook:
    tables = tables_of(rules)
    layout = tables.layout
    rows = layout.rows(open)
    worths = tables.values.take(layout.leads_to(rows, upper, extra), mode="clip") + layout.gains
    if upper >= layout.bonus_at:
        worths -= layout.bonus
    return Outlook(layout, rows, worths, extra)


def greedy_outlook(situation: Situation) -> Outlook:
    """For the most points in this turn alone."""
    layout = tables_of(situation.rules).layout
    return Outlook(layout, layout.rows(situation.open), layout.gains, situation.extra_bonus)
