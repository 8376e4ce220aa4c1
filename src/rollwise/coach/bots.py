"""Computer players. Each sees only the situation, and the weaker ones are short-sighted."""

from collections.abc import Callable
from contextlib import suppress

from rollwise.coach.advice import advise
from rollwise.coach.beginner import beginner
from rollwise.coach.course import student
from rollwise.coach.goals import Win
from rollwise.coach.ranking import rank_for, rank_for_points
from rollwise.coach.regular import regular
from rollwise.rules.errors import TooLargeError, UnreadableError
from rollwise.rules.game import Game, decision_at
from rollwise.rules.levels import CHAMPION, LEVELS, read_level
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


def level_move(level: str, position: Game | Situation) -> str:
    """What that level plays. Only in a `Game` has a champion anyone to beat."""
    level = read_level(str(level))
    if not isinstance(position, Game | Situation):
        raise UnreadableError("A level is asked about a Game or a Situation.")
    if isinstance(position, Game) and position.moves == ["roll"]:
        return "roll"
    if isinstance(position, Game) and level == CHAMPION and position._rivals:
        return advise(position, to_win=True).best
    return BOTS[level](decision_at(position)).text
