"""Every hold and every roll of a number of dice, and how one die more or less links them."""

from functools import cache, cached_property
from itertools import accumulate, chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rollwise.rules.dice import FACES, Dice, distinct_rolls, holds
from rollwise.rules.moves import Hold

Array = NDArray[Any]

LANES = 16  # in one row


def packed(lists: list[list[int]]) -> tuple[Array, Array]:
    """Lists of nodes end to end, as rows: list k is rows[starts[k]:starts[k + 1]]."""
    starts = np.array([0, *accumulate(map(len, lists))], np.uint32)
    return starts, np.array(list(chain.from_iterable(lists)), np.uint16) * np.uint16(LANES)


class Links(NamedTuple):
    """The lattice as compiled code reads it. A node is named by where its row of lanes starts."""

    larger: Array  # [hold, face]: the node with that die added
    odds: Array  # [hold]: 1 over the number of ways to throw the dice that it lacks
    ways: Array  # [roll]: in how many ways it can be thrown


class Lattice:
    """Its nodes are the sets of dice, from none up to a whole roll, in order of size."""

    def __init__(self, dice: int) -> None:
        self.dice = dice
        self.nodes = [node for size in range(dice + 1) for node in distinct_rolls(size)]
        self.index = {node: place for place, node in enumerate(self.nodes)}
        self.holds = self.index[(1,) * dice]
        self.rolls = self.nodes[self.holds :]
        self.larger = np.array(
            [
                [self.index[tuple(sorted((*hold, face)))] for face in FACES]
                for hold in self.nodes[: self.holds]
            ],
            np.uint32,
        )
        self.hold_moves = list(map(Hold, self.nodes[: self.holds]))
        # Of equally good holds, the first in this order is played.
        self.keeps = [
            [self.index[hold] for hold in sorted(holds(roll), key=len, reverse=True)]
            for roll in self.rolls
        ]

    def roll_number(self, dice: Dice) -> int:
        return self.index[tuple(sorted(dice))] - self.holds

    @cached_property
    def links(self) -> Links:
        odds = np.array([6.0 ** (len(node) - self.dice) for node in self.nodes[: self.holds]])
        ways = (self.chances[0] / odds[0]).round()
        larger = (self.larger * LANES).astype(np.uint16)
        return Links(larger, odds.astype(np.float32), ways.astype(np.float32))

    @cached_property
    def packed_keeps(self) -> tuple[Array, Array]:
        return packed(self.keeps)

    @cached_property
    def chances(self) -> Array:
        """[hold, roll]: the chance of that roll after that hold."""
        rows = np.zeros((len(self.nodes), len(self.rolls)))
        rows[self.holds :] = np.identity(len(self.rolls))
        for hold in reversed(range(self.holds)):
            rows[hold] = rows[self.larger[hold]].mean(axis=0)
        return rows[: self.holds]

    @cached_property
    def choices(self) -> list[tuple[Array, list[Hold]]]:
        """[roll]: its holds, as nodes and as moves."""
        return [(np.array(keeps), [self.hold_moves[k] for k in keeps]) for keeps in self.keeps]

    @cached_property
    def keeps_grid(self) -> Array:
        """[k, roll]: the roll's k-th hold. Shorter columns repeat their last."""
        depth = max(map(len, self.keeps))
        return np.array([(keeps + keeps[-1:] * depth)[:depth] for keeps in self.keeps]).T.copy()


@cache
def lattice_of(dice: int) -> Lattice:
    return Lattice(dice)
