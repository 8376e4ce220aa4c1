"""Where a player stands at a game, and the one thing to do next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Row

from rollwise.coach.course import course_for, course_of, games_with_courses
from rollwise.coach.rules_of_thumb import RuleOfThumb
from rollwise.host.errors import CoachError
from rollwise.host.host import Host
from rollwise.host.study.filter import Choice, Filter, filter_for
from rollwise.host.study.habits import Habit, habits_in
from rollwise.host.study.progress import Progress
from rollwise.host.study.rating import LOOKED_AT, RatingView, evidence_of, rating_view
from rollwise.host.tables.repetition import MASTERED
from rollwise.host.tables.todays_dice import retries_of
from rollwise.host.tables.visitor import Visitor
from rollwise.language.figures import figure
from rollwise.language.messages import plural, say
from rollwise.rules.errors import TooLargeError
from rollwise.rules.rulesets.catalog import is_offered
from rollwise.rules.stock_names import YOU
from rollwise.store import people, practice, results

_ON_THE_LINE = 100  # games
_MANY = 20  # puzzles. To count thousands would hold up the home page, and put a player off


@dataclass(frozen=True)
class Step:
    kind: Literal["lesson", "puzzles", "play"]
    title: str
    why: str
    player: str
    game: str
    lesson: str | None = None


@dataclass(frozen=True)
class HomeStep:
    step: Step
    label: str  # what it is the next step of
    title: str


@dataclass(frozen=True)
class Path:
    choice: Choice
    rating: RatingView | None
    best_mean: float | None
    step: Step
    habits: list[Habit]
    lessons_done: int
    lessons: int  # 0 for a game with no course
    is_offered: bool  # or else these rules are only in earlier games
    played: bool
    grading: bool  # set while some of the latest games are still being graded
    problem: str | None  # why they cannot be


def path(host: Host, who: Visitor, player: str = "", game: str = "") -> Path:
    chosen = _chosen(host, who, player, game)
    with host.database.reading() as db:
        games = _latest(db, chosen, _ON_THE_LINE + LOOKED_AT)
        progress, habits = _progress(db, chosen), habits_in(games, chosen.rules)
        step = _step(db, chosen, progress, habits, host.scheduler.now())
        name, retries = _name(db, who, chosen), retries_of(db, who.account)
    grading = any(not row.unaided and row.game_id not in host.grader.damaged for row in games)
    problem = None
    try:
        if grading:
            host.solver.working_on_tables(chosen.rules)  # which sets the grading going
    except (TooLargeError, CoachError) as error:
        grading, problem = False, str(error)
    evidence, lessons = evidence_of(games, retries), progress.course.lessons if progress else []
    return Path(
        choice=chosen.choice,
        rating=rating_view(evidence, name, _ON_THE_LINE),
        best_mean=evidence[-1].mean if evidence else None,
        step=step,
        habits=habits,
        lessons_done=len(lessons) - len(progress.to_do) if progress else 0,
        lessons=len(lessons),
        is_offered=is_offered(chosen.rules),
        played=bool(games),
        grading=grading,
        problem=problem,
    )


def home_step(host: Host, who: Visitor) -> HomeStep | None:
    """For whoever last finished a game. A newcomer is left to play."""
    with host.database.reading() as db:
        if not (results.latest(db, None, who.account) or people.any_lessons(db, who.account)):
            return None
    chosen = _chosen(host, who, "", "")
    with host.database.reading() as db:
        habits = habits_of(db, chosen)
        step = _step(db, chosen, _progress(db, chosen), habits, host.scheduler.now())
        name, game = _name(db, who, chosen), chosen.rules.short_title
    if step.kind == "play":
        return None
    title = say("Lesson: {title}", title=step.title) if step.lesson else step.title
    if name is None:
        # Translators: stands before the title of a lesson, or a count of puzzles.
        return HomeStep(step, say("Your next step at {game}", game=game), title)
    return HomeStep(step, say("{name}’s next step at {game}", name=name, game=game), title)


def habits_of(db: Connection, chosen: Filter) -> list[Habit]:
    return habits_in(_latest(db, chosen, _ON_THE_LINE + LOOKED_AT), chosen.rules)


def _chosen(host: Host, who: Visitor, player: str, game: str) -> Filter:
    """For someone with no finished game, it is the one whose lessons they have begun."""
    chosen = filter_for(host, who, player, game)
    with host.database.reading() as db:
        marks = [] if game else people.lessons_of(db, chosen.player_id)
        if not marks or results.latest(db, chosen.player_id, who.account):
            return chosen
    courses = [Progress(course_of(each), marks) for each in games_with_courses()]
    latest = max(
        courses, key=lambda each: (bool(each.begun), len(each.course.rules) - len(each.to_do))
    )
    return filter_for(host, who, chosen.choice.player, latest.course.game)


def _name(db: Connection, who: Visitor, chosen: Filter) -> str | None:
    is_you = people.stocks(db, who.account)[chosen.choice.player] == YOU
    return None if is_you else chosen.choice.players[chosen.choice.player]


def _latest(db: Connection, chosen: Filter, most: int) -> Sequence[Row[Any]]:
    return results.recent(db, chosen.player_id, chosen.rules.fingerprint, most)


def _progress(db: Connection, chosen: Filter) -> Progress | None:
    course = course_for(chosen.rules)
    return Progress(course, people.lessons_of(db, chosen.player_id)) if course else None


def _step(
    db: Connection, chosen: Filter, progress: Progress | None, habits: list[Habit], now: float
) -> Step:
    """Every game brings new puzzles, so those wait for the worst habit's lesson."""
    whose = chosen.choice.player, chosen.choice.game
    returning, new = practice.count_due(
        db, chosen.player_id, chosen.rules.fingerprint, now, MASTERED, _MANY + 1
    )

    def lesson(rule: RuleOfThumb, why: str) -> Step:
        return Step("lesson", str(rule.title), why, *whose, rule.key)

    def puzzles(count: int, why: str) -> Step:
        title = plural("{count} puzzle is due", "{count} puzzles are due", count)
        if count > _MANY:
            title = plural("Over {count} puzzle is due", "Over {count} puzzles are due", _MANY)
        return Step("puzzles", title, why, *whose)

    if progress and (rule := progress.begun):
        solved = progress.solved(rule)
        why = say(
            "You have solved {solved} of {all} in this lesson.", solved=sum(solved), all=len(solved)
        )
        return lesson(rule, why)
    if returning:
        return puzzles(returning, say("You have met these before. See if they have stuck."))
    if progress and (cure := progress.first_cure(habits[:1] if new else habits)):
        habit, rule = cure
        # Translators: {habit} is like "Spending Chance early", and {points} like "4.0".
        why = say(
            "This lesson is for a habit that costs {points} points a game: {habit}.",
            points=figure(habit.points, 1),
            habit=habit.name,
        )
        return lesson(rule, why)
    if new:
        return puzzles(new, say("They are mistakes from your own games."))
    if progress and progress.to_do:
        return lesson(progress.to_do[0], say("This is the next lesson of the course."))
    return Step(
        "play", say("Play a game"), say("Nothing is due. Any mistakes will come back here."), *whose
    )
