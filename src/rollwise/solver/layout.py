"""How a ruleset's positions are numbered when playing for points.

A table has a row for each set of open categories (bit k is category k) and a lane for each upper
total. A turn ends in an outcome: one category, filled with one number of points. Each outcome
leads a fixed distance through the table, wherever it starts from.
"""

from functools import cached_property
from math import prod
from typing import NamedTuple

import numpy as np

from rollwise.rules.moves import Score
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.rulesets.size import check_solvable
from rollwise.solver.endings import endings_of, kinds_of_sheet
from rollwise.solver.lattice import LANES, Array, lattice_of, packed

TIE = 1e-4  # moves closer than this, in points, are equally good


class Outcomes(NamedTuple):
    """The outcomes as compiled code reads them, by category and then by points."""

    zeros: Array  # each category's outcome of no points
    paying: Array  # the others, but for the next
    first_roll: Array  # those that only a turn's first roll can end in
    gains: Array  # [outcome]: what it adds to the value
    rolls_starts: Array
    rolls: Array  # for each outcome, the lattice nodes of the rolls that give it
    least: Array  # [roll]: 0 if it may take any category's zero, and else far below that


class Turns(NamedTuple):
    """Turns to work out. An outcome leads to `cells[turn] + steps[kinds[turn], outcome]`, which
    is below 0 if its category is filled."""

    cells: Array
    kinds: Array
    steps: Array


