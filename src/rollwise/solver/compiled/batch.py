"""The worth of every move in many positions, with a position in each of the kernel's lanes."""

from functools import partial

import numpy as np

from rollwise.solver.compiled.compiling import in_parallel
from rollwise.solver.compiled.kernel import STUDIED_AT_ONCE, Kernel
from rollwise.solver.lattice import LANES, Array
from rollwise.solver.layout import Turns
from rollwise.solver.tables import Tables

_CLOSED = np.float32(-1e9)


def weigh_moves(tables: Tables, sets: Array, uppers: Array, rolls: Array, lefts: Array) -> Array:
    """[position, move]: the categories and then the holds, with NaN for what is not legal."""
    layout = tables.layout
    cells = sets * layout.width + np.minimum(uppers, layout.bonus_at)
    worths = np.full((len(sets), len(layout.faces) + layout.lattice.holds), np.nan)
    weigh = partial(_weigh, tables, tables.values, cells, rolls, lefts, worths)
    in_parallel(weigh, np.arange(0, len(sets), STUDIED_AT_ONCE * LANES))
    return worths


def _weigh(
    tables: Tables,
    values: Array,
    cells: Array,
    rolls: Array,
    lefts: Array,
    worths: Array,
    firsts: Array,
) -> None:
    layout, lattice = tables.layout, tables.layout.lattice
    kernel = Kernel(layout, STUDIED_AT_ONCE, stages=True)
    at_once, categories = STUDIED_AT_ONCE * LANES, len(layout.faces)
    # The kernel's table is made on the spot: a line for each outcome, a lane for each position.
    table = np.zeros((len(layout.points), at_once), np.float32)
    steps = np.arange(0, table.size, at_once, dtype=np.int32)[None, :]
    for first in firsts:
        cell, roll, left, out = (a[first : first + at_once] for a in (cells, rolls, lefts, worths))
        leads_to = cell[:, None] + layout.steps[cell // layout.width]
        later = np.where(leads_to >= 0, values.take(leads_to, mode="clip"), _CLOSED)
        earned = layout.bonus * (cell % layout.width == layout.bonus_at)[:, None]

        outcomes = layout.candidates.T[roll]
        if layout.rules.first_roll_pluses:
            is_first = (left == layout.rules.rolls - 1)[:, None]
            outcomes = np.where(is_first, layout.on_first_roll[outcomes], outcomes)
        scores = np.take_along_axis(later, outcomes, axis=1) + layout.gains[outcomes] - earned
        place, legal = np.nonzero(scores > _CLOSED / 2)
        out[place, layout.category[outcomes[place, legal]]] = scores[place, legal]

        rolling = np.flatnonzero(left)
        table[:, : len(rolling)] = later[rolling].T
        blocks = np.arange(0, len(rolling), LANES)
        _, floors, stages = kernel.work(table.ravel(), Turns(blocks, blocks * 0, steps))
        block, lane = np.divmod(np.arange(len(rolling))[:, None], LANES)
        holds = lattice.keeps_grid.T[roll[rolling]]
        stage = block * layout.rules.rolls + left[rolling, None] - 1
        above = stages.take((stage * len(lattice.nodes) + holds) * LANES + lane)
        floor = floors[: len(rolling), None].astype(np.float64) - earned[rolling]
        out[rolling[:, None], categories + holds] = floor + above
