"""A game's review as a front end shows it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from rollwise.coach.course import game_taught_for
from rollwise.coach.grades import GOOD, thresholds
from rollwise.coach.percent import percent
from rollwise.host.coaching.hints import (
    LessonLink,
    SideView,
    link_to,
    side_by_side,
)
from rollwise.host.errors import CoachError
from rollwise.host.host import Host
from rollwise.host.play.moves import sealing
from rollwise.host.study.luck_and_skill import Sum, luck_and_skill, sum_of
from rollwise.host.study.turning_point import Swings, swings_of
from rollwise.host.tables.best import bests
from rollwise.host.tables.log import record_of
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.rules import RulesView, rules_view
from rollwise.host.warmup import PATIENCE, Warmup, Working
from rollwise.language.figures import figure, in_a_row
from rollwise.language.messages import say, say_as
from rollwise.rules.errors import IllegalMoveError, TooLargeError
from rollwise.rules.events import Event
from rollwise.rules.moves import Decision, Hold
from rollwise.rules.notation.record import Record
from rollwise.rules.play import current_turn
from rollwise.rules.referee import places_of
from rollwise.rules.situation import turn_in
from rollwise.rules.words import write_points

if TYPE_CHECKING:
    from rollwise.coach.review import Moment, Review

COSTLIEST = 3


@dataclass(frozen=True)
class MomentView:
    round: int
    dice: list[int]
    held: list[int]
    rolls_left: int
    scores: dict[str, int]
    upper: int
    extra_bonus: bool
    previews: dict[str, int]
    expected: float
    change: float
    label: str
    move: str | None  # None for a roll, and so are all that follow
    grade: str | None  # an id
    cost: float
    better: str | None  # only where the loss is worth a comment
    reason: str | None  # there, and for the best find
    lesson: LessonLink | None
    better_move: str | None
    better_held: list[int] | None  # if that is a hold
    compare: list[SideView]
    gamble: str | None  # why a move that cost points was right


@dataclass(frozen=True)
class PlayerReview:
    name: str
    score: int
    lost: float
    luck: float
    mean: float
    left: bool
    graded: bool  # false if no turn had dice, so that `luck` is only the gap to `mean`
    beats: float | None  # the share of best play's games that score less
    headline: str
    standing: str
    sum: Sum
    costliest: list[int]  # places in `moments`, as are the next two
    best_find: int | None  # the hardest of the best moves
    key_moments: list[int]  # in the order played
    moments: list[MomentView]


@dataclass(frozen=True)
class GameReview:
    rules: RulesView
    thresholds: dict[str, float]  # by grade
    grades: dict[str, str]  # the word for each
    players: list[PlayerReview]
    swings: Swings | None
    progress: float | None = None  # set while better chances are being worked out


def review(
    host: Host, who: Visitor, id: str, goal: Literal["points", "chance"] = "points"
) -> GameReview | Working:
    """It seals the game, as it names better moves, but only once there is a review to show.

    A table of targets, which is large, is built only for a player whose `goal` is the chance, or
    who set a target of their own.
    """
    seen = host.table(who, id)
    sealing(who, seen)
    record, to_beat = record_and_best(host, who, id)
    may_build = goal == "chance" or record.own_target is not None
    found = host.solver.ask_with_tables(record.rules, PATIENCE, _review, record, to_beat, may_build)

    def seal(table: Table) -> Event | None:
        """Unless its last score was changed in the meantime."""
        return sealing(who, table if table.position.sealed else table.at(seen.version))

    if not isinstance(found, Working):
        host.commit(who, id, seal)
    return found


def record_and_best(host: Host, who: Visitor, id: str) -> tuple[Record, int | None]:
    """With the Best that stood while that game was played. It seals nothing."""
    with host.database.reading() as db:
        table = host.load(db, who, id)
        return record_of(db, table), bests(db, table)[1]


def _review(warmup: Warmup, record: Record, to_beat: int | None, may_build: bool) -> GameReview:
    from rollwise.coach.chances import questions_in

    working = None
    with suppress(CoachError, TooLargeError):  # the review can do without
        wanted = (asked for asked in questions_in(record) if may_build or asked[1].kind == "win")
        working = next(filter(None, (warmup.working_on_chances(*asked) for asked in wanted)), None)
    found = review_of(record, to_beat, hurried=True)
    return replace(found, progress=working.progress if working else None)


def review_of(record: Record, to_beat: int | None = None, *, hurried: bool = False) -> GameReview:
    """Solves what it needs, but when `hurried` no duel or target that takes long."""
    from rollwise.coach.review import review

    if not record.finished:
        raise IllegalMoveError(say("The game is not finished yet, so it cannot be reviewed."))
    swings = swings_of(record, to_beat, hurried=hurried)
    players = [_player(record, each) for each in review(record, to_beat, hurried=hurried)]
    rules = record.rules
    return GameReview(rules_view(rules), thresholds(rules.key), _grades(), players, swings)


def _grades() -> dict[str, str]:
    return {
        # Translators: these grade a move, from the best to the worst.
        "best": say_as("grade", "best"),
        "fine": say_as("grade", "fine"),
        "inaccuracy": say_as("grade", "inaccuracy"),
        "mistake": say_as("grade", "mistake"),
        "blunder": say_as("grade", "blunder"),
        # Translators: a move that gave up points for a better chance of a win or a target.
        "good gamble": say_as("grade", "good gamble"),
    }


def _player(record: Record, review: "Review") -> PlayerReview:
    from rollwise.coach.key_moments import hardest_find, key_slips, slips_in
    from rollwise.solver.tables import tables_of

    slips, (found, tempting) = (
        slips_in(review.moments),
        hardest_find(review.moments) or (None, None),
    )
    moments = [
        _moment(each, tempting if at == found else None) for at, each in enumerate(review.moments)
    ]
    beats = None
    with suppress(TooLargeError):
        beats = float(tables_of(record.rules).score_chances[: review.score].sum())
    return PlayerReview(
        name=record.shown_name(review.seat),
        score=review.score,
        lost=review.lost,
        luck=review.luck,
        mean=review.mean,
        left=review.left,
        graded=review.ungraded < len(review.moments),
        beats=beats,
        headline=luck_and_skill(record, review),
        standing=_standing(record, review, beats),
        sum=sum_of(review),
        costliest=slips[:COSTLIEST],
        best_find=found,
        key_moments=sorted(key_slips(review.moments, slips) + ([] if found is None else [found])),
        moments=moments,
    )


def _standing(record: Record, review: "Review", beats: float | None) -> str:
    name, is_you = record.shown_name(review.seat), record.is_you(review.seat)
    if review.seat in record.stood_in:
        if is_you:
            return say("Someone stood in for you, so this is in none of your averages.")
        return say("Someone stood in for {name}, so this is in none of their averages.", name=name)
    if review.left:
        score = figure(sum_of(review).total)
        if is_you:
            return say("You left the game, on course for about {score}.", score=score)
        return say("{name} left the game, on course for about {score}.", name=name, score=score)
    if beats is None:
        return ""
    return say(
        "A score of {score} beats {percent} of a perfect player’s games.",
        score=review.score,
        percent=percent(beats),
    )


def _moment(moment: "Moment", tempting: Decision | None) -> MomentView:
    """A good move gets a reason only against a `tempting` one."""
    position, situation = moment.position, turn_in(moment.position)
    turn = current_turn(position)
    move = moment.move
    held = places_of(move.faces, turn) if isinstance(move, Hold) else () if move else turn.held
    comment = moment.grade not in GOOD and not moment.gamble
    better = moment.best if comment else None
    ranking = replace(moment.ranking, against=tempting or move) if comment or tempting else None
    if ranking and tempting:  # of equal moves, it is the one that was played that is explained
        ranking = replace(ranking, moves=sorted(ranking.moves, key=lambda each: each.move != move))
    sheet = moment.written or position.sheets[turn.seat]
    # Translators: a step of a game in its review. {dice} is like "3, 3, 6".
    rolled = say("Rolled {dice}", dice=in_a_row(turn.dice))
    if moment.written:
        (row, points), extra = moment.written.filled[-1], moment.written.extras[-1]
        written = write_points(points, extra)
        rolled = say("Wrote {points} in {row}, with no dice", points=written, row=row.title)
    return MomentView(
        round=position.round,
        dice=list(turn.dice),
        held=list(held),
        rolls_left=turn.rolls_left,
        scores=sheet.scores,
        upper=sheet.upper,
        extra_bonus=sheet.extra_due,
        previews=position.previews,
        expected=moment.expected,
        change=moment.change,
        label=situation.label(move) if move else rolled,
        move=move.text if move else None,
        grade=moment.grade if move else None,
        cost=moment.cost,
        better=situation.label(better) if better else None,
        reason=ranking.reason if ranking else None,
        lesson=link_to(game_taught_for(position.rules), ranking.lesson) if ranking else None,
        better_move=better.text if better else None,
        better_held=list(places_of(better.faces, turn)) if isinstance(better, Hold) else None,
        compare=side_by_side(situation, ranking.compare) if ranking else [],
        gamble=moment.gamble,
    )
