"""A rating: the average that a player's decisions would earn with ordinary luck."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from rollwise.coach.review import Review

RECENT = 10  # games
SETTLED = 5  # games, before which a rating is rough

_LEAST = 0.3  # of a game
# As a share of best play's average. A few games may happen to hold none of a player's worst slips,
# so the margin always allows for one of this size.
_UNSEEN_SLIP = 0.045


class Evidence(NamedTuple):
    """One game's unaided decisions. It is stored as a list, in this order."""

    mean: float  # of best play
    share: float  # of a whole game's decisions
    lost: float
    squares: float  # of each decision's cost, added up


class Rating(NamedTuple):
    score: int
    margin: int  # the player's true average is within this, 95 times in 100 or more
    games_to_settle: int


def evidence_in(review: "Review", rounds: int) -> Evidence:
    """A turn counts only if all its rolls are known."""
    seen = [moment for moment in review.moments if moment.move and not moment.blind]
    costs = [moment.own_cost for moment in seen if moment.own_cost is not None]
    turns = len({moment.position.round for moment in seen})
    share = len(costs) / len(seen) * turns / rounds if seen else 0
    return Evidence(review.mean, share, sum(costs), sum(cost**2 for cost in costs))


def rating_from(games: Sequence[Evidence]) -> Rating | None:
    """The earliest game is first."""
    share = lost = squares = 0.0
    for game in reversed(games):
        if share >= RECENT - _LEAST:
            break
        share, lost, squares = share + game.share, lost + game.lost, squares + game.squares
    if share < _LEAST:
        return None
    mean = games[-1].mean
    margin = 2 * sqrt(squares + (_UNSEEN_SLIP * mean) ** 2) / share
    to_settle = max(0, ceil(SETTLED - _LEAST - share))
    return Rating(max(0, round(mean - lost / share)), ceil(margin), to_settle)
