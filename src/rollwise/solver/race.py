"""Who will win, given the chance of each player's ending on each total."""

import numpy as np

from rollwise.solver.lattice import Array


def shares_of_the_win(finals: Array) -> Array:
    """[player, total]: the share of the win that this total would bring. A k-way tie counts 1/k."""
    # Break ties by a random number from 0 to 1. A total then beats a player with a chance that is
    # linear in it, and the product of those is integrated exactly for any tie that is likely.
    tied = int((finals > 0.1).sum(axis=0).max())
    nodes, weights = np.polynomial.legendre.leggauss(tied // 2 + 3)
    beaten = (finals.cumsum(axis=1) - finals)[..., None] + finals[..., None] * (nodes + 1) / 2
    nobody = np.ones_like(beaten[:1])
    before = np.concatenate([nobody, beaten[:-1]]).cumprod(axis=0)
    after = np.concatenate([nobody, beaten[:0:-1]]).cumprod(axis=0)[::-1]
    return before * after @ weights / 2


def lined_up(spreads: Array, totals: Array) -> Array:
    """[line, total]: each spread of points to come, moved up by its total so far."""
    starts = (totals - totals.min())[:, None]
    lines = np.zeros((len(starts), starts.max() + spreads.shape[1]))
    np.put_along_axis(lines, starts + np.arange(spreads.shape[1]), spreads, axis=1)
    return lines
