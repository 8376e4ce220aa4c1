"""Trying a decision of a reviewed game again. It changes nothing."""

from typing import TYPE_CHECKING

from rollwise.host.host import Host
from rollwise.host.study.puzzles import Verdict, verdict_on
from rollwise.host.tables.best import bests
from rollwise.host.tables.log import record_of
from rollwise.host.tables.visitor import Visitor
from rollwise.host.warmup import PATIENCE, Warmup, Working
from rollwise.language.messages import say
from rollwise.rules.errors import IllegalMoveError, UnreadableError
from rollwise.rules.notation.record import Record

if TYPE_CHECKING:
    from rollwise.coach.review import Moment


def try_again(
    host: Host, who: Visitor, id: str, seat: int, place: int, move: str | None
) -> Verdict | Working:
    """`place` is one in that seat's moments. What the review calls better is always right."""
    with host.database.reading() as db:
        table = host.load(db, who, id)
        record, (_, to_beat) = record_of(db, table), bests(db, table)
    if not table.position.sealed:
        raise IllegalMoveError(say("Open the game’s review first."))
    found = host.solver.ask_with_tables(
        record.rules, PATIENCE, _decision, record, to_beat, seat, place
    )
    if isinstance(found, Working):
        return found
    better = found.move if found.gamble else found.best
    return verdict_on(
        host, found.situation, move, found.move, [better] if better else [], found.for_goal
    )


def _decision(_: Warmup, record: Record, to_beat: int | None, seat: int, place: int) -> "Moment":
    from rollwise.coach.review import excused, review_for_points

    moments = review_for_points(record)[seat].moments if 0 <= seat < len(record.players) else []
    if not (0 <= place < len(moments) and moments[place].move):
        raise UnreadableError(say("That game has no such decision."))
    return excused(moments[place], record, to_beat, hurried=True)
