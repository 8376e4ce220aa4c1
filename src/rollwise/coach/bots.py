"""Computer players. Each sees only the situation, and the weaker ones are short-sighted."""

from collections.abc import Callable
from contextlib import suppress

from rollwise.coach.beginner import beginner
from rollwise.coach.course import student
from rollwise.coach.goals import Win
from rollwise.coach.ranking import rank_for, rank_for_points
from rollwise.coach.regular import regular
from rollwise.rules.errors import TooLargeError
from rollwise.rules.levels import LEVELS
from rollwise.rules.moves import Decision
from rollwise.rules.situation import Situation

Strategy = Callable[[Situation], Decision]


def expert(situation: Situation) -> Decision:
    """Plays perfectly for points."""
    return rank_for_points(situation).best


def champion(situation: Situation, win: Win) -> Decision:
    """Plays to win. It waits for no solve, so whoever wants it exact has the duel ready."""
    with suppress(TooLargeError):
        if ranking := rank_for(situation, win, hurried=True):
            return ranking.best
    return expert(situation)


# With nobody to beat, a champion plays for points.
BOTS: dict[str, Strategy] = dict(
    zip(LEVELS, (beginner, regular, student, expert, expert), strict=True)
)
