"""Chances and pays, found by listing every throw of the dice."""

from collections import Counter
from functools import cache
from itertools import product
from statistics import fmean
from typing import NamedTuple

from rollwise.rules.dice import holds
from rollwise.rules.rulesets.ruleset import Category, Ruleset

FACES = range(1, 7)


@cache
def throws(rules, held):
    """How many ways there are to each roll."""
    return Counter(
        tuple(sorted(held + new)) for new in product(FACES, repeat=rules.dice - len(held))
    )


def mean_of(rules, held, worth):
    rolls = throws(rules, held)
    return fmean(map(worth, rolls), weights=list(rolls.values()))


@cache
def chase(rules, rows, held, left):
    return mean_of(rules, held, lambda dice: _chase_from(rules, rows, dice, left - 1))


@cache
def _chase_from(rules, rows, dice, left):
    if any(row.points(dice) for row in rows):
        return 1
    return max((chase(rules, rows, held, left) for held in holds(dice)), default=0) if left else 0


@cache
def least(rules, row, held):
    return min(map(row.points, throws(rules, held)))


class Joking(NamedTuple):
    """A row, which all alike may go in as a joker."""

    row: Category
    rules: Ruleset
    open: tuple

    def points(self, dice):
        offered = self.rules.options(dice, self.open) if len(set(dice)) == 1 else {}
        return offered.get(self.row.key, self.row.points(dice))
