"""Rollwise as the score sheet for dice that are thrown by hand."""

from dataclasses import replace

from rollwise.host.errors import WrongSeatError
from rollwise.host.host import Host
from rollwise.host.tables.kinds import Origin, Throws
from rollwise.host.tables.seating import check_seat
from rollwise.host.tables.setup import Setup
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.view import View
from rollwise.language.messages import say
from rollwise.rules.errors import IllegalMoveError, UnreadableError
from rollwise.rules.events import Corrected, Event
from rollwise.rules.notation.categories import read_category
from rollwise.rules.notation.dice import read_roll
from rollwise.rules.referee import apart


def with_real_dice(setup: Setup) -> Setup:
    if any(seat.bot for seat in setup.seats):
        raise UnreadableError(say("A computer cannot throw real dice."))
    return replace(setup, origin=Origin.REAL, throws=Throws.BY_HAND)


def correct_turn(
    host: Host,
    who: Visitor,
    id: str,
    version: int,
    seat: int,
    round: int,
    rolls: list[str],
    category: str | None = None,
    points: int | None = None,
    extra: int = 0,
) -> View:
    """Enter a turn again: its `rolls`, or with none its `points`. If another turn has that
    category, the two trade."""

    def decide(table: Table) -> Event:
        setup = table.at(version).setup
        if not table.setup.real:
            raise IllegalMoveError(say("Only what was entered from real dice can be corrected."))
        check_seat(seat, len(setup.seats))
        if seat not in who.seats(setup):
            raise WrongSeatError(
                say("Only {name} can correct that.", name=setup.seats[seat].shown_name)
            )
        key = None if category is None else read_category(category, setup.rules).key
        written = (
            (points, extra)
            if points is None or key is None
            else apart(setup.rules, key, points, extra)
        )
        return Corrected(
            seat, round, tuple(read_roll(each, setup.rules) for each in rolls), key, *written
        )

    return host.commit(who, id, decide)
