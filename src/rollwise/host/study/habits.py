"""A player's costliest habits, and whether each is improving."""

import json
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean, variance
from typing import Any, Literal

from sqlalchemy import Row

from rollwise.coach.course import course_for
from rollwise.coach.habit_words import habit_words
from rollwise.host.coaching.hints import LessonLink, link_to
from rollwise.host.study.rating import unaided_in
from rollwise.rules.rulesets.ruleset import Ruleset

HABIT_GAMES = 50  # what was cured before these is no longer a habit

_SHOWN = 3
_RECENT = 10  # games, which are compared with those before them
_LEAST_COMPARED = 6
# Standard errors. Chance alone passes this 1 time in 200, which leaves room for three habits.
_BEYOND_CHANCE = 2.8
_LEAST_POINTS = 0.1  # a game


@dataclass(frozen=True)
class Habit:
    id: str
    name: str
    tip: str
    points: float  # lost a game
    trend: Literal["better", "worse", "steady"] | None  # None with too few games to tell
    lesson: LessonLink | None


def habits_in(results: Sequence[Row[Any]], rules: Ruleset) -> list[Habit]:
    """The earliest first. A game that the coach mostly played would make them look cheaper."""
    graded = (row for row in reversed(results) if row.habits and row.lost is not None)
    own = (
        row for row in graded if not (row.hinted and row.unaided) or unaided_in(row).share >= 0.5
    )
    latest = [json.loads(row.habits) for row in islice(own, HABIT_GAMES)]
    return costliest_habits(latest[::-1], rules)


def costliest_habits(games: list[dict[str, float]], rules: Ruleset) -> list[Habit]:
    """From each game's points lost by habit, the earliest game first."""
    games, words, course = games[-HABIT_GAMES:], habit_words(), course_for(rules)
    lost = {id: [game.get(id, 0) for game in games] for id in words} if games else {}
    worst = sorted(lost, key=lambda id: -sum(lost[id]))[:_SHOWN]
    habits = (
        Habit(
            *(id, str(words[id].name), str(words[id].tip), fmean(lost[id]), _trend(lost[id])),
            lesson=link_to(course.game, course.cure_for(id)) if course else None,
        )
        for id in worst
    )
    return [habit for habit in habits if habit.points >= _LEAST_POINTS]


def _trend(lost: list[float]) -> Literal["better", "worse", "steady"] | None:
    """A rank-sum test, as most of a habit's cost comes in a few games."""
    count = min(_RECENT, len(lost) // 2)
    if count < _LEAST_COMPARED:
        return None
    order = sorted(lost)
    ranks = [(bisect_left(order, each) + bisect_right(order, each)) / 2 for each in lost]
    before, recent = ranks[:-count], ranks[-count:]
    noise = (variance(ranks) * (1 / len(before) + 1 / count)) ** 0.5
    change = fmean(recent) - fmean(before)
    return (
        "steady" if abs(change) <= _BEYOND_CHANCE * noise else "worse" if change > 0 else "better"
    )