class Layout:
    def __init__(self, rules: Ruleset) -> None:
        check_solvable(rules)
        self.rules = rules
        self.lattice = lattice_of(rules.dice)
        self.all_open = 2 ** len(rules.categories) - 1
        self.extra_bit = (self.all_open + 1) * bool(rules.extra)  # set while the extra bonus is due
        self.sets = self.all_open + 1 + self.extra_bit
        self.bonus_at, self.bonus = (rules.bonus.at, rules.bonus.pays) if rules.bonus else (0, 0)
        endings, self.outcome_of, self._of_alike, self._alike, self.on_first_roll = endings_of(
            rules, self.lattice
        )
        self.category, self.row_points, extra, self._face, _ = np.array(endings).T.copy()
        self.points = self.row_points + extra
        self._plain = len(self.on_first_roll)  # how many outcomes any roll can end in
        self.gains = self.points.astype(np.float64)
        self.score_moves = list(map(Score, rules.keys))
        self._rows = {key: row for row, key in enumerate(rules.keys)}
        self.faces = np.array([(row.face or 0) * bool(rules.bonus) for row in rules.categories])
        self.shift = self.row_points * (self.faces[self.category] > 0)  # along the lanes
        # Room to read a whole vector from the last lane, after the longest shift.
        self.width = int(self.bonus_at + self.shift.max()) + LANES
        self._distances = self.shift - self.width * 2**self.category
        if rules.repeat:
            earns_it = (self.category == self._rows[rules.repeat.category]) & (self.points > 0)
            self._distances += self.width * self.extra_bit * earns_it
        self.shape = (self.sets, self.width)
        self.cells = prod(self.shape)

    def cell(self, open_set: int, upper: int) -> int:
        return open_set * self.width + min(upper, self.bonus_at)

    def rows(self, keys: tuple[str, ...]) -> list[int]:
        return [self._rows[key] for key in keys]

    def playable(self, rows: list[int]) -> list[int]:
        """Those of the open rows that this turn may fill."""
        return rows[:1] if self.rules.in_order else rows

    def cell_of(self, rows: list[int], upper: int, extra: bool = False) -> int:
        return self.cell(sum([1 << row for row in rows]) + self.extra_bit * extra, upper)

    def leads_to(self, rows: list[int], upper: int, extra: bool = False) -> Array:
        """[outcome]: its cell, where its category is among the open `rows`."""
        return self._distances + self.cell_of(rows, upper, extra)

    def outcomes_in(self, rows: list[int], extra: bool = False) -> Array:
        """[playable row, roll]. A row that a joker may not go in has the outcome of one it may."""
        outcomes = self.outcome_of.take(rows, axis=0)
        if self.rules.repeat:
            kinds = self._kinds[self.cell_of(rows, 0, extra) // self.width]
            alike = self._of_alike[kinds, np.arange(6)][:, rows].T
            outcomes[:, self._alike] = np.where(alike < 0, alike.max(axis=0), alike)
        return outcomes[:1] if self.rules.in_order else outcomes

    @cached_property
    def _kinds(self) -> Array:
        return kinds_of_sheet(self.rules, self.is_open, np.arange(self.sets) > self.all_open)

    @cached_property
    def _gives(self) -> Array:
        """[outcome, roll]: whether that roll can end in it, on some sheet."""
        gives = self.outcome_of[self.category] == np.arange(len(self.points))[:, None]
        gives[:, self._alike] = self._face[:, None] == np.arange(len(self._alike)) + 1
        gives[self.on_first_roll] = gives[: self._plain].copy()
        return gives

    @cached_property
    def candidates(self) -> Array:
        """[k, roll]: the roll's plain outcomes, by category. Shorter columns repeat their last."""
        order = self.category[: self._plain].argsort(kind="stable")
        columns = [order[gives] for gives in self._gives[order].T]
        depth = max(map(len, columns))
        return np.array([np.pad(each, (0, depth - len(each)), "edge") for each in columns]).T.copy()

    @cached_property
    def outcomes(self) -> Outcomes:
        rolls = [(np.flatnonzero(gives) + self.lattice.holds).tolist() for gives in self._gives]
        is_zero = (self.points == 0) & (self._face == 0)
        is_first = np.arange(len(self.points)) >= self._plain
        kinds = (
            np.flatnonzero(kind).astype(np.uint16)
            for kind in (is_zero, ~is_zero & ~is_first, is_first)
        )
        zeros, paying, first_roll = kinds
        least = np.zeros(len(self.lattice.rolls), np.float32)
        least[self._alike] = -1e30
        return Outcomes(
            zeros, paying, first_roll, self.points.astype(np.float32), *packed(rolls), least
        )

    @cached_property
    def is_open(self) -> Array:
        """[set, category]."""
        return (np.arange(self.sets)[:, None] >> np.arange(len(self.faces)) & 1) > 0

    @cached_property
    def layers(self) -> list[Array]:
        """The sets with one category open, then two, and so on. Each needs only the one before."""
        sizes = self.is_open.sum(axis=1)
        if self.rules.repeat and self.extra_bit:  # it cannot be due while its category is open
            sizes[self.extra_bit :] *= ~self.is_open[
                self.extra_bit :, self._rows[self.rules.repeat.category]
            ]
        return [np.flatnonzero(sizes == size) for size in range(1, len(self.faces) + 1)]

    @cached_property
    def _first_lanes(self) -> Array:
        """[set]: below this upper total, the bonus is just as far out of reach."""
        return np.maximum(0, self.bonus_at - 1 - self.is_open @ self.faces * self.rules.dice)

    @cached_property
    def nearest_solved(self) -> Array:
        """[set, lane]: the lane that stands for this one, counted from the first that is solved.

        Above the last, the bonus is just as surely won, or the filled rows cannot make the total.
        """
        last = np.minimum(self.bonus_at, ~self.is_open @ self.faces * self.rules.dice)
        first, last = (lanes.astype(np.int16)[:, None] for lanes in (self._first_lanes, last))
        return np.arange(self.width, dtype=np.int16).clip(first, last) - first

    @cached_property
    def standing_for(self) -> Array:
        """[cell]: the cell that is solved in its place."""
        firsts = np.arange(self.sets) * self.width + self._first_lanes
        return (firsts[:, None] + self.nearest_solved).astype(np.int32).ravel()

    def to_come(self, cells: Array) -> tuple[Array, Array]:
        """The fewest and the most points that can still come, with the bonus even if earned."""
        sets, uppers = np.divmod(cells, self.width)
        is_open, short = self.is_open[sets], self.bonus_at - uppers
        least, most = self._payout_range
        in_reach = is_open @ self.faces * self.rules.dice >= short
        return is_open @ least + self.bonus * (short <= 0), is_open @ most + self.bonus * in_reach

    @cached_property
    def _payout_range(self) -> tuple[Array, Array]:
        return np.min(self.rules.payouts, axis=1), np.array(self.rules.row_highs)

    def _block_counts(self, sets: Array) -> Array:
        return self.nearest_solved[sets, -1] // LANES + 1

    def blocks(self, sets: Array) -> Array:
        """The first cell of each row of lanes that it takes to solve these sets."""
        counts = self._block_counts(sets)
        within = np.arange(counts.sum()) - (counts.cumsum() - counts).repeat(counts)
        return (sets * self.width + self._first_lanes[sets]).repeat(counts) + within * LANES

    def fill(self, table: Array, sets: Array, solved: Array) -> None:
        """Write these sets' whole rows, given the lanes of their `blocks`."""
        counts = self._block_counts(sets)
        starts = (counts.cumsum() - counts) * LANES
        table.reshape(self.shape)[sets] = solved.take(starts[:, None] + self.nearest_solved[sets])

    def turns(self, cells: Array) -> Turns:
        return Turns(cells, cells // self.width, self.steps)

    @cached_property
    def steps(self) -> Array:
        """[set, outcome]: how far the outcome leads, or right off the table if it is closed."""
        steps = self._distances.astype(np.int32)
        playable = self.is_open
        if self.rules.in_order:
            playable = playable & (playable.cumsum(axis=1) == 1)
        allowed: Array = playable.take(self.category, axis=1)
        for face in range(len(self._alike)):
            own = np.flatnonzero(self._face[: self._plain] == face + 1)
            by_kind = self._of_alike[:, face, self.category[own]] == own
            allowed[:, own] &= by_kind[self._kinds[:, face]]
        if self.rules.first_roll_pluses:
            allowed[:, self.on_first_roll] = allowed[:, : self._plain].copy()
        return np.where(allowed, steps, np.int32(-self.cells))

    def table_ending_in(self, with_bonus: float) -> Array:
        """A table of zeros, but for the full sheets that have made the bonus."""
        table = np.zeros(self.cells, np.float32)
        table.reshape(self.shape)[[0, self.extra_bit], self.bonus_at :] = with_bonus
        return table
