"""One turn of best play, for a row of lanes at once. It does not know what the lanes mean.

A goal supplies a table, and for each turn the cells that its outcomes lead to. The one thing
assumed is that points never hurt: no outcome is worse than its category's zero.
"""

from typing import NamedTuple

from rollwise.solver.compiled.compiling import compiled
from rollwise.solver.compiled.lanes import every, higher, load, scratch, store
from rollwise.solver.lattice import LANES, Array, Links
from rollwise.solver.layout import Layout, Outcomes, Turns

STUDIED_AT_ONCE = 16  # so that the stages are still in the processor's cache when they are read


class Worked(NamedTuple):
    """A row of lanes for each turn."""

    means: Array  # the worth of the turn before its first roll
    floors: Array  # the worth of its best zero
    stages: Array  # if asked for: [turn, rolls left, node], measured from the floor


class Kernel:
    """Has working space of its own, so each thread needs one, and a result lasts until the next.

    In a stage, a roll has its worth with that many rolls left, and a hold its worth with one more.
    """

    def __init__(
        self, layout: Layout, turns: int, *, stages: bool = False, gains: bool = True
    ) -> None:
        """Without `gains`, an outcome's points count only through the cell that it leads to."""
        nodes, rolls = len(layout.lattice.nodes), layout.rules.rolls
        outcomes = layout.outcomes._replace(gains=layout.outcomes.gains * gains)
        self._game = outcomes, layout.lattice.links, rolls, scratch(nodes)
        self._worked = Worked(
            scratch(turns), scratch(turns), scratch(turns * rolls * nodes * stages)
        )

    def work(self, table: Array, turns: Turns) -> Worked:
        _work_turns(table, *turns, *self._game, *self._worked)
        return self._worked


@compiled
def _work_turns(
    table: Array,
    cells: Array,
    kinds: Array,
    steps: Array,
    outcomes: Outcomes,
    links: Links,
    rolls: int,
    rows: Array,
    means: Array,
    floors: Array,
    stages: Array,
) -> None:
    larger, odds, ways = links
    zeros, paying, first_roll, gains, rolls_starts, rolls_giving, least = outcomes
    holds = len(odds)
    for turn in range(len(cells)):
        # Measuring from the floor keeps the numbers small enough for float32.
        floor = every(-1e30)
        for outcome in zeros:
            source = cells[turn] + steps[kinds[turn], outcome]
            if source >= 0:
                floor = higher(floor, load(table, source))
        for roll in range(len(ways)):
            store(rows, (holds + roll) * LANES, every(least[roll]))
        for outcome in paying:
            source = cells[turn] + steps[kinds[turn], outcome]
            if source >= 0:
                worth = load(table, source) - floor + every(gains[outcome])
                for k in range(rolls_starts[outcome], rolls_starts[outcome + 1]):
                    store(rows, rolls_giving[k], higher(worth, load(rows, rolls_giving[k])))

        for left in range(rolls):
            rolls_again = holds if left + 1 < rolls else 0
            for number in range(0 if rolls_again else len(first_roll)):
                outcome = first_roll[number]
                source = cells[turn] + steps[kinds[turn], outcome]
                if source >= 0:
                    worth = load(table, source) - floor + every(gains[outcome])
                    for k in range(rolls_starts[outcome], rolls_starts[outcome + 1]):
                        store(rows, rolls_giving[k], higher(worth, load(rows, rolls_giving[k])))
            # A hold is worth the mean of its six extensions. Sixths would drift, so scale once.
            for hold in range(rolls_again - 1, -1, -1):
                total = load(rows, larger[hold, 0])
                for face in range(1, 6):
                    total = total + load(rows, larger[hold, face])
                store(rows, hold * LANES, total)
            for hold in range(rolls_again):
                store(rows, hold * LANES, load(rows, hold * LANES) * every(odds[hold]))
            if len(stages):
                for at in range(0, len(rows), LANES):
                    store(stages, (turn * rolls + left) * len(rows) + at, load(rows, at))
            # Whatever can be held out of some dice can be held out of those and one more.
            for hold in range(rolls_again):
                best = load(rows, hold * LANES)
                for face in range(6):
                    store(rows, larger[hold, face], higher(best, load(rows, larger[hold, face])))

        total = every(0)
        for roll in range(len(ways)):
            total = total + load(rows, (holds + roll) * LANES) * every(ways[roll])
        store(means, turn * LANES, floor + total * every(odds[0]))
        store(floors, turn * LANES, floor)
