"""A game's course, its puzzles, and which of them a player has solved."""

from dataclasses import dataclass

from rollwise.coach.course import course_of, games_with_courses
from rollwise.coach.rules_of_thumb import RuleOfThumb
from rollwise.host.coaching.hints import LessonLink, decision_called, link_to
from rollwise.host.host import Host
from rollwise.host.study.filter import Choice, filter_for
from rollwise.host.study.path import habits_of
from rollwise.host.study.prices import with_prices, with_the_sum
from rollwise.host.study.progress import Progress
from rollwise.host.study.puzzles import Board, Verdict, board_of, verdict_on
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.rules import RulesView
from rollwise.language.messages import phrase, plural, say
from rollwise.rules.errors import UnreadableError
from rollwise.rules.moves import Hold
from rollwise.rules.notation.moves import read_move
from rollwise.rules.position import Turn
from rollwise.rules.referee import places_of
from rollwise.rules.rulesets.catalog import named
from rollwise.rules.words import look_up, quote
from rollwise.store import people


@dataclass(frozen=True)
class Price:
    row: str
    points: int


@dataclass(frozen=True)
class Lesson:
    key: str
    title: str
    text: str
    about: str
    prices: list[Price]  # if it scores by them
    dice: list[int]  # its example
    held: list[int]
    caption: str
    solved: list[bool]  # for each puzzle


@dataclass(frozen=True)
class Stage:
    title: str
    about: str
    lessons: list[Lesson]


@dataclass(frozen=True)
class CourseView:
    choice: Choice
    stages: list[Stage]
    terms: str
    card: list[str]  # the lessons' keys, in the order that their rules are tried
    next: str | None


@dataclass(frozen=True)
class LessonPuzzle:
    choice: Choice
    rules: RulesView
    lesson: Lesson
    number: int
    board: Board


@dataclass(frozen=True)
class LessonVerdict:
    verdict: Verdict
    solved: list[bool]
    ending: str | None  # if that finished the lesson, and perhaps its stage or the course
    ends_a_stage: bool
    next_number: int | None  # of a puzzle of this lesson
    next_lesson: LessonLink | None


def course(host: Host, who: Visitor, player: str = "", game: str = "") -> CourseView:
    choice, progress = _progress(host, who, player, game)
    taught = progress.course
    stages = [
        Stage(
            str(stage.title),
            str(stage.about),
            [_lesson(progress, rule) for rule in taught.lessons if rule.stage == number],
        )
        for number, stage in enumerate(taught.stages, 1)
    ]
    chosen = filter_for(host, who, choice.player, choice.game)
    with host.database.reading() as db:
        following = progress.up_next(habits_of(db, chosen))
    card = [rule.key for rule in taught.rules]
    return CourseView(choice, stages, str(taught.terms), card, following.key if following else None)


def lesson_puzzle(
    host: Host, who: Visitor, game: str, lesson: str, player: str = "", number: int = 0
) -> LessonPuzzle:
    """With no `number`, it is the first that is not solved."""
    choice, progress, rule = _lesson_called(host, who, player, game, lesson)
    solved, positions = progress.solved(rule), progress.course.positions_of(rule)
    if not 1 <= number <= len(solved):
        number = 1 if all(solved) else solved.index(False) + 1
    situation = positions[number]
    host.solver.wake(situation.rules)
    shown = with_prices(situation.rules, rule), _lesson(progress, rule), number, board_of(situation)
    return LessonPuzzle(choice, *shown)


def answer_lesson(
    host: Host,
    who: Visitor,
    player: str,
    game: str,
    lesson: str,
    number: int,
    move: str | None,
    against: str | None = None,
) -> LessonVerdict:
    """A move that obeys the lesson is right. No `move` asks for the answer, and solves nothing."""
    choice, before, rule = _lesson_called(host, who, player, game, lesson)
    positions = before.course.positions_of(rule)
    if not 1 <= number < len(positions):
        raise UnreadableError(say("That lesson has no such puzzle."))
    situation, progress = positions[number], before
    tempting = decision_called(situation, against)
    verdict = verdict_on(host, situation, move, tempting, rule.moves_in(situation))
    tried = None if move is None else read_move(move, situation.rules)
    verdict = with_the_sum(verdict, tried, situation, rule)
    if verdict.right:
        with host.database.writing() as db:
            learner = people.player_known_as(db, choice.player, who.account)
            marks = people.add_lessons(db, learner, [before.mark_of(rule, number)])
        progress = Progress(before.course, marks)
    solved = progress.solved(rule)
    is_news = all(solved) and not before.is_done(rule)
    numbers = [*range(number + 1, len(positions)), *range(1, number)]
    # Someone who goes through a finished lesson again gets each puzzle in turn.
    to_try = (n for n in numbers if not solved[n - 1] or (before.is_done(rule) and n > number))
    following = next((each for each in progress.to_do if each is not rule), None)
    return LessonVerdict(
        verdict=verdict,
        solved=solved,
        ending=_ending(progress, rule) if is_news else None,
        ends_a_stage=is_news and progress.has_finished(rule.stage),
        next_number=next(to_try, None if all(solved) else number),
        next_lesson=link_to(before.course.game, following),
    )


def _ending(progress: Progress, rule: RuleOfThumb) -> str:
    if not progress.to_do:
        return say("You have finished the whole course.")
    if progress.has_finished(rule.stage):
        title = progress.course.stages[rule.stage - 1].title
        return say("You have finished stage {number}: {title}.", number=rule.stage, title=title)
    return say("You have finished this lesson.")


def _progress(host: Host, who: Visitor, player: str, game: str) -> tuple[Choice, Progress]:
    chosen = filter_for(host, who, player, game)
    games = {key: named(key).short_title for key in games_with_courses()}
    game = chosen.choice.game if chosen.choice.game in games else next(iter(games))
    with host.database.reading() as db:
        marks = people.lessons_of(db, chosen.player_id)
    choice = Choice(chosen.choice.player, chosen.choice.players, game, games)
    return choice, Progress(course_of(game), marks)


def _lesson_called(
    host: Host, who: Visitor, player: str, game: str, key: str
) -> tuple[Choice, Progress, RuleOfThumb]:
    if game not in games_with_courses():
        raise UnreadableError(say("That game has no lessons."))
    choice, progress = _progress(host, who, player, game)
    rules = {rule.key: rule for rule in progress.course.rules}
    refusal = phrase("{text} is not a lesson.", text=quote(key))
    return choice, progress, rules.get(key) or look_up(key, {}, rules, refusal)


def _lesson(progress: Progress, rule: RuleOfThumb) -> Lesson:
    example = progress.course.positions_of(rule)[0]
    move = rule.moves_in(example)[0]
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
    rows = example.rules.categories if rule.prices else ()
    return Lesson(
        key=rule.key,
        title=str(rule.title),
        text=str(rule.text),
        about=str(rule.about),
        prices=[Price(row.title, rule.prices[row.key]) for row in rows],
        dice=list(example.dice),
        held=list(held),
        caption=caption,
        solved=progress.solved(rule),
    )
