"""Advice for many positions at once, from arrays to an array."""

from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from rollwise.rules.errors import UnreadableError
from rollwise.rules.notation.situations import read_situation
from rollwise.rules.rulesets.catalog import GameName, load_rules
from rollwise.rules.situation import upper_totals
from rollwise.solver.compiled.batch import weigh_moves
from rollwise.solver.compiled.games import moves_of
from rollwise.solver.lattice import Array
from rollwise.solver.layout import Layout
from rollwise.solver.tables import tables_of


class MoveValues(NamedTuple):
    moves: tuple[str, ...]
    values: Array  # [position, move], with NaN where the move is not legal


def advise_batch(
    game: GameName,
    dice: ArrayLike,
    rolls_left: ArrayLike,
    open: ArrayLike = True,
    upper: ArrayLike = 0,
    extra_bonus: ArrayLike = False,
) -> MoveValues:
    """`dice` is [position, die] and `open` is [position, category]. The rest may be one value."""
    tables = tables_of(load_rules(game))
    layout, lattice, rules = tables.layout, tables.layout.lattice, tables.layout.rules
    faces = _whole(dice, "dice", (-1, rules.dice))
    lefts, uppers = (
        _whole(rolls_left, "rolls_left", (len(faces),)),
        _whole(upper, "upper", (len(faces),)),
    )
    is_open = _whole(open, "open", (len(faces), len(rules.keys))) > 0
    if np.ndim(open) and np.shape(open)[-1] != len(rules.keys):
        raise UnreadableError(
            f"open needs a true or false for each of {len(rules.keys)} categories."
        )
    sets = is_open @ 2 ** np.arange(len(rules.keys))

    plain = (faces >= 1).all(axis=1) & (faces <= 6).all(axis=1) & (sets > 0)
    plain &= (lefts >= 0) & (lefts < rules.rolls) & _can_make(layout, sets, uppers)
    if rules.in_order:
        plain &= (is_open[:, 1:] >= is_open[:, :-1]).all(axis=1)
    extras = _whole(extra_bonus, "extra_bonus", (len(faces),))
    is_filled = ~is_open[:, rules.keys.index(rules.repeat.category)] if rules.repeat else False
    plain &= (extras == 0) | ((extras == 1) & bool(rules.extra) & is_filled)
    for place in np.flatnonzero(~plain):  # the careful reader has the last word, and the reason
        keys = compress(rules.keys, is_open[place])
        try:
            read_situation(
                rules, faces[place], lefts[place], keys, None, uppers[place], extras[place]
            )
        except UnreadableError as error:
            raise UnreadableError(f"Position {place}: {error}") from None

    nodes = np.zeros(len(faces), np.int64)
    for die in faces.T:
        nodes[:] = lattice.larger[nodes, die - 1]
    values = weigh_moves(
        tables, sets + extras * layout.extra_bit, uppers, nodes - lattice.holds, lefts
    )
    return MoveValues(tuple(move.text for move in moves_of(rules)), values)


def _whole(given: ArrayLike, name: str, shape: tuple[int, ...]) -> Array:
    """A first length of -1 stands for however many were given."""
    try:
        array = np.asarray(given).astype(np.int64, casting="same_kind")
        return (
            array.reshape(len(array), shape[1]) if shape[0] < 0 else np.broadcast_to(array, shape)
        )
    except (TypeError, ValueError):
        size = " × ".join(["positions", *map(str, shape[1:])])
        raise UnreadableError(f"{name} must be whole numbers, in an array of {size}.") from None


def _can_make(layout: Layout, sets: Array, uppers: Array) -> Array:
    rules = layout.rules
    number_rows = sum(2**row for row, category in enumerate(rules.categories) if category.face)
    kinds, kind_of = np.unique(sets & number_rows, return_inverse=True)
    possible = np.zeros((len(kinds), rules.highest_score + 2), bool)
    for line, kind in zip(possible, kinds, strict=True):
        line[list(upper_totals(rules, tuple(compress(rules.keys, layout.is_open[kind]))))] = True
    return possible[kind_of, uppers.clip(-1, rules.highest_score + 1)]
