"""A game's review as a front end shows it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rollwise.host.hints import label_of
from rollwise.host.news import is_you
from rollwise.host.view import RulesView, rules_view
from rollwise.rules.errors import IllegalMoveError
from rollwise.rules.moves import Hold, read_move
from rollwise.rules.play import current_turn
from rollwise.rules.record import Record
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


@dataclass(frozen=True)
class PlayerReview:
    name: str
    score: int
    lost: float
    luck: float
    mean: float
    left: bool
    beats: float  # the share of best play's games that score less
    headline: str
    standing: str
    costliest: list[int]  # places in `moments`
    moments: list[MomentView]


@dataclass(frozen=True)
class GameReview:
    rules: RulesView
    thresholds: dict[str, float]
    players: list[PlayerReview]


def review_of(record: Record) -> GameReview:
    """Solves the game first if need be."""
    from rollwise.coach.review import review, thresholds

    if not record.finished:
        raise IllegalMoveError("The game is not finished yet, so it cannot be reviewed.")
    players = [_player(record, each) for each in review(record)]
    return GameReview(rules_view(record.rules), thresholds(record.rules.key), players)


def _player(record: Record, review: "Review") -> PlayerReview:
    from rollwise.coach.reasons import percent
    from rollwise.solver.tables import tables_of

    moments = list(map(_moment, review.moments))
    commented = [place for place, moment in enumerate(moments) if moment.better]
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
    return f"The dice {dice}, and {whose} decisions {play}."


def _moment(moment: "Moment") -> MomentView:
    from rollwise.coach.reasons import reason_for

    position, situation = moment.position, moment.situation
    turn = current_turn(position)
    move = read_move(moment.move, position.rules) if moment.move else None
    held = places_of(move.faces, turn) if isinstance(move, Hold) else () if move else turn.held
    comment = moment.grade not in ("best", "fine")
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
        label=label_of(situation, moment.move) if moment.move else rolled,
        move=moment.move,
        grade=moment.grade if move else None,
        cost=moment.cost,
        better=label_of(situation, moment.best) if comment else None,
        reason=reason_for(situation, moment.best, moment.move) if comment else None,
    )
