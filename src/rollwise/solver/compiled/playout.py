"""Plays many games of best play side by side, a round at a time.

Games that share a row of lanes share one run of the kernel, which is what makes it quick.
"""

from functools import partial

import numpy as np

from rollwise.solver.compiled.compiling import compiled, in_parallel
from rollwise.solver.compiled.kernel import STUDIED_AT_ONCE, Kernel
from rollwise.solver.lattice import LANES, Array
from rollwise.solver.layout import TIE
from rollwise.solver.tables import Tables


class Playout:
    def __init__(self, tables: Tables, games: int) -> None:
        self._values, self._layout = tables.values, tables.layout
        self._cells = np.full(games, self._layout.cell(self._layout.all_open, 0))
        self._points = np.zeros(games, np.int64)

    @property
    def totals(self) -> Array:
        layout = self._layout
        return self._points + layout.bonus * (self._cells % layout.width >= layout.bonus_at)

    def play_round(self, throws: Array) -> None:
        """`throws[game, roll]` is a number whose digits in base six are the dice to come."""
        layout = self._layout
        blocks = self._cells - self._cells % layout.width % LANES
        seen = np.bincount(blocks)
        cells = np.flatnonzero(seen)
        ranks = (seen > 0).cumsum() - 1
        # NumPy sorts small integers by counting.
        games = ranks.astype(np.min_scalar_type(len(cells)))[blocks].argsort(kind="stable")
        bounds = np.concatenate([[0], seen[cells].cumsum()])
        play = partial(self._play, cells, bounds, games, throws)
        in_parallel(play, np.arange(0, len(cells), STUDIED_AT_ONCE))

    def _play(
        self, cells: Array, bounds: Array, games: Array, throws: Array, firsts: Array
    ) -> None:
        layout, lattice = self._layout, self._layout.lattice
        kernel = Kernel(layout, STUDIED_AT_ONCE, stages=True)
        game = (
            layout.candidates,
            layout.on_first_roll,
            layout.points,
            lattice.links.larger,
            *lattice.packed_keeps,
        )
        for first in firsts:
            turns = layout.turns(cells[first : first + STUDIED_AT_ONCE])
            _, floors, stages = kernel.work(self._values, turns)
            worked = self._values, *turns, floors, stages, layout.width, layout.bonus_at
            _play_turns(*worked, *game, bounds[first:], games, throws, self._cells, self._points)


@compiled
def _play_turns(
    values: Array,
    cells: Array,
    kinds: Array,
    steps: Array,
    floors: Array,
    stages: Array,
    width: int,
    bonus_at: int,
    candidates: Array,
    on_first_roll: Array,
    points: Array,
    larger: Array,
    keeps_starts: Array,
    keeps: Array,
    bounds: Array,
    games: Array,
    throws: Array,
    game_cells: Array,
    game_points: Array,
) -> None:
    rolls, first_roll = throws.shape[1], len(larger) * LANES
    size = first_roll + candidates.shape[1] * LANES
    for turn in range(len(cells)):
        for game in games[bounds[turn] : bounds[turn + 1]]:
            lane = game_cells[game] - cells[turn]
            final = turn * rolls * size + lane
            node, ended = 0, -1
            for left in range(rolls - 1, -1, -1):
                digits = throws[game, rolls - 1 - left]
                while node < first_roll:
                    node = larger[node // LANES, digits % 6]
                    digits //= 6
                good = stages[final + left * size + node] - TIE
                may_be_richer = left == rolls - 1 and len(on_first_roll) < len(points)
                if may_be_richer or stages[final + node] >= good:
                    worth = stages[final + left * size * may_be_richer + node]
                    enough = floors[turn * LANES + lane] + np.float64(worth) - TIE
                    for plain in candidates[:, (node - first_roll) // LANES]:
                        outcome = on_first_roll[plain] if may_be_richer else plain
                        cell = game_cells[game] + steps[kinds[turn], outcome]
                        if cell >= 0 and values[cell] + points[outcome] >= enough:
                            ended = outcome
                            break
                    if ended >= 0 or not may_be_richer:
                        break
                k = keeps_starts[(node - first_roll) // LANES]
                last = keeps_starts[(node - first_roll) // LANES + 1] - 1
                while k < last and stages[final + (left - 1) * size + keeps[k]] < good:
                    k += 1
                node = keeps[k]

            cell = game_cells[game] + steps[kinds[turn], ended]
            game_cells[game] = cell - max(0, cell % width - bonus_at)
            game_points[game] += points[ended]
