"""Works out the best chance of a goal, with a lead in each of the kernel's lanes."""

from collections.abc import Callable
from typing import ClassVar

import numpy as np

from rollwise.solver.curves import Curves
from rollwise.solver.lattice import LANES, Array
from rollwise.solver.layout import Layout, Turns
from rollwise.solver.outlook import Outlook

LATE = 5  # with no more categories open on a sheet, what is left is solved at once, uncompiled

_STATES_AT_ONCE = 512

Progress = Callable[[float], None]


class Chase:
    """A kind of goal. It numbers the states between turns, and says how they follow each other."""

    takes_turns: ClassVar[bool]  # whether the next turn is an opponent's
    level: ClassVar[float]  # what it is worth to end with a lead of 0

    def __init__(self, layout: Layout) -> None:
        self.layout = layout

    def following(self, states: Array) -> Array:
        """[state, outcome]: the next state, or -1 if the category is filled."""
        raise NotImplementedError

    def bounds(self, states: Array) -> tuple[Array, Array]:
        """[state]: below the first lead the goal is out of reach; above the second, certain."""
        raise NotImplementedError

    def layers_from(self, state: int) -> list[Array]:
        """The states that can follow, by the number of turns left: from none, up to this one."""
        layers = [np.array([state])]
        while True:
            parts = np.array_split(layers[0], len(layers[0]) // _STATES_AT_ONCE + 1)
            later = np.unique(np.concatenate([np.unique(self.following(part)) for part in parts]))
            if later[-1] < 0:
                return layers
            layers.insert(0, later[later >= 0])

    def solve_from(self, state: int, *, compiled: bool) -> list[Curves]:
        solved: list[Curves] = []
        for states in self.layers_from(state):
            solved.append(self.solve(states, solved[-1] if solved else None, compiled=compiled))
        return solved

    def solve(
        self,
        states: Array,
        later: Curves | None,
        *,
        compiled: bool,
        advance: Progress = lambda lanes: None,
    ) -> Curves:
        """One layer, given the one with a turn fewer left."""
        curves = Curves.blank(states, *self.bounds(states))
        if later is None:
            curves.chances[curves.starts[:-1]] = self.level
            return curves
        table, low = self._table(curves, later)
        work = _work_compiled if compiled else _work_plainly

        def solve_some(firsts: Array) -> None:
            for first in firsts:
                following = self.following(states[first : first + _STATES_AT_ONCE])
                steps = later.states.searchsorted(following) * table.shape[1] + self.layout.points
                steps = np.where(following >= 0, steps, -table.size).astype(np.int32)
                owners, leads = curves.blocks(first, first + _STATES_AT_ONCE)
                means = work(self.layout, table.ravel(), Turns(leads - low, owners, steps))
                curves.chances[curves.starts[first] :][: len(means)] = means
                advance(len(means))

        firsts = np.arange(0, len(states), _STATES_AT_ONCE)
        if compiled:
            from rollwise.solver.compiled.compiling import in_parallel

            in_parallel(solve_some, firsts)
        else:
            solve_some(firsts)
        return curves.trimmed()

    def worths(self, state: int, lead: int, later: Curves) -> Array:
        """[outcome]: the chance once a turn from this state has ended in it."""
        following = self.following(np.array([state]))[0]
        following, leads = np.maximum(following, later.states[0]), lead + self.layout.points
        return 1 - later.at(following, -leads) if self.takes_turns else later.at(following, leads)

    def _table(self, curves: Curves, later: Curves) -> tuple[Array, int]:
        """The worth of every later state at every lead that is read, and the first such lead."""
        low, high = curves.lows.min(), curves.ends.max() + self.layout.points.max()
        if not self.takes_turns:
            low, high = min(low, later.lows.min()), max(high, later.ends.max())
            return later.in_full(low, high), low
        low, high = min(low, -later.ends.max()), max(high, -later.lows.min())
        return 1 - later.in_full(-high, -low)[:, ::-1], low


def _work_compiled(layout: Layout, table: Array, turns: Turns) -> Array:
    from rollwise.solver.compiled.kernel import Kernel

    return Kernel(layout, len(turns.cells), gains=False).work(table, turns).means


def _work_plainly(layout: Layout, table: Array, turns: Turns) -> Array:
    means = []
    for kind, steps in enumerate(turns.steps):
        cells = turns.cells[turns.kinds == kind]
        worths = table.take(steps[:, None] + np.arange(cells[0], cells[-1] + LANES), mode="clip")
        rows = np.flatnonzero(steps[layout.outcomes.zeros] >= 0).tolist()
        means.append(Outlook(layout, rows, worths).mean)
    return np.concatenate(means)
