"""The ways in which a turn can end: one category, filled with one number of points.

With a joker or an extra bonus, what all alike can do depends on the sheet. So each of its options
is an ending of its own, which only sheets of the right kinds allow.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from rollwise.rules.dice import FACES
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.solver.lattice import Array, Lattice

# The kinds of sheet that all alike can meet, before the extra bonus doubles them.
_FIRST, _OWN_ROW_OPEN, _PATTERN_OPEN, _OTHER_NUMBERS_OPEN = range(4)
KINDS = 4


class Ending(NamedTuple):
    category: int
    points: int  # in that row
    extra: int = 0
    face: int = 0  # set if it is all alike's own
    is_first_roll: bool = False


class Endings(NamedTuple):
    each: list[Ending]
    of_roll: Array  # [category, roll]
    of_alike: Array  # [kind of sheet, face - 1, category], or -1 where it may not go
    alike: Array  # [face - 1]: that roll's number. Empty where it is a roll like any other
    on_first_roll: Array  # [ending]: itself, or the richer one that it becomes. Those come last


def endings_of(rules: Ruleset, lattice: Lattice) -> Endings:
    numbers: dict[Ending, int] = {}
    for category, payouts in enumerate(rules.payouts):
        for points in sorted({0, *payouts}):
            numbers[Ending(category, points)] = len(numbers)
    of_roll = np.array(
        [
            [numbers[Ending(row, points)] for points in pays]
            for row, pays in enumerate(rules.payouts)
        ]
    )
    any_order = replace(rules, in_order=False)  # the order is for the layout to see to
    faces = FACES if rules.repeat else ()
    of_alike = np.full((2 * KINDS, len(faces), len(rules.keys)), -1)
    for face in faces:
        dice = (face,) * rules.dice
        for kind, open in enumerate(_fullest_sheets(rules, face) * 2):
            extra = rules.extra_for(dice, kind > KINDS)
            for key, points in any_order.options(dice, open).items():
                ending = Ending(rules.keys.index(key), points, extra, face)
                of_alike[kind, face - 1, ending.category] = numbers.setdefault(ending, len(numbers))
    alike = np.array([lattice.roll_number((face,) * rules.dice) for face in faces], np.int64)
    on_first_roll = list(numbers.values())
    for ending, number in list(numbers.items()):
        if ending.points and (plus := rules.categories[ending.category].first_roll_plus):
            richer = ending._replace(points=ending.points + plus, is_first_roll=True)
            on_first_roll[number] = numbers[richer] = len(numbers)
    return Endings(list(numbers), of_roll, of_alike, alike, np.array(on_first_roll))


def kinds_of_sheet(rules: Ruleset, is_open: Array, extra: Array) -> Array:
    """[set, face - 1]."""
    assert rules.repeat
    faces = np.array([row.face or 0 for row in rules.categories])
    first = is_open[:, rules.keys.index(rules.repeat.category), None]
    own = is_open @ (faces[:, None] == FACES)
    pattern = (is_open @ (faces == 0))[:, None]
    kinds = np.select(
        [first, own, pattern], [_FIRST, _OWN_ROW_OPEN, _PATTERN_OPEN], _OTHER_NUMBERS_OPEN
    )
    return kinds + KINDS * extra[:, None]


def _fullest_sheets(rules: Ruleset, face: int) -> list[tuple[str, ...]]:
    """For each kind of sheet, all that it can have open."""
    assert rules.repeat
    later = [row for row in rules.categories if row.key != rules.repeat.category]
    others = [row for row in later if row.face != face]
    sheets = rules.categories, later, others, [row for row in others if row.face]
    return [tuple(row.key for row in rows) for rows in sheets]
