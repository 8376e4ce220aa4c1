"""The exact chance of winning a game of two, solved on demand for the rest of that game."""

import threading
from dataclasses import dataclass
from math import comb

import numpy as np

from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.rulesets.size import MAX_CATEGORIES
from rollwise.solver.chase import LATE, Chase
from rollwise.solver.curves import Curves
from rollwise.solver.lattice import Array
from rollwise.solver.tables import tables_of

MOST_OPEN = 9  # on each sheet. Every one more takes four times the time and memory
MAX_MEGABYTES = 256  # for all the duels that are kept

_MOST_KEPT = 100
_SHEET = 2**MAX_CATEGORIES


class Duelling(Chase):
    """A state is the mover's open set and then the opponent's. There is no bonus."""

    takes_turns, level = True, 0.5

    def following(self, states: Array) -> Array:
        own, other = np.divmod(states[:, None], _SHEET)
        filling = 2**self.layout.category
        playable = own & -own if self.layout.rules.in_order else own  # the lowest bit is next
        return np.where(playable & filling, other * _SHEET + own - filling, -1)

    def bounds(self, states: Array) -> tuple[Array, Array]:
        own, other = (self.layout.to_come(s * self.layout.width) for s in divmod(states, _SHEET))
        return other[0] - own[1], other[1] - own[0]


@dataclass(frozen=True)
class Duel:
    """The sheets at the start of a turn: the mover's open set, and the opponent's."""

    rules: Ruleset
    own: int
    other: int

    @property
    def solvable(self) -> bool:
        """Within the limit of open categories, and such that it could be kept."""
        layout = tables_of(self.rules).layout
        if self.own.bit_count() > MOST_OPEN:
            return False
        # A curve is as long as the points on its two sheets, and half are open on average.
        most = layout.to_come(np.array([self.own, self.other]) * layout.width)[1].sum()
        return bool(4 * self._states * (most / 2 + 16) < MAX_MEGABYTES * 1e6 / 2)

    @property
    def at_hand(self) -> bool:
        return self.own.bit_count() <= LATE or kept.find(self) is not None

    def chances(self, lead: int) -> Array:
        """[outcome]. Solves the duel unless an earlier one led to it."""
        layers = kept.find(self) or self.keep(self.solve())
        return self._duelling.worths(self.state, lead, layers[self.turns - 1])

    def solve(self) -> list[Curves]:
        return self._duelling.solve_from(self.state, compiled=self.own.bit_count() > LATE)

    def keep(self, layers: list[Curves]) -> list[Curves]:
        kept.add(self, layers)
        return layers

    @property
    def state(self) -> int:
        return self.own * _SHEET + self.other

    @property
    def turns(self) -> int:
        return self.state.bit_count()

    @property
    def _states(self) -> int:
        return comb(self.turns + 1, (self.turns + 1) // 2)

    @property
    def _duelling(self) -> Duelling:
        return Duelling(tables_of(self.rules).layout)


class Kept:
    """Solved duels. Those unused for longest make way."""

    def __init__(self) -> None:
        self._solved: dict[Duel, list[Curves]] = {}
        self._lock = threading.Lock()

    def find(self, duel: Duel) -> list[Curves] | None:
        with self._lock:
            for root, layers in self._solved.items():
                could_lead = root.rules == duel.rules and root.turns >= duel.turns
                if could_lead and layers[duel.turns].has(duel.state):
                    self._solved[root] = self._solved.pop(root)
                    return layers
        return None

    def add(self, duel: Duel, layers: list[Curves]) -> None:
        with self._lock:
            self._solved[duel] = layers
            while self.size > MAX_MEGABYTES * 1e6 or len(self._solved) > _MOST_KEPT:
                del self._solved[next(iter(self._solved))]

    @property
    def size(self) -> int:
        """In bytes."""
        layers = (curves for layers in self._solved.values() for curves in layers)
        return sum(part.nbytes for curves in layers for part in curves)


kept = Kept()
