"""The chance of reaching a goal, against the lead over it: a curve for each state of the sheets."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from rollwise.solver.lattice import LANES, Array

_HOPELESS = 1e-8  # a hundredth of a tie


def lanes_between(lows: Array, highs: Array) -> Array:
    return ((highs - lows) // LANES + 1) * LANES


class Curves(NamedTuple):
    """A curve rises from 0 to 1. Only the part between is kept, in whole rows of lanes."""

    states: Array  # ascending
    lows: Array  # [state]: the lead at which its curve begins
    starts: Array  # [state]: where it begins in `chances`. One more marks the end
    chances: Array

    @classmethod
    def blank(cls, states: Array, lows: Array, highs: Array) -> "Curves":
        starts = np.concatenate([[0], lanes_between(lows, highs).cumsum()])
        return cls(states, lows, starts, np.ones(starts[-1], np.float32))

    @classmethod
    def from_buffer(cls, content: memoryview) -> "Curves":
        """The chances stay where they are, so a mapped file is read only as it is used."""
        count = int(np.frombuffer(content, np.int64, 1)[0])
        index = np.frombuffer(content, np.int64, 3 * count + 2)
        states, lows, starts = np.split(index[1:], [count, 2 * count])
        return cls(states, lows, starts, np.frombuffer(content, np.float32, offset=index.nbytes))

    def to_bytes(self) -> bytes:
        index = np.concatenate([[len(self.states)], *self[:3]], dtype=np.int64)
        return b"".join([index.data, self.chances.data])

    @property
    def ends(self) -> Array:
        """[state]: the lead from which its chance is 1."""
        return self.lows + np.diff(self.starts)

    def trimmed(self) -> "Curves":
        """Without the rows of lanes at either end that are as good as 0 or 1."""
        owners, leads = self.blocks(0, len(self.states))
        rows, count = self.chances.reshape(-1, LANES), len(self.states)
        lows = self.lows + LANES * np.bincount(owners[rows[:, -1] < _HOPELESS], minlength=count)
        ends = self.ends - LANES * np.bincount(owners[rows[:, 0] >= 1], minlength=count)
        lows = np.minimum(lows, self.ends - LANES)
        ends = np.maximum(ends, lows + LANES)
        kept = rows[(leads >= lows[owners]) & (leads < ends[owners])]
        return Curves(
            self.states, lows, np.concatenate([[0], (ends - lows).cumsum()]), kept.ravel()
        )

    def has(self, state: int) -> bool:
        return bool(self.states.take(self.states.searchsorted(state), mode="clip") == state)

    def at(self, states: Array, leads: Array) -> Array:
        rows = self.states.searchsorted(states)
        lanes = leads - self.lows[rows]
        kept = self.chances.take(self.starts[rows] + lanes, mode="clip").astype(np.float64)
        beyond = self.starts[rows] + lanes >= self.starts[rows + 1]
        return np.where(lanes < 0, 0, np.where(beyond, 1, kept))

    def blocks(self, first: int, last: int) -> tuple[Array, Array]:
        """For each row of lanes in these curves: whose it is, from `first`, and its lead."""
        starts = self.starts[first : last + 1]
        owners = np.arange(len(starts) - 1).repeat(np.diff(starts) // LANES)
        within = np.arange(starts[0], starts[-1], LANES) - starts[owners]
        return owners, self.lows[first + owners] + within

    def in_full(self, low: int, high: int) -> Array:
        """[state, lead - low], for a span that takes in every curve."""
        full = (np.arange(low, high + 1) >= self.ends[:, None]).astype(np.float32)
        owners, leads = self.blocks(0, len(self.states))
        rows = sliding_window_view(full, LANES, axis=1, writeable=True)
        rows[owners, leads - low] = self.chances.reshape(-1, LANES)
        return full
