"""A game's review as a front end shows it."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rollwise.host.coaching.warmup import PATIENCE, Warmup, Working
from rollwise.host.errors import CoachError
from rollwise.host.host import Host
from rollwise.host.play.best import bests
from rollwise.host.play.log import record_of
from rollwise.host.play.moves import seal_game
from rollwise.host.sharing.visitor import Visitor
from rollwise.host.study.turning_point import Swings, swings_of
from rollwise.host.views.status import is_you
from rollwise.host.views.view import RulesView, rules_view
from rollwise.rules.errors import IllegalMoveError, TooLargeError
from rollwise.rules.notation.moves import Hold, read_move
from rollwise.rules.notation.record import Record
from rollwise.rules.play import current_turn
from rollwise.rules.referee import places_of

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
    previews: dict[str, int]
    expected: float
    change: float
    label: str
    move: str | None  # None for a roll, and so are all that follow
    grade: str | None
    cost: float
    better: str | None  # only where the loss is worth a comment, and so is the reason
    reason: str | None
    gamble: str | None  # why a move that cost points was right


@dataclass(frozen=True)
class PlayerReview:
    name: str
    score: int
    lost: float
    luck: float
    mean: float
    left: bool
    beats: float | None  # the share of best play's games that score less
    headline: str
    standing: str
    costliest: list[int]  # places in `moments`
    moments: list[MomentView]


@dataclass(frozen=True)
class GameReview:
    rules: RulesView
    thresholds: dict[str, float]
    players: list[PlayerReview]
    swings: Swings | None


def review(host: Host, who: Visitor, id: str) -> GameReview | Working:
    """It seals the game, as it names better moves."""
    seal_game(host, who, id)
    record, to_beat = _record_and_best(host, who, id)
    return host.solver.ask_with_tables(record.rules, PATIENCE, _review, record, to_beat)


def luck_and_skill(host: Host, who: Visitor, id: str) -> list[str] | Working:
    """A sentence for each player. It names no move, so the game need not be sealed."""
    record, to_beat = _record_and_best(host, who, id)
    return host.solver.ask_with_tables(record.rules, PATIENCE, _headlines, record, to_beat)


def best_before(host: Host, who: Visitor, id: str) -> int | None:
    """The Best that stood while that game was played."""
    return _record_and_best(host, who, id)[1]


def _record_and_best(host: Host, who: Visitor, id: str) -> tuple[Record, int | None]:
    with host.database.reading() as db:
        table = host.load(db, who, id)
        return record_of(db, table), bests(db, table)[1]


def _review(warmup: Warmup, record: Record, to_beat: int | None) -> GameReview | Working:
    from rollwise.coach.chances import questions_in

    with suppress(CoachError, TooLargeError):  # the review can do without
        for situation, goal in questions_in(record):
            if working := warmup.working_on_chances(situation, goal, PATIENCE):
                return working
    return review_of(record, to_beat, hurried=True)


def _headlines(_: Warmup, record: Record, to_beat: int | None) -> list[str]:
    from rollwise.coach.review import review

    return list(map(_headline, review(record, to_beat, hurried=True)))


def review_of(record: Record, to_beat: int | None = None, *, hurried: bool = False) -> GameReview:
    """Solves what it needs, but when `hurried` no duel or target that takes long."""
    from rollwise.coach.review import review, thresholds

    if not record.finished:
        raise IllegalMoveError("The game is not finished yet, so it cannot be reviewed.")
    swings = swings_of(record, to_beat, hurried=hurried)
    players = [_player(record, each) for each in review(record, to_beat, hurried=hurried)]
    return GameReview(rules_view(record.rules), thresholds(record.rules.key), players, swings)


def _player(record: Record, review: "Review") -> PlayerReview:
    from rollwise.coach.reasons import percent
    from rollwise.solver.tables import tables_of

    moments = list(map(_moment, review.moments))
    commented = [place for place, moment in enumerate(moments) if moment.better]
    beats, standing = None, ""
    with suppress(TooLargeError):
        beats = float(tables_of(record.rules).score_chances[: review.score].sum())
        standing = f"A score of {review.score} beats {percent(beats)} of a perfect player’s games."
    if review.left:
        on_course = review.mean + review.luck - review.lost
        standing = f"{review.name} left the game, on course for about {on_course:.0f}."
    return PlayerReview(
        name=review.name,
        score=review.score,
        lost=review.lost,
        luck=review.luck,
        mean=review.mean,
        left=review.left,
        beats=beats,
        headline=_headline(review),
        standing=standing,
        costliest=sorted(commented, key=lambda place: -moments[place].cost)[:COSTLIEST],
        moments=moments,
    )


def _headline(review: "Review") -> str:
    # Luck takes up the rounding, so that the figures add up as printed.
    lost = round(review.lost)
    luck = round(review.luck) if review.left else review.score - round(review.mean) + lost
    who, whose = ("you", "your") if is_you(review.name) else (review.name, f"{review.name}’s")
    dice = f"gave {who} {luck} points" if luck > 1 else f"cost {who} {-luck} points"
    dice = dice if abs(luck) > 1 else f"were about average for {who}"
    play = f"cost {lost}" if lost else "cost next to nothing" if review.lost else "were perfect"
    gambled = round(sum(moment.cost for moment in review.moments if moment.gamble))
    well_spent = f", {min(gambled, lost)} of it on good gambles" if gambled else ""
    return f"The dice {dice}, and {whose} decisions {play}{well_spent}."


def _moment(moment: "Moment") -> MomentView:
    from rollwise.coach.reasons import reason_for

    position, situation = moment.position, moment.situation
    turn = current_turn(position)
    move = read_move(moment.move, position.rules) if moment.move else None
    held = places_of(move.faces, turn) if isinstance(move, Hold) else () if move else turn.held
    comment = moment.grade not in ("best", "fine") and not moment.gamble
    rolled = f"Rolled {', '.join(map(str, turn.dice))}"
    return MomentView(
        round=position.round,
        dice=list(turn.dice),
        held=list(held),
        rolls_left=turn.rolls_left,
        scores=position.sheets[turn.seat].scores,
        previews=position.previews,
        expected=moment.expected,
        change=moment.change,
        label=situation.label(moment.move) if moment.move else rolled,
        move=moment.move,
        grade=moment.grade if move else None,
        cost=moment.cost,
        better=situation.label(moment.best) if comment else None,
        reason=reason_for(situation, moment.best, moment.move) if comment else None,
        gamble=moment.gamble,
    )
