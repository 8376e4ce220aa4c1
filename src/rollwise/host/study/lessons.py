"""A game's course of rules of thumb. It needs no history, and no tables until a puzzle is tried."""

from dataclasses import dataclass

from rollwise.coach.rules_of_thumb import RuleOfThumb, course_of, games_with_courses
from rollwise.host.host import Host
from rollwise.host.tables.visitor import Visitor
from rollwise.language.messages import phrase, plural, say
from rollwise.rules.errors import UnreadableError
from rollwise.rules.moves import Hold
from rollwise.rules.position import Turn
from rollwise.rules.referee import places_of
from rollwise.rules.rulesets.catalog import named
from rollwise.rules.words import look_up, quote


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
    games = {key: named(key).short_title for key in games_with_courses()}
    game = game if game in games else next(iter(games))
    return Course(game, games, list(map(_lesson, course_of(game))))


def rule_called(game: str, key: str) -> RuleOfThumb:
    if game not in games_with_courses():
        raise UnreadableError(say("That game has no lessons."))
    rules = {rule.key: rule for rule in course_of(game)}
    return rules.get(key) or look_up(
        key, {}, rules, phrase("{text} is not a lesson.", text=quote(key))
    )


def _lesson(rule: RuleOfThumb) -> Lesson:
    example, *puzzles = rule.positions
    move = rule.move_in(example)
    assert move
    held = places_of(move.faces, Turn(0, 0, example.dice)) if isinstance(move, Hold) else ()
    if example.rolls_left:
        # Translators: under a picture of dice. {move} is like "Hold 6, 6".
        caption = plural(
            "With {count} roll left: {move}.",
            "With {count} rolls left: {move}.",
            example.rolls_left,
            move=example.label(move),
        )
    else:
        caption = say("With no rolls left: {move}.", move=example.label(move))
    title, text = str(rule.title), str(rule.text)
    return Lesson(rule.key, title, text, list(example.dice), list(held), caption, len(puzzles))
