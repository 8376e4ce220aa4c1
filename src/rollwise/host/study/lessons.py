"""A game's course of rules of thumb. It needs no history, and no tables until a puzzle is tried."""

from dataclasses import dataclass

from rollwise.coach.rules_of_thumb import RuleOfThumb, course_of, games_with_courses
from rollwise.host.host import Host
from rollwise.host.tables.visitor import Visitor
from rollwise.language.messages import phrase
from rollwise.rules.errors import UnreadableError
from rollwise.rules.moves import Hold
from rollwise.rules.notation.moves import read_move
from rollwise.rules.position import Turn
from rollwise.rules.referee import places_of
from rollwise.rules.rulesets.catalog import named
from rollwise.rules.words import counted, look_up, quote


@dataclass(frozen=True)
class Lesson:
    key: str
    title: str
    text: str
    dice: list[int]
    held: list[int]
    caption: str
    puzzles: int


@dataclass(frozen=True)
class Course:
    game: str
    games: dict[str, str]  # the name of each that has one
    lessons: list[Lesson]


def course(host: Host, who: Visitor, game: str = "") -> Course:
    games = {key: named(key).name for key in games_with_courses()}
    game = game if game in games else next(iter(games))
    return Course(game, games, list(map(_lesson, course_of(game))))


def rule_called(game: str, key: str) -> RuleOfThumb:
    if game not in games_with_courses():
        raise UnreadableError("That game has no lessons.")
    rules = {rule.key: rule for rule in course_of(game)}
    return rules.get(key) or look_up(
        key, {}, rules, phrase("{text} is not a lesson.", text=quote(key))
    )


def _lesson(rule: RuleOfThumb) -> Lesson:
    example, *puzzles = rule.positions
    text = str(rule.move_in(example))
    move = read_move(text, example.rules)
    held = places_of(move.faces, Turn(0, 0, example.dice)) if isinstance(move, Hold) else ()
    left = counted(example.rolls_left, "roll") if example.rolls_left else "no rolls"
    caption = f"With {left} left: {example.label(text)}."
    return Lesson(
        rule.key, rule.title, rule.text, list(example.dice), list(held), caption, len(puzzles)
    )
