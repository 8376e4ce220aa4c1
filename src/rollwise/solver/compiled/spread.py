"""What best play for points leads to: the chance of the bonus, and of every final score."""

from functools import partial
from math import prod
from typing import NamedTuple

import numpy as np

from rollwise.rules.errors import TooLargeError
from rollwise.rules.rulesets.size import MAX_GIGABYTES
from rollwise.solver.compiled.compiling import compiled, in_parallel
from rollwise.solver.compiled.flow import Flow
from rollwise.solver.compiled.kernel import STUDIED_AT_ONCE
from rollwise.solver.compiled.lanes import every, load, scratch, store
from rollwise.solver.lattice import LANES, Array
from rollwise.solver.layout import Layout

_SETS_AT_ONCE = 200
_MOST_SHEET_CHANCES = 8_000_000


class Shelves(NamedTuple):
    """Where each position keeps a row of each category's mean points to come, and after it the
    chances of 0, 1, 2… more points."""

    starts: Array  # [cell]: a lane that is not solved shares the shelf of the nearest that is
    lengths: Array  # [cell]
    kept: Array


def solve_spread(layout: Layout, values: Array) -> dict[str, Array]:
    """A table of the chance of the `bonus`; and from the start, the chance of each of the final
    `scores` and the mean of each of the `categories`. Where there is no bonus and there is room,
    also the chances of the points to come on all the `sheets`."""
    batches = [
        batch
        for layer in layout.layers
        for batch in np.array_split(
            layer[np.argsort(-(layer & layout.all_open))], len(layer) // _SETS_AT_ONCE + 1
        )
    ]
    bonus, shelves = layout.table_ending_in(1), _shelves(layout, batches)
    for full in {0, layout.extra_bit}:  # a full sheet has nothing to come, or else the bonus
        shelves.kept[shelves.starts[layout.cell(full, 0)] + LANES] = 1
        shelves.kept[shelves.starts[layout.cell(full, layout.bonus_at)] + LANES + layout.bonus] = 1
    shape = layout.all_open + 1, layout.rules.highest_score + 1
    sheets = np.eye(1, shape[1], dtype=np.float32)
    keeps_sheets = not (layout.bonus or layout.rules.repeat) and prod(shape) <= _MOST_SHEET_CHANCES
    sheets = sheets.repeat(shape[0] * keeps_sheets, axis=0)
    for batch in batches:
        in_parallel(partial(_solve, layout, values, bonus, shelves), batch)
        if keeps_sheets:
            cells, points = batch[:, None] * layout.width, np.arange(shape[1])
            found = shelves.kept.take(shelves.starts[cells] + LANES + points, mode="clip")
            sheets[batch] = found * (points < shelves.lengths[cells] - LANES)
    start = shelves.starts[layout.cell(layout.all_open, 0)]
    shelf = shelves.kept[start:][: LANES + layout.rules.highest_score + 1].astype(np.float64)
    means, scores = shelf[: len(layout.faces)], shelf[LANES:]
    spread = {"bonus": bonus, "scores": scores / scores.sum(), "categories": means}
    return {**spread, "sheets": sheets} if keeps_sheets else spread


def _shelves(layout: Layout, batches: list[Array]) -> Shelves:
    """The shelves form a ring. A set needs only lower-numbered sets of the layer before, so going
    down through a layer frees old shelves at about the rate that it takes new ones."""
    rules, turns = layout.rules, layout.is_open.sum(axis=1)
    most = layout.is_open @ np.array(rules.row_highs) + layout.bonus
    if rules.repeat and rules.extra:
        is_first = layout.is_open[:, rules.keys.index(rules.repeat.category)]
        most += rules.extra * np.where(
            np.arange(layout.sets) > layout.all_open, turns, (turns - 1) * is_first
        )
    lengths = (
        LANES + most + LANES
    )  # a row that starts at the last chance must still end on its shelf
    sizes = lengths * (layout.nearest_solved[:, -1] + 1)
    order = np.concatenate([sorted({0, layout.extra_bit}), *batches])
    ends = sizes.copy()
    ends[order] = sizes[order].cumsum()
    starts = ends - sizes
    needed = []
    for batch in batches:
        later = batch[:, None] * layout.width + layout.steps[batch]
        needed.append(starts[later[later >= 0] // layout.width].min())
    still_needed = np.minimum.accumulate(needed[::-1])[::-1]
    ring = int((ends[[batch[-1] for batch in batches]] - still_needed).max())
    if 4 * ring > MAX_GIGABYTES * 1e9:
        raise TooLargeError  # `Tables` says why, in the language of whoever asks later
    starts, lengths = (starts % ring).astype(np.int32), lengths.astype(np.int32)
    cell_starts = starts[:, None] + lengths[:, None] * layout.nearest_solved
    kept = np.zeros(ring + sizes.max(), np.float32)  # a set that would wrap runs on past the end
    return Shelves(cell_starts.ravel(), lengths.repeat(layout.width), kept)


def _solve(layout: Layout, values: Array, bonus: Array, shelves: Shelves, sets: Array) -> None:
    cells, flow = layout.blocks(sets), Flow(layout, values)
    winning = scratch(len(cells))
    earned = (
        (np.eye(LANES)[layout.category] * layout.row_points[:, None]).astype(np.float32).ravel()
    )
    for first in range(0, len(cells), STUDIED_AT_ONCE):
        turns = layout.turns(cells[first : first + STUDIED_AT_ONCE])
        _mix(
            *turns,
            flow.chances(turns),
            layout.points,
            earned,
            *shelves,
            bonus,
            winning[first * LANES :],
        )
    layout.fill(bonus, sets, winning)


@compiled
def _mix(
    cells: Array,
    kinds: Array,
    steps: Array,
    chances: Array,
    points: Array,
    earned: Array,
    starts: Array,
    lengths: Array,
    kept: Array,
    bonus: Array,
    winning: Array,
) -> None:
    """A position's chances are those of its outcomes, moved up by their points and mixed."""
    for turn in range(len(cells)):
        for lane in range(LANES):
            cell = cells[turn] + lane
            if lane and starts[cell] == starts[cell - 1]:
                break  # past the span
            for k in range(lengths[cell]):
                kept[np.uint32(starts[cell] + k)] = 0
            for outcome in range(len(points)):
                chance = chances[(turn * len(points) + outcome) * LANES + lane]
                if chance > 0:
                    source = cell + steps[kinds[turn], outcome]
                    winning[turn * LANES + lane] += chance * bonus[source]
                    here, there = starts[cell], starts[source]
                    means = load(kept, there) + load(earned, outcome * LANES)
                    store(kept, here, load(kept, here) + means * every(chance))
                    here += points[outcome]
                    for k in range(LANES, lengths[source] - LANES + 1, LANES):
                        mixed = load(kept, there + k) * every(chance)
                        store(kept, here + k, load(kept, here + k) + mixed)
