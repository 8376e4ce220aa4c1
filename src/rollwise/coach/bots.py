"""Computer players. Each sees only the situation, and the weaker ones are short-sighted."""

from collections.abc import Callable
from contextlib import suppress

from rollwise.coach.advice import advise_for, advise_for_points
from rollwise.coach.beginner import beginner
from rollwise.coach.goals import Win
from rollwise.coach.regular import regular
from rollwise.rules.errors import TooLargeError
from rollwise.rules.levels import LEVELS
from rollwise.rules.situation import Situation

Strategy = Callable[[Situation], str]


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
