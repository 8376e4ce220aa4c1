"""Solves a game for points: the mean still to come from the start of every turn."""

from functools import partial

from rollwise.solver.compiled.compiling import in_parallel
from rollwise.solver.compiled.kernel import Kernel
from rollwise.solver.lattice import Array
from rollwise.solver.layout import Layout


def solve_points(layout: Layout) -> Array:
    """The bonus counts as paid at the very end, so a turn needs no special case for it."""
    values = layout.table_ending_in(layout.bonus)
    for layer in layout.layers:
        in_parallel(partial(_solve, layout, values), layer)
    return values


def compile_points(layout: Layout) -> None:
    """Get the compiling over with."""
    _solve(layout, layout.table_ending_in(0), layout.layers[0])


def _solve(layout: Layout, values: Array, sets: Array) -> None:
    cells = layout.blocks(sets)
    worked = Kernel(layout, len(cells)).work(values, layout.turns(cells))
    layout.fill(values, sets, worked.means)
