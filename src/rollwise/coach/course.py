"""A game's course: rules of thumb that answer every position, as data in courses/."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from rollwise.coach.rules_of_thumb import RuleOfThumb
from rollwise.language.messages import Phrase, say
from rollwise.rules.errors import UnreadableError
from rollwise.rules.levels import BEGINNER, LEVELS, STUDENT
from rollwise.rules.moves import Decision
from rollwise.rules.notation.situations import read_situation
from rollwise.rules.rulesets.catalog import named
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.rulesets.size import too_large
from rollwise.rules.situation import Situation

_COURSES = Path(__file__).with_name("courses")


class Stage(NamedTuple):
    title: Phrase
    about: Phrase


@dataclass(frozen=True)
class Course:
    game: str
    terms: Phrase  # the words that its rules use
    stages: list[Stage]
    rules: list[RuleOfThumb]  # in the order that they are tried

    @property
    def lessons(self) -> list[RuleOfThumb]:
        """As they are taught. Par comes last in its stage, as it builds on prices."""
        return sorted(self.rules, key=lambda rule: (rule.stage, rule.par))

    def positions_of(self, rule: RuleOfThumb) -> list[Situation]:
        return [read_situation(named(self.game), **each) for each in rule.positions]

    def cure_for(self, habit: str) -> RuleOfThumb | None:
        return next((rule for rule in self.rules if habit in rule.habits), None)


def games_with_courses() -> list[str]:
    return sorted((path.stem for path in _COURSES.glob("*.toml")), reverse=True)


@cache
def course_of(game: str) -> Course:
    document: dict[str, Any] = tomllib.loads((_COURSES / f"{game}.toml").read_text("utf-8"))
    stages = [Stage(Phrase(each["title"]), Phrase(each["about"])) for each in document["stages"]]
    rules = [
        RuleOfThumb(
            key,
            **{
                **rule,
                **{part: Phrase(rule[part]) for part in ("title", "text", "about")},
                "prices": document["prices"] if rule.get("prices") else {},
            },
        )
        for key, rule in document["rules"].items()
    ]
    return Course(game, Phrase(document["about"]), stages, rules)


@lru_cache(maxsize=64)
def game_taught_for(rules: Ruleset) -> str | None:
    """The game whose course fits these rules: one that plays the same, with the same rows."""
    for game in map(named, games_with_courses()):
        is_alike = game.keys == rules.keys and game.payouts == rules.payouts
        if is_alike and game.fingerprint == rules.fingerprint:
            return game.key
    return None


def course_for(rules: Ruleset) -> Course | None:
    game = game_taught_for(rules)
    return course_of(game) if game else None


def levels_for(rules: Ruleset) -> list[str]:
    """The computers that can play it."""
    if too_large(rules):
        return [BEGINNER]
    return [level for level in LEVELS if level != STUDENT or game_taught_for(rules)]


def untaught(rules: Ruleset) -> UnreadableError:
    return UnreadableError(
        # Translators: Student is a level of computer player.
        say("{game} has no course of lessons, so a student cannot play it.", game=rules.title)
    )


def first_to_fit(
    rules: Sequence[RuleOfThumb], situation: Situation
) -> tuple[RuleOfThumb, list[Decision]] | None:
    """With the moves that obey it."""
    return next(((rule, moves) for rule in rules if (moves := rule.moves_in(situation))), None)


def student(situation: Situation) -> Decision:
    """Plays the course and nothing else."""
    if not (course := course_for(situation.rules)):
        raise untaught(situation.rules)
    found = first_to_fit(course.rules, situation)
    assert found
    return found[1][0]


def lesson_on(situation: Situation, best: Decision, other: Decision | None) -> RuleOfThumb | None:
    """The earliest that would have a player choose the one move over the other."""
    course = course_for(situation.rules)
    found = course and first_to_fit(course.rules, situation)
    if not (course and found and best in found[1]):
        return None
    said = ((rule, rule.moves_in(situation)) for rule in course.lessons)
    return next((rule for rule, moves in said if best in moves and other not in moves), None)
