"""A player's costliest habits, and whether each is improving."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean, variance
from typing import Literal, NamedTuple

from rollwise.language.messages import Phrase

_SHOWN = 3
_RECENT = 10  # games, which are compared with those before them
_LEAST_COMPARED = 3
_LEAST_POINTS = 0.1  # a game


@dataclass(frozen=True)
class Habit:
    id: str
    name: str
    tip: str
    points: float  # lost a game
    trend: Literal["better", "worse", "steady"] | None  # None with too few games to tell


class Words(NamedTuple):
    name: Phrase
    tip: Phrase


@cache
def habit_words() -> dict[str, Words]:
    habits = tomllib.loads(Path(__file__).with_name("habits.toml").read_text("utf-8"))
    return {id: Words(Phrase(each["name"]), Phrase(each["tip"])) for id, each in habits.items()}


def costliest_habits(games: list[dict[str, float]]) -> list[Habit]:
    """From each game's points lost by habit, the earliest game first."""
    games = games[-5 * _RECENT :]  # what was cured long ago is no longer a habit
    words = habit_words()
    lost = {id: [game.get(id, 0) for game in games] for id in words} if games else {}
    worst = sorted(lost, key=lambda id: -sum(lost[id]))[:_SHOWN]
    habits = (
        Habit(id, str(words[id].name), str(words[id].tip), fmean(lost[id]), _trend(lost[id]))
        for id in worst
    )
    return [habit for habit in habits if habit.points >= _LEAST_POINTS]


def _trend(lost: list[float]) -> Literal["better", "worse", "steady"] | None:
    """A change counts once it is well beyond the ups and downs from game to game."""
    count = min(_RECENT, len(lost) // 2)
    if count < _LEAST_COMPARED:
        return None
    before, recent = lost[:-count], lost[-count:]
    noise = (variance(before) / len(before) + variance(recent) / count) ** 0.5
    change = fmean(recent) - fmean(before)
    return "steady" if abs(change) <= 1.5 * noise else "worse" if change > 0 else "better"
