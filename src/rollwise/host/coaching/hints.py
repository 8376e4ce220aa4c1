"""Advice as a front end shows it: in play, and in the Advisor."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rollwise.host.warmup import Warmup, Working
from rollwise.rules.errors import RollwiseError
from rollwise.rules.moves import Hold, Score
from rollwise.rules.notation.moves import read_move
from rollwise.rules.position import Turn
from rollwise.rules.referee import places_of
from rollwise.rules.situation import Situation

if TYPE_CHECKING:
    from rollwise.coach.advice import Advice, GoalAdvice
    from rollwise.coach.comparison import Side
    from rollwise.coach.goals import Goal

_WORTH_DISSENT = 0.005  # of chance; less is not mentioned to someone who plays for points


@dataclass(frozen=True)
class Option:
    move: str
    label: str
    value: float  # points to come, or the chance of the hint's goal; and so is the cost
    cost: float
    points: float
    chance: str | None


@dataclass(frozen=True)
class SideView:
    """One of two moves, as they are set side by side. See coach/comparison.py."""

    move: str
    label: str
    value: float
    now: float
    later: float
    bonus: float | None
    endings: dict[str, float]


@dataclass(frozen=True)
class Hint:
    options: list[Option]  # every legal move, the best first
    reason: str
    compare: list[SideView]  # the best move, and the one that the reason answers
    hold: list[int] | None  # the positions to keep, if the best move is to roll
    category: str | None  # or else the row to fill
    goal: str
    exact: bool
    prize: str | None  # what the chances are of
    note: str | None  # on the other goal, or on why this is not the one that was asked for
    progress: float | None  # set while better advice is being worked out


@dataclass(frozen=True)
class Weighed:
    """A goal's chances as far as they can be had now, and else why not."""

    advice: "GoalAdvice | None"
    working: Working | None = None
    problem: str | None = None


def weigh(warmup: Warmup, situation: Situation, goal: "Goal", *, may_solve: bool = True) -> Weighed:
    from rollwise.coach.advice import advise_for

    working = problem = None
    try:
        working = warmup.working_on_chances(situation, goal) if may_solve else None
    except RollwiseError as error:
        problem = str(error)
    try:
        return Weighed(advise_for(situation, goal, hurried=True), working, problem)
    except RollwiseError as error:
        return Weighed(None, None, str(error))


def hint_for(
    situation: Situation,
    held: tuple[int, ...] = (),
    aside: Weighed | None = None,
    against: str | None = None,
) -> Hint:
    """For points. Where the goal that is weighed `aside` calls for another move, it says so."""
    from rollwise.coach.advice import advise_for_points

    other = aside and aside.advice
    note = other.dissent if other and other.gain >= _WORTH_DISSENT else None
    return _hint(advise_for_points(situation), None, held, note, None, against)


def goal_hint(
    situation: Situation,
    weighed: Weighed,
    held: tuple[int, ...] = (),
    against: str | None = None,
    *,
    strict: bool = False,
) -> Hint:
    """It falls back on points. With `strict`, a goal that is settled still shows its chances."""
    from rollwise.coach.advice import advise_for_points

    advice, progress = weighed.advice, weighed.working.progress if weighed.working else None
    if advice is None:
        why = weighed.problem or f"The chances are still being worked out ({progress or 0:.0%})."
        return _hint(
            advise_for_points(situation),
            None,
            held,
            f"{why} So this plays for points.",
            progress,
            against,
        )
    shown = advice if strict or not advice.prospect.settled else None
    return _hint(advice.for_points, shown, held, advice.note, progress, against)


def side_by_side(situation: Situation, sides: list["Side"]) -> list[SideView]:
    return [SideView(label=situation.label(side.move), **vars(side)) for side in sides]


def _hint(
    points: "Advice",
    chances: "GoalAdvice | None",
    held: tuple[int, ...],
    note: str | None,
    progress: float | None,
    against: str | None,
) -> Hint:
    from rollwise.coach.percent import chance_in_words

    advice, situation = chances or points, points.situation
    advice.against = against if against in situation.moves and against != advice.best else None
    options = [
        Option(
            move,
            situation.label(move),
            value,
            cost,
            points.of(move).value,
            chance_in_words(value, advice.exact) if chances else None,
        )
        for move, value, cost in advice.moves
    ]
    best = read_move(advice.best, situation.rules)
    turn = Turn(0, situation.rolls_left, situation.dice, held)
    return Hint(
        options=options,
        reason=advice.reason,
        compare=side_by_side(situation, advice.compare),
        hold=list(places_of(best.faces, turn)) if isinstance(best, Hold) else None,
        category=best.category if isinstance(best, Score) else None,
        goal=advice.goal,
        exact=advice.exact,
        prize=chances.prize if chances else None,
        note=note,
        progress=progress,
    )
