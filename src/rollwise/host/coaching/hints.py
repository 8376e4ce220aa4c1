"""Advice as a front end shows it: in play, and in the Advisor."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from rollwise.coach.course import game_taught_for
from rollwise.coach.percent import chance_in_words
from rollwise.coach.prizes import Kind
from rollwise.coach.rules_of_thumb import RuleOfThumb
from rollwise.host.warmup import Warmup, Working
from rollwise.language.figures import percent, sentences
from rollwise.language.messages import say
from rollwise.rules.errors import RollwiseError
from rollwise.rules.moves import Decision, Hold, Score
from rollwise.rules.position import Turn
from rollwise.rules.referee import places_of
from rollwise.rules.situation import Situation

if TYPE_CHECKING:
    from rollwise.coach.comparison import Side
    from rollwise.coach.goals import Goal
    from rollwise.coach.ranking import GoalRanking, Ranking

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
class LessonLink:
    game: str
    key: str
    title: str


@dataclass(frozen=True)
class Hint:
    options: list[Option]  # every legal move, the best first
    reason: str
    lesson: LessonLink | None  # one that teaches the same
    compare: list[SideView]  # the best move, and the one that the reason answers
    hold: list[int] | None  # the positions to keep, if the best move is to roll
    category: str | None  # or else the row to fill
    goal: str
    exact: bool
    prize: Kind | None  # what the chances are of
    title: str | None  # for a table of those chances
    outlook: str | None  # the best of them as a sentence, unless the note has it
    note: str | None  # on the other goal, or on why this is not the one that was asked for
    progress: float | None  # set while better advice is being worked out


@dataclass(frozen=True)
class Weighed:
    """A goal's chances as far as they can be had now, and else why not."""

    ranking: "GoalRanking | None"
    working: Working | None = None
    problem: str | None = None


def weigh(warmup: Warmup, situation: Situation, goal: "Goal", *, may_solve: bool = True) -> Weighed:
    from rollwise.coach.ranking import rank_for

    working = problem = None
    try:
        working = warmup.working_on_chances(situation, goal) if may_solve else None
    except RollwiseError as error:
        problem = str(error)
    try:
        return Weighed(rank_for(situation, goal, hurried=True), working, problem)
    except RollwiseError as error:
        return Weighed(None, None, str(error))


def hint_for(
    situation: Situation,
    held: tuple[int, ...] = (),
    aside: Weighed | None = None,
    against: Decision | None = None,
) -> Hint:
    """For points. Where the goal that is weighed `aside` calls for another move, it says so."""
    from rollwise.coach.ranking import rank_for_points

    other = aside and aside.ranking
    note = other.dissent if other and other.gain >= _WORTH_DISSENT else None
    return _hint(rank_for_points(situation), None, held, note, None, against)


def goal_hint(
    situation: Situation,
    weighed: Weighed,
    held: tuple[int, ...] = (),
    against: Decision | None = None,
    *,
    strict: bool = False,
) -> Hint:
    """It falls back on points. With `strict`, a goal that is settled still shows its chances."""
    from rollwise.coach.ranking import rank_for_points

    ranking, progress = weighed.ranking, weighed.working.progress if weighed.working else None
    if ranking is None:
        done = percent(progress or 0)
        why = weighed.problem or say("The chances are still being worked out ({done}).", done=done)
        # Translators: follows the reason why a hint cannot aim for a target or a win.
        note = sentences(why, say("So this plays for points."))
        return _hint(rank_for_points(situation), None, held, note, progress, against)
    shown = ranking if strict or not ranking.prospect.settled else None
    return _hint(ranking.for_points, shown, held, ranking.note, progress, against)


def decision_called(situation: Situation, text: str | None) -> Decision | None:
    """The legal move that a hint wrote so, if there is one."""
    return next((move for move in situation.decisions if move.text == text), None)


def link_to(game: str | None, rule: RuleOfThumb | None) -> LessonLink | None:
    return LessonLink(game, rule.key, str(rule.title)) if game and rule else None


def side_by_side(situation: Situation, sides: list["Side[Decision]"]) -> list[SideView]:
    return [
        SideView(**{**vars(side), "move": side.move.text}, label=situation.label(side.move))
        for side in sides
    ]


def _hint(
    points: "Ranking",
    chances: "GoalRanking | None",
    held: tuple[int, ...],
    note: str | None,
    progress: float | None,
    against: Decision | None,
) -> Hint:
    ranking, situation = chances or points, points.situation
    best, worths = ranking.best, {move: value for move, value, _ in points.moves}
    ranking = replace(ranking, against=against if against in worths and against != best else None)
    options = [
        Option(
            move.text,
            situation.label(move),
            value,
            cost,
            worths[move],
            chance_in_words(value, ranking.exact) if chances else None,
        )
        for move, value, cost in ranking.moves
    ]
    turn = Turn(0, situation.rolls_left, situation.dice, held)
    return Hint(
        options=options,
        reason=ranking.reason,
        lesson=link_to(game_taught_for(situation.rules), ranking.lesson),
        compare=side_by_side(situation, ranking.compare),
        hold=list(places_of(best.faces, turn)) if isinstance(best, Hold) else None,
        category=best.category if isinstance(best, Score) else None,
        goal=ranking.goal,
        exact=ranking.exact,
        prize=chances.prize.kind if chances else None,
        title=chances.prize.title if chances else None,
        outlook=chances.prize.outlook(str(options[0].chance)) if chances and not note else None,
        note=note,
        progress=progress,
    )
