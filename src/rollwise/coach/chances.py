"""Everyone's chance of their goal as a game goes on."""

from collections.abc import Iterator
from dataclasses import dataclass

from rollwise.coach.goals import Goal, Target, Win, chances_of_all, prospect_of
from rollwise.coach.prizes import Settled, prize_of
from rollwise.rules.events import Joined, Left, Scored, Undone
from rollwise.rules.notation.record import Record
from rollwise.rules.play import after, current_turn
from rollwise.rules.position import Position
from rollwise.rules.situation import Situation, rival_seats, rivals_in, turn_in


@dataclass(frozen=True)
class Odds:
    chances: list[float]  # by seat
    exact: bool
    settled: Settled | None = None  # for the player whose turn it is


def goal_in(position: Position, target: int | None, best: int | None = None) -> Goal | None:
    """To win where there is company, and else to reach the final score of `target`."""
    if len(position.sheets) > 1:
        return Win(rivals_in(position))
    if target is None:
        return None
    return Target(target - position.sheets[0].total, prize_of(target, best))


def odds_in(position: Position, target: int | None, *, hurried: bool = False) -> Odds | None:
    if position.finished:
        places = position.places
        if len(places) == 1:
            return (
                None if target is None else Odds([float(position.sheets[0].total >= target)], True)
            )
        return Odds([(place == 1) / places.count(1) for place in places], True)
    situation, goal = turn_in(position), goal_in(position, target)
    prospect = goal and prospect_of(situation, goal, hurried=hurried)
    if not prospect:
        return None
    if isinstance(goal, Win):
        seats = [current_turn(position).seat, *rival_seats(position)]
        found = dict(zip(seats, chances_of_all(situation, goal, prospect), strict=True))
    else:
        found = {0: prospect.chance(situation)}
    chances = [min(1.0, max(0.0, found.get(seat, 0))) for seat in range(len(position.sheets))]
    # That the mover cannot win says nothing sure of who will.
    exact = prospect.exact and not (
        prospect.settled == "out of reach" and len(found) > 2 and not _is_last_turn(position)
    )
    return Odds(chances, exact, prospect.settled)


def turn_ends(record: Record) -> list[tuple[Scored | Left | None, Position]]:
    """The opening or the last latecomer's, and the position after each later score and leaving."""
    position = record.opening
    ends: list[tuple[Scored | Left | None, Position]] = [(None, position)]
    for event in record.events:
        position = after(position, event)
        if isinstance(event, Scored | Left):
            ends.append((event, position))
        elif isinstance(event, Joined):
            ends = [(None, position)]
        elif isinstance(event, Undone):
            last = max(
                (at for at, (end, _) in enumerate(ends) if isinstance(end, Scored)), default=0
            )
            ends[last:] = [(left, position) for left, _ in ends[last + bool(last) :]]
    return ends


def questions_in(record: Record) -> Iterator[tuple[Situation, Goal]]:
    """What a review of this game asks of the solver."""
    for _, position in turn_ends(record):
        if not position.finished and (goal := goal_in(position, record.target)):
            yield turn_in(position), goal


def _is_last_turn(position: Position) -> bool:
    playing = filter(position.has_turns_left, range(len(position.sheets)))
    return sum(len(position.sheets[seat].open) for seat in playing) == 1
