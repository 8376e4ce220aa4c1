"""The chance that a turn of best play ends in each outcome."""

from rollwise.solver.compiled.compiling import compiled
from rollwise.solver.compiled.kernel import STUDIED_AT_ONCE, Kernel
from rollwise.solver.compiled.lanes import all_zero, every, if_at_least, load, scratch, store
from rollwise.solver.lattice import LANES, Array
from rollwise.solver.layout import TIE, Layout, Turns


class Flow:
    def __init__(self, layout: Layout, table: Array) -> None:
        self._table, lattice, outcomes = table, layout.lattice, layout.outcomes
        self._kernel = Kernel(layout, STUDIED_AT_ONCE, stages=True)
        self._game = (
            len(layout.on_first_roll),
            outcomes.gains,
            outcomes.rolls_starts,
            outcomes.rolls,
            lattice.links.larger,
            *lattice.packed_keeps,
            layout.rules.rolls,
        )
        self._flow = scratch(2 * len(lattice.nodes))
        self._chances = scratch(STUDIED_AT_ONCE * len(layout.points))

    def chances(self, turns: Turns) -> Array:
        """A row of lanes for each turn and outcome, for up to STUDIED_AT_ONCE turns."""
        _, floors, stages = self._kernel.work(self._table, turns)
        _pour(self._table, *turns, floors, stages, *self._game, self._flow, self._chances)
        return self._chances


@compiled
def _pour(
    table: Array,
    cells: Array,
    kinds: Array,
    steps: Array,
    floors: Array,
    stages: Array,
    plain: int,
    gains: Array,
    rolls_starts: Array,
    rolls_giving: Array,
    larger: Array,
    keeps_starts: Array,
    keeps: Array,
    rolls: int,
    flow: Array,
    chances: Array,
) -> None:
    """Pour all of a turn's chance in before the first roll. Each decision sends what reaches it
    to the first move that is as good as the best: scoring, or else the largest hold."""
    size = len(flow) >> 1  # the chance that is still rolling, and then that which has stopped
    for turn in range(len(cells)):
        final = turn * rolls * size
        for at in range(0, len(flow), LANES):
            store(flow, at, every(0))
        store(flow, 0, every(1))

        for left in range(rolls - 1, -1, -1):
            for hold in range(len(larger)):
                sixth = load(flow, hold * LANES) * every(1 / 6)
                store(flow, hold * LANES, every(0))
                for face in range(6):
                    store(flow, larger[hold, face], load(flow, larger[hold, face]) + sixth)
            # The outcomes that only a first roll has.
            for outcome in range(plain, len(gains) if left == rolls - 1 else plain):
                chance = every(0)
                source = cells[turn] + steps[kinds[turn], outcome]
                if source >= 0:
                    worth = load(table, source) - load(floors, turn * LANES)
                    worth = worth + every(gains[outcome] + TIE)
                    for k in range(rolls_starts[outcome], rolls_starts[outcome + 1]):
                        at = rolls_giving[k]
                        scoring = if_at_least(
                            worth, load(stages, final + left * size + at), load(flow, at)
                        )
                        store(flow, at, load(flow, at) - scoring)
                        chance = chance + scoring
                store(chances, (turn * len(gains) + outcome) * LANES, chance)
            for roll in range(len(keeps_starts) - 1):
                at = (len(larger) + roll) * LANES
                good = load(stages, final + left * size + at) - every(TIE)
                stopping = if_at_least(load(stages, final + at), good, load(flow, at))
                going = load(flow, at) - stopping
                store(flow, size + at, load(flow, size + at) + stopping)
                store(flow, at, every(0))
                for k in range(keeps_starts[roll], keeps_starts[roll + 1 if left else roll]):
                    if all_zero(going):
                        break
                    worth = load(stages, final + (left - 1) * size + keeps[k])
                    holding = if_at_least(worth, good, going)
                    going = going - holding
                    store(flow, keeps[k], load(flow, keeps[k]) + holding)

        for outcome in range(plain):
            chance = every(0)
            source = cells[turn] + steps[kinds[turn], outcome]
            if source >= 0:
                worth = load(table, source) - load(floors, turn * LANES)
                worth = worth + every(gains[outcome] + TIE)
                for k in range(rolls_starts[outcome], rolls_starts[outcome + 1]):
                    at = rolls_giving[k]
                    scoring = if_at_least(worth, load(stages, final + at), load(flow, size + at))
                    store(flow, size + at, load(flow, size + at) - scoring)
                    chance = chance + scoring
            store(chances, (turn * len(gains) + outcome) * LANES, chance)
