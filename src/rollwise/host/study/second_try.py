"""Trying a decision of a reviewed game again. It changes nothing."""

from rollwise.host.host import Host
from rollwise.host.study.puzzles import Verdict, judge
from rollwise.host.tables.best import bests
from rollwise.host.tables.log import record_of
from rollwise.host.tables.visitor import Visitor
from rollwise.host.warmup import PATIENCE, Warmup, Working
from rollwise.language.messages import say
from rollwise.rules.errors import IllegalMoveError, UnreadableError
from rollwise.rules.notation.record import Record


def try_again(
    host: Host, who: Visitor, id: str, seat: int, place: int, move: str | None
) -> Verdict | Working:
    """`place` is one in that seat's moments. What the review calls better is always right."""
    with host.database.reading() as db:
        table = host.load(db, who, id)
        record, (_, to_beat) = record_of(db, table), bests(db, table)
    if not table.position.sealed:
        raise IllegalMoveError(say("Open the game’s review first."))
    asked = record, to_beat, seat, place, move
    return host.solver.ask_with_tables(record.rules, PATIENCE, _verdict, *asked)


def _verdict(
    warmup: Warmup, record: Record, to_beat: int | None, seat: int, place: int, move: str | None
) -> Verdict:
    from rollwise.coach.review import excused, review_for_points

    moments = review_for_points(record)[seat].moments if 0 <= seat < len(record.players) else []
    if not (0 <= place < len(moments) and moments[place].move):
        raise UnreadableError(say("That game has no such decision."))
    moment = excused(moments[place], record, to_beat, hurried=True)
    better = moment.move if moment.gamble else moment.best
    assert better
    return judge(warmup, moment.situation, move, moment.move, [better], moment.for_goal)
