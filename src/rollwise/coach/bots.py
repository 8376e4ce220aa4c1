"""Computer players. Each sees only the situation, and the weaker ones are short-sighted."""

from collections.abc import Callable
from contextlib import suppress
from itertools import combinations

from rollwise.coach.advice import advise_for, advise_for_points, rank
from rollwise.coach.beginner import beginner, richest_row
from rollwise.coach.goals import Win
from rollwise.rules.errors import TooLargeError
from rollwise.rules.levels import LEVELS
from rollwise.rules.notation.moves import Hold, Score
from rollwise.rules.situation import Situation
from rollwise.solver.outlook import greedy_outlook

Strategy = Callable[[Situation], str]


def regular(situation: Situation) -> str:
    """Knows the odds of one more die, and plays them for this turn alone. It never starts over."""
    one_more = {str(Hold(held)) for held in combinations(situation.dice, len(situation.dice) - 1)}
    for move, _, _ in rank(greedy_outlook(situation), situation):
        if move in one_more:
            return move
        if move.startswith("score"):
            break
    return str(Score(richest_row(situation).key))


def expert(situation: Situation) -> str:
    """Plays perfectly for points."""
    return advise_for_points(situation).best


def champion(situation: Situation, win: Win) -> str:
    """Plays to win. It waits for no solve, so whoever wants it exact has the duel ready."""
    with suppress(TooLargeError):
        if advice := advise_for(situation, win, hurried=True):
            return advice.best
    return expert(situation)


# With nobody to beat, a champion plays for points.
BOTS: dict[str, Strategy] = dict(zip(LEVELS, (beginner, regular, expert, expert), strict=True))
