"""A mean with its standard error, of values that come in batches."""

import math

from rollwise.solver.lattice import Array


class Average:
    def __init__(self) -> None:
        self.count, self._sum, self._squares = 0, 0.0, 0.0

    def add(self, values: Array) -> None:
        self.count += len(values)
        self._sum += float(values.sum())
        self._squares += float((values**2).sum())

    @property
    def mean(self) -> float:
        return self._sum / self.count

    @property
    def error(self) -> float | None:
        """One value says nothing of it."""
        if self.count < 2:
            return None
        return math.sqrt(max(0, self._squares / self.count - self.mean**2) / (self.count - 1))
