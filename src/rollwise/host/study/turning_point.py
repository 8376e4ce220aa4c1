"""How the chances swung through a finished game, and where it turned."""

from dataclasses import dataclass

from rollwise.rules.errors import TooLargeError
from rollwise.rules.events import Left, Scored
from rollwise.rules.notation.record import Record
from rollwise.rules.position import Position


@dataclass(frozen=True)
class Swing:
    """The chances once a turn is over. The first is from before the game."""

    round: int
    seat: int | None
    chances: list[float]  # by seat
    exact: bool


@dataclass(frozen=True)
class Swings:
    prize: str
    turns: list[Swing]
    turning: int  # a place in `turns`
    turning_point: str  # for the winner
    by_seat: list[str]  # the same, with each player's own chances where those moved


def swings_of(record: Record, to_beat: int | None, *, hurried: bool) -> Swings | None:
    """For a game in company, or a solo game in which a target was chased."""
    from rollwise.coach.chances import odds_in, prize_of, turn_ends
    from rollwise.coach.percent import chance_in_words

    ends = turn_ends(record)
    try:
        found = [odds_in(position, record.target, hurried=hurried) for _, position in ends]
    except TooLargeError:
        return None
    odds = [each for each in found if each]
    if len(odds) < len(ends):
        return None
    turns = [
        Swing(_round(event, position), event.seat if event else None, each.chances, each.exact)
        for (event, position), each in zip(ends, odds, strict=True)
    ]
    # The turn that did most for whoever won, or most harm to a target that was missed.
    final = odds[-1].chances
    winner = final.index(max(final))
    line, sign = [each.chances[winner] for each in odds], 1 if final[winner] else -1
    turning = max(range(1, len(line)), key=lambda at: sign * (line[at] - line[at - 1]))
    prize = prize_of(record.target, to_beat)
    round, happened = turns[turning].round, _happened(record, *ends[turning])

    def told_to(seat: int) -> str:
        before, after = (
            chance_in_words(odds[at].chances[seat], odds[at].exact, digits=0)
            for at in (turning - 1, turning)
        )
        if before == after and seat != winner:  # it made no difference to them
            return told_to(winner)
        whose = "your" if record.is_you(seat) else f"{record.players[seat]}’s"
        return (
            f"The turning point came in round {round}, when {happened}: {whose} chance of {prize} "
            f"went from {before} to {after}."
        )

    return Swings(prize, turns, turning, told_to(winner), list(map(told_to, range(len(final)))))


def _round(event: Scored | Left | None, position: Position) -> int:
    return len(position.sheets[event.seat].filled) + isinstance(event, Left) if event else 0


def _happened(record: Record, event: Scored | Left | None, position: Position) -> str:
    assert event
    name = "you" if record.is_you(event.seat) else record.players[event.seat]
    if isinstance(event, Left):
        return f"{name} left"
    category, points = position.sheets[event.seat].filled[-1]
    return f"{name} scored {points} in {category.name}"
