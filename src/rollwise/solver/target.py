"""The best chance of at least so many more points. The lead is minus the points needed."""

import threading
from functools import cached_property, lru_cache

import numpy as np

from rollwise.language.messages import phrase, say
from rollwise.rules.errors import RollwiseError, TooLargeError
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.solver import cache
from rollwise.solver.chase import LATE, Chase, Progress
from rollwise.solver.curves import Curves, lanes_between
from rollwise.solver.lattice import Array
from rollwise.solver.tables import tables_of

MAX_MEGABYTES = 256  # before the curves are trimmed

_one_at_a_time = threading.Lock()


class Targets(Chase):
    """A state is a cell of the points table, and as there the bonus counts as paid at the end.

    Each layer is a file of its own, so a build that is stopped goes on from the last whole one.
    """

    takes_turns, level = False, 1

    def __init__(self, rules: Ruleset) -> None:
        self._tables = tables_of(rules)
        super().__init__(self._tables.layout)
        self._layers: dict[int, Curves] = {}

    def following(self, states: Array) -> Array:
        cells = states[:, None] + self.layout.steps[states // self.layout.width]
        return np.where(cells >= 0, self.layout.standing_for.take(cells, mode="clip"), -1)

    def bounds(self, states: Array) -> tuple[Array, Array]:
        least, most = self.layout.to_come(states)
        return -most, -least

    def at_hand(self, open_count: int) -> bool:
        """Whether a turn with so many categories open can be answered with no long build."""
        if open_count <= LATE or self._load(open_count - 1):
            return True
        if self._megabytes > MAX_MEGABYTES:
            raise TooLargeError(
                # Translators: {rounds} is a small number above 1.
                say(
                    "A table of targets for {game} would be over the limit of {limit} MB, so they "
                    "wait for the last {rounds} rounds.",
                    game=self.layout.rules.short_title,
                    limit=MAX_MEGABYTES,
                    rounds=LATE,
                )
            )
        return False

    @cached_property
    def _megabytes(self) -> float:
        layout = self.layout
        lanes = lanes_between(*self.bounds(np.arange(layout.sets) * layout.width + layout.bonus_at))
        return 4 * float(lanes @ (layout.nearest_solved[:, -1] + 1)) / 1e6

    def chances(self, rows: list[int], upper: int, need: int) -> Array:
        """[outcome]. Builds the table as far as it must."""
        layout = self.layout
        state = int(layout.standing_for[layout.cell_of(rows, upper)])
        if len(rows) <= LATE and not self._load(len(rows) - 1):
            with _one_at_a_time:  # so that a hint and a meter share one solve
                later = _late(self, state)
        else:
            self.build(len(rows))
            later = self._layers[len(rows) - 1]
        return self.worths(state, -need - layout.bonus * (upper >= layout.bonus_at), later)

    def build(
        self, open_count: int, progress: Progress = lambda share: None, *, for_others: bool = False
    ) -> None:
        """What cannot be saved is kept in memory, which is no use `for_others`."""
        if self.at_hand(open_count):
            return
        layers = self.layers_from(self.layout.cell(self.layout.all_open, 0))
        sizes = [int(lanes_between(*self.bounds(states)).sum()) for states in layers]
        first = next((left + 1 for left in reversed(range(open_count)) if self._load(left)), 0)
        done, whole = [sum(sizes[:first])], sum(sizes[:open_count])

        def advance(lanes: float) -> None:
            done.append(int(lanes))  # threads may append at once, but not add
            progress(sum(done) / whole)

        for left in range(first, open_count):
            later = self._layers.get(left - 1)
            curves = self.solve(layers[left], later, compiled=True, advance=advance)
            cache.write(self.name_of(left), curves.to_bytes())
            if not self._load(left):
                if for_others:
                    raise RollwiseError(phrase("Its table cannot be saved. Is the disk full?"))
                self._layers[left] = curves

    def _load(self, left: int) -> bool:
        if left not in self._layers and (content := cache.mapped(self.name_of(left))):
            self._layers[left] = Curves.from_buffer(content)
        return left in self._layers

    def name_of(self, left: int) -> str:
        return self._tables.name_of("targets", left)


@lru_cache(maxsize=32)
def _late(targets: Targets, state: int) -> Curves:
    return targets.solve_from(state, compiled=False)[-2]


@lru_cache(maxsize=32)
def targets_of(rules: Ruleset) -> Targets:
    return Targets(rules)
