"""What practice, lessons and the review share: a position to try, and the verdict on a try."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rollwise.coach.grades import GOOD, grade_of
from rollwise.host.coaching.hints import Hint, Weighed, goal_hint, hint_for
from rollwise.host.host import Host
from rollwise.host.warmup import Warmup
from rollwise.language.figures import figure, sentences
from rollwise.language.messages import say
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.moves import Decision, Hold, Score
from rollwise.rules.notation.moves import read_move
from rollwise.rules.situation import Situation

if TYPE_CHECKING:
    from rollwise.coach.ranking import GoalRanking

_PATIENCE = 8  # seconds


@dataclass(frozen=True)
class Board:
    dice: list[int]
    rolls_left: int
    open: list[str]
    upper: int
    extra_bonus: bool
    previews: dict[str, int]


@dataclass(frozen=True)
class Verdict:
    right: bool
    heading: str  # it names the move that was tried, or else the one that was asked for
    words: str
    hint: Hint | None  # only once it is solved or asked for


def board_of(at: Situation) -> Board:
    return Board(list(at.dice), at.rolls_left, list(at.open), at.upper, at.extra_bonus, at.previews)


def verdict_on(
    host: Host,
    situation: Situation,
    move: str | None,
    against: Decision | None,
    also_right: Collection[Decision] = (),
) -> Verdict:
    if host.solver.working_on_tables(situation.rules, _PATIENCE):
        raise IllegalMoveError(say("The coach is still warming up. Try again in a moment."))
    return host.solver.ask(judge, situation, move, against, also_right)


def judge(
    _: Warmup,
    situation: Situation,
    move: str | None,
    against: Decision | None,
    also_right: Collection[Decision],
    for_goal: "GoalRanking | None" = None,
) -> Verdict:
    """No `move` asks for the answer. The reason answers a near miss, or else `against`."""
    tried = None if move is None else read_move(move, situation.rules)
    if tried is not None and not (isinstance(tried, Hold | Score) and tried in situation.decisions):
        raise IllegalMoveError(say("That move cannot be made here."))
    hint, cost = _weighed(situation, tried, against, for_goal)
    best = hint.options[0].label
    if tried is None:
        # Translators: heads a puzzle's answer, as in "Best move: Hold 5, 5".
        return Verdict(False, say("Best move: {move}", move=best), "", hint)
    label = situation.label(tried)
    if not cost:
        # Translators: this and the next two head the answer to a try, as in "Right: Hold 5, 5".
        return Verdict(True, say("Right: {move}", move=label), "", hint)
    if for_goal:
        words = sentences(for_goal.prize.better_than(label), say("Try again."))
        return Verdict(False, say("Not the best move: {move}", move=label), words, None)
    if tried in also_right or grade_of(situation.rules, cost) in GOOD:
        words = say("The very best for points is “{move}”.", move=best)
        return Verdict(True, say("Good: {move}", move=label), words, hint)
    # Translators: {gap} is like "2.4".
    words = say("That is {gap} points worse than the best move. Try again.", gap=figure(cost, 1))
    return Verdict(False, say("Not the best move: {move}", move=label), words, None)


def _weighed(
    situation: Situation,
    move: Decision | None,
    against: Decision | None,
    for_goal: "GoalRanking | None",
) -> tuple[Hint, float]:
    """The advice, and what the move costs."""
    from rollwise.coach.ranking import rank_for_points

    cost = (for_goal or rank_for_points(situation)).of(move).cost if move else 0
    rival = move if cost else against
    if for_goal:
        return goal_hint(situation, Weighed(for_goal), against=rival), cost
    return hint_for(situation, against=rival), cost
