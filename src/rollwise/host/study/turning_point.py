"""How the chances swung through a finished game, and where it turned."""

from dataclasses import dataclass

from rollwise.coach.percent import chance_in_words
from rollwise.coach.prizes import Prize, prize_of
from rollwise.language.figures import sentences
from rollwise.language.messages import say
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
    titles: list[str]  # by seat, for a chart of their chances
    turns: list[Swing]
    turning: int  # a place in `turns`
    turning_point: str  # for the winner
    by_seat: list[str]  # the same, with each player's own chances where those moved


def swings_of(record: Record, to_beat: int | None, *, hurried: bool) -> Swings | None:
    """For a game in company, or a solo game in which a target was chased."""
    from rollwise.coach.chances import odds_in, turn_ends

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
    happened = _happened(record, turns[turning].round, *ends[turning])

    def told_to(seat: int) -> str:
        before, after = (
            chance_in_words(odds[at].chances[seat], odds[at].exact, digits=0)
            for at in (turning - 1, turning)
        )
        if before == after and seat != winner:  # it made no difference to them
            return told_to(winner)
        return sentences(happened, _swung(record, seat, prize, before, after))

    seats = range(len(final))
    titles = [_title(record, seat, prize) for seat in seats]
    told = list(map(told_to, seats))
    return Swings(titles, turns, turning, told[winner], told)


def _round(event: Scored | Left | None, position: Position) -> int:
    return len(position.sheets[event.seat].filled) + isinstance(event, Left) if event else 0


def _happened(record: Record, round: int, event: Scored | Left | None, position: Position) -> str:
    assert event
    slots: dict[str, object] = {"round": round, "name": record.shown_name(event.seat)}
    if isinstance(event, Left):
        if record.is_you(event.seat):
            return say("The turning point came in round {round}, when you left.", **slots)
        return say("The turning point came in round {round}, when {name} left.", **slots)
    row, points = position.sheets[event.seat].filled[-1]
    slots |= {"points": points, "row": row.title}
    if record.is_you(event.seat):
        return say(
            "The turning point came in round {round}, when you scored {points} in {row}.", **slots
        )
    return say(
        "The turning point came in round {round}, when {name} scored {points} in {row}.", **slots
    )


def _swung(record: Record, seat: int, prize: Prize, before: str, after: str) -> str:
    slots = {
        "name": record.shown_name(seat),
        "target": prize.points,
        "before": before,
        "after": after,
    }
    match prize.kind, record.is_you(seat):
        case "win", True:
            # Translators: {before} and {after} are like "54%" or "about 54%".
            return say("Your chance of a win went from {before} to {after}.", **slots)
        case "win", False:
            return say("{name}’s chance of a win went from {before} to {after}.", **slots)
        case "best", True:
            return say("Your chance of a new Best went from {before} to {after}.", **slots)
        case "best", False:
            return say("{name}’s chance of a new Best went from {before} to {after}.", **slots)
        case _, True:
            return say("Your chance of reaching {target} went from {before} to {after}.", **slots)
    return say("{name}’s chance of reaching {target} went from {before} to {after}.", **slots)


def _title(record: Record, seat: int, prize: Prize) -> str:
    slots = {"name": record.shown_name(seat), "target": prize.points}
    match prize.kind, record.is_you(seat):
        case "win", True:
            # Translators: this and the next five head a chart.
            return say("Your chance of a win, by round", **slots)
        case "win", False:
            return say("{name}’s chance of a win, by round", **slots)
        case "best", True:
            return say("Your chance of a new Best, by round", **slots)
        case "best", False:
            return say("{name}’s chance of a new Best, by round", **slots)
        case _, True:
            return say("Your chance of reaching {target}, by round", **slots)
    return say("{name}’s chance of reaching {target}, by round", **slots)
