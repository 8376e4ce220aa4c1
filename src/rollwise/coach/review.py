"""Splits a score into luck and skill: score = best-play mean + luck − points lost."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rollwise.coach.chances import goal_in
from rollwise.coach.grades import GOOD, grade_of
from rollwise.coach.habits import habit_of
from rollwise.coach.ranking import GoalRanking, Ranking, rank_for, rank_for_points
from rollwise.language.messages import say
from rollwise.rules.errors import TooLargeError
from rollwise.rules.events import Final, Hinted, Rolled, Scored, Undone, Written
from rollwise.rules.moves import Decision, Hold, Score
from rollwise.rules.notation.record import Record
from rollwise.rules.play import after
from rollwise.rules.position import Position
from rollwise.rules.sheet import Sheet
from rollwise.rules.situation import Situation, situation_in
from rollwise.solver.chase import LATE
from rollwise.solver.tables import tables_of

GAMBLE = "good gamble"

_DOUBT = 0.004  # of chance: what an estimate can put between two moves


@dataclass(frozen=True)
class Moment:
    """A roll, or with `move` a decision."""

    position: Position  # after the roll, or before the decision
    expected: float  # the final score, given best play from here on
    change: float
    move: Decision | None = None
    best: Decision | None = None  # for every moment with dice
    cost: float = 0
    gamble: str | None = None  # why the move was right for the player's goal, despite its cost
    in_doubt: bool = False  # whether it may have served that goal, so is no use as a puzzle
    for_goal: GoalRanking | None = None  # where `best` is the best move for that goal
    written: Sheet | None = None  # for a turn with no dice: the sheet once it was scored
    hinted: bool = False
    own_cost: float | None = None  # of what the player chose with no help, if that is known
    blind: bool = False  # whether the turn's earlier rolls are unknown

    @property
    def situation(self) -> Situation:
        return situation_in(self.position)

    @property
    def grade(self) -> str:
        return GAMBLE if self.gamble else grade_of(self.position.rules, self.cost)

    @property
    def ranking(self) -> Ranking:
        return replace(self.for_goal or rank_for_points(self.situation), against=self.move)

    @cached_property
    def habit(self) -> str:
        assert self.move
        assert self.best
        return habit_of(self.situation, self.move, self.best)

    @property
    def kind(self) -> str:
        """What sort of decision this was, as an id that is stored."""
        match self.move, self.best:
            case Score(played), Score(best):
                previews = self.position.previews
                return "wrong-row" if previews[played] and previews[best] else "wrong-zero"
            case Score(), _:
                return "scored-early"
            case _, Score():
                return "rolled-on"
        return "wrong-hold"


@dataclass(frozen=True)
class Review:
    seat: int
    score: int
    left: bool
    mean: float
    moments: list[Moment]

    @property
    def lost(self) -> float:
        return sum(moment.cost for moment in self.moments)

    @property
    def ungraded(self) -> int:
        """Turns that were written with no dice. All that came of them counts as luck."""
        return sum(moment.written is not None for moment in self.moments)

    @property
    def luck(self) -> float:
        return sum(moment.change for moment in self.moments if not moment.move)


def review(record: Record, to_beat: int | None = None, *, hurried: bool = False) -> list[Review]:
    """`to_beat` is the Best of the time, which a solo player is taken to chase at the end."""
    return [with_gambles(each, record, to_beat, hurried) for each in review_for_points(record)]


def with_gambles(review: Review, record: Record, to_beat: int | None, hurried: bool) -> Review:
    moments = [excused(one, record, to_beat, hurried) for one in review.moments]
    return replace(review, moments=moments)


def review_for_points(record: Record) -> list[Review]:
    """Much quicker, as it knows only the good gambles that a hint advised. A score that was taken
    back is not graded."""
    mean, position = tables_of(record.rules).mean, record.opening
    moments: list[list[Moment]] = [[] for _ in record.players]
    hints, blind = list[Hinted](), False  # since the last roll
    unplaced = frozenset() if record.places_hints else record.hinted
    for event in record.events:
        following = after(position, event)
        if isinstance(event, Hinted):
            hints.append(event)
        elif isinstance(event, Undone):
            moments[event.seat].pop()
        elif isinstance(event, Written):
            _add_written(moments[event.seat], mean, position, following.sheets[event.seat])
        elif isinstance(event, Rolled | Final | Scored):
            own = moments[event.seat]
            if move := _decision_in(event, position):
                given = hints or [Hinted(event.seat)] * (event.seat in unplaced)
                _add(own, mean, position, move, given, blind)
            if not isinstance(event, Scored):
                hints, blind = [], isinstance(event, Final)
                _add(own, mean, following, None)
        position = following
    return [
        Review(seat, position.sheets[seat].total, seat in position.left, mean, moments[seat])
        for seat in range(len(record.players))
    ]


def excused(moment: Moment, record: Record, to_beat: int | None, hurried: bool) -> Moment:
    if not moment.move or moment.grade in GOOD:
        return moment
    situation, targets = moment.situation, list[int | None](record.chased)
    if to_beat is not None and len(situation.open) <= LATE:
        targets.append(to_beat + 1)
    move, in_doubt = moment.move, False
    for target in targets or [None]:
        goal = goal_in(moment.position, target, to_beat)
        try:
            ranking = rank_for(situation, goal, hurried=hurried) if goal else None
        except TooLargeError:
            continue
        if ranking is None:
            in_doubt |= goal is not None
        elif ranking.is_gamble(move):
            best = ranking.for_points.best
            why = ranking.prize.gamble(situation.label(best), ranking.contrast(move, best))
            return replace(moment, gamble=why)
        elif moment.gamble:  # it was advised
            continue
        elif ranking.of(move).cost < ranking.gain:  # the move for points is worse still
            return replace(moment, best=ranking.best, in_doubt=True, for_goal=ranking)
        else:
            in_doubt |= not ranking.exact and ranking.of(move).cost < ranking.gain + _DOUBT
    return replace(moment, in_doubt=in_doubt)


def _decision_in(event: Rolled | Final | Scored, position: Position) -> Decision | None:
    if isinstance(event, Scored):
        return Score(event.category)
    if isinstance(event, Rolled) and position.dice:
        return Hold(tuple(sorted(position.dice[at] for at in event.held)))
    return None


def _add(
    moments: list[Moment],
    mean: float,
    position: Position,
    move: Decision | None,
    hints: Sequence[Hinted] = (),
    blind: bool = False,
) -> None:
    ranking = rank_for_points(situation_in(position))
    ranked = next(ranked for ranked in ranking.moves if move in (None, ranked.move))
    assert position.turn
    expected = position.sheets[position.turn.seat].total + ranked.value
    change = expected - (moments[-1].expected if moments else mean)
    # A warning comes only for a costly move, which must still count or the rating would flatter.
    chosen = hints[0].warned_of if hints else ranked.move.text
    own_cost = next((each.cost for each in ranking.moves if each.move.text == chosen), None)
    was_advised = ranked.cost and any(hint.for_goal == ranked.move.text for hint in hints)
    gamble = say("The coach advised it, for a better chance.") if was_advised else None
    moments.append(
        Moment(
            *(position, expected, change, move, ranking.best, ranked.cost, gamble),
            hinted=bool(hints),
            own_cost=own_cost,
            blind=blind,
        )
    )


def _add_written(moments: list[Moment], mean: float, position: Position, sheet: Sheet) -> None:
    tables = tables_of(position.rules)
    rows = tables.layout.rows(tuple(row.key for row in sheet.open))
    to_come = float(tables.values[tables.layout.cell_of(rows, sheet.upper, sheet.extra_due)])
    expected = sheet.total - sheet.bonus + to_come  # the table counts the bonus, earned or not
    change = expected - (moments[-1].expected if moments else mean)
    moments.append(Moment(position, expected, change, written=sheet))
