"""One sheet's turn, as a few matrix products. It needs no compiler, so advice starts at once."""

from functools import lru_cache

import numpy as np

from rollwise.rules.dice import Dice
from rollwise.rules.moves import Decision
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
        self.layout, self.rows, self.worths = layout, layout.playable(rows), worths
        self._outcomes = layout.outcomes_in(rows, extra)
        self._stages = {0: _highest(worths[self._outcomes])}

    def rolls(self, left: int) -> Array:
        """[roll]: its worth with that many rolls left."""
        if left not in self._stages:
            holding = _highest(self.holds(left)[self.layout.lattice.keeps_grid])
            self._stages[left] = np.maximum(self._scoring(left), holding)
        return self._stages[left]

    def holds(self, left: int) -> Array:
        """[hold]: its worth with that many rolls left."""
        return self.layout.lattice.chances.dot(self.rolls(left - 1))

    @property
    def mean(self) -> Array:
        """The worth of the turn before its first roll."""
        return self.layout.lattice.chances[0].dot(self.rolls(self.layout.rules.rolls - 1))

    def moves(self, situation: Situation) -> tuple[list[Decision], list[float]]:
        """Every legal move and its worth: the scores, and then the holds, the largest first."""
        layout, lattice = self.layout, self.layout.lattice
        roll, left = lattice.roll_number(situation.dice), situation.rolls_left
        rows, outcomes = self.rows, self._outcomes_with(left)[:, roll]
        if layout.rules.repeat:
            outcomes = outcomes[layout.category[outcomes] == rows]
            rows = layout.category[outcomes].tolist()
        moves: list[Decision] = [layout.score_moves[row] for row in rows]
        worths = self.worths[outcomes].tolist()
        if left:
            holds, holding = lattice.choices[roll]
            moves += holding
            worths += lattice.chances.take(holds, axis=0).dot(self.rolls(left - 1)).tolist()
        return moves, worths

    def outcomes(self, dice: Dice, left: int) -> Array:
        """[outcome]: the chance that best play ends the turn in it, from these dice or none."""
        lattice = self.layout.lattice
        if not dice:
            return self.outcomes_after(0, left)
        roll = lattice.roll_number(dice)
        if self._scoring(left)[roll] >= self.rolls(left)[roll] - TIE:
            return np.eye(1, len(self.worths), self._best_outcomes(left)[roll])[0]
        return self.outcomes_after(max(lattice.keeps[roll], key=self.holds(left).__getitem__), left)

    def outcomes_after(self, hold: int, left: int) -> Array:
        """[outcome]: the same, after this hold."""
        lattice = self.layout.lattice
        chances, ended = lattice.chances[hold], np.zeros(len(self.worths))
        for later in range(left - 1, -1, -1):
            good = self.rolls(later) - TIE
            stopping = chances * (self._scoring(later) >= good)
            ended += np.bincount(self._best_outcomes(later), stopping, len(ended))
            if later:
                worths = self.holds(later)[lattice.keeps_grid]
                holds = lattice.keeps_grid[(worths >= good).argmax(axis=0), np.arange(len(good))]
                chances = (chances - stopping) @ lattice.chances[holds]
        return ended

    def of_roll(self, roll: int, left: int) -> dict[int, int]:
        """The outcome of scoring that roll in each row that it may go in."""
        outcomes = self._outcomes_with(left)[:, roll]
        return dict(zip(self.layout.category[outcomes].tolist(), outcomes.tolist(), strict=True))

    def _outcomes_with(self, left: int) -> Array:
        """[row, roll]."""
        rules = self.layout.rules
        is_richer = left == rules.rolls - 1 and rules.first_roll_pluses
        return self.layout.on_first_roll[self._outcomes] if is_richer else self._outcomes

    def _scoring(self, left: int) -> Array:
        """[roll]: the worth of its best row."""
        outcomes = self._outcomes_with(left)
        return self._stages[0] if outcomes is self._outcomes else _highest(self.worths[outcomes])

    def _best_outcomes(self, left: int) -> Array:
        outcomes = self._outcomes_with(left)
        good = self.worths[outcomes] >= self._scoring(left) - TIE
        return np.take_along_axis(outcomes, good.argmax(axis=0)[None], axis=0)[0]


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
