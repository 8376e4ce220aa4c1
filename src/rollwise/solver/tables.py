"""A ruleset's solved tables: from memory, from the cache, or else worked out now."""

import io
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Literal

import numpy as np

from rollwise.language.messages import say
from rollwise.rules.errors import TooLargeError
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.rulesets.size import MAX_GIGABYTES
from rollwise.solver import cache
from rollwise.solver.lattice import Array
from rollwise.solver.layout import Layout

FORMAT = 2  # raise it when the layout or the meaning of a table changes

Part = Literal["points", "spread"]
PARTS: tuple[Part, ...] = ("points", "spread")


class Tables:
    def __init__(self, rules: Ruleset) -> None:
        self.layout = Layout(rules)
        self.parts: dict[Part, dict[str, Array]] = {}

    @property
    def values(self) -> Array:
        """[cell]: the mean still to come, counting the bonus even where it is already earned."""
        return self._part("points")["values"]

    @property
    def seconds(self) -> float:
        """How long `values` took to solve, without compiling."""
        return float(self._part("points")["seconds"])

    @property
    def bonus_chances(self) -> Array:
        """[cell]."""
        return self._spread("bonus")

    @property
    def score_chances(self) -> Array:
        """[final score], from the start of a game."""
        return self._spread("scores")

    @property
    def category_means(self) -> Array:
        """[category]: its mean points in a game of best play."""
        return self._spread("categories")

    @property
    def sheet_chances(self) -> Array:
        """[open set, points to come]."""
        if "sheets" not in self._part("spread"):
            raise TooLargeError(
                say(
                    "{game} has too many different sheets for the solver to work out who will win.",
                    game=self.layout.rules.short_title,
                )
            )
        return self._part("spread")["sheets"]

    @property
    def mean(self) -> float:
        return float(self.values[self.layout.cell(self.layout.all_open, 0)])

    def load(self, part: Part) -> bool:
        """Have a part at hand if that takes no solving."""
        if part not in self.parts and (content := cache.read(self.name_of(part))):
            self.parts[part] = dict(np.load(io.BytesIO(content)))
        return part in self.parts

    def build(self, part: Part) -> None:
        builders: dict[Part, Callable[[], dict[str, Array]]] = {
            "points": self._build_points,
            "spread": self._build_spread,
        }
        self.parts[part] = arrays = builders[part]()
        content = io.BytesIO()
        np.savez(content, allow_pickle=False, **arrays)
        cache.write(self.name_of(part), content.getvalue())

    def _spread(self, name: str) -> Array:
        if "refusal" in (spread := self._part("spread")):
            raise TooLargeError(
                say(
                    "The spread of scores in {game} needs more memory to work out than the "
                    "solver's limit of {limit} GB.",
                    game=self.layout.rules.short_title,
                    limit=MAX_GIGABYTES,
                )
            )
        return spread[name]

    def _part(self, part: Part) -> dict[str, Array]:
        if not self.load(part):
            self.build(part)
        return self.parts[part]

    def name_of(self, kind: str, *more: object) -> str:
        # The fingerprint ignores the order of the categories, which a table does not.
        rules = self.layout.rules
        order = rules.payouts, [row.face for row in rules.categories], rules.repeat
        more += rules.first_roll_pluses
        return cache.name_for(f"{kind}-{rules.key}", FORMAT, rules.fingerprint, order, *more)

    def _build_points(self) -> dict[str, Array]:
        from rollwise.solver.compiled.points import compile_points, solve_points

        compile_points(self.layout)
        began = time.perf_counter()
        values = solve_points(self.layout)
        return {"values": values, "seconds": np.array(time.perf_counter() - began)}

    def _build_spread(self) -> dict[str, Array]:
        from rollwise.solver.compiled.spread import solve_spread

        try:
            return solve_spread(self.layout, self.values)
        except TooLargeError:  # advice can do without
            return {"refusal": np.array(True)}


@lru_cache(maxsize=32)
def tables_of(rules: Ruleset) -> Tables:
    return Tables(rules)
