"""Going away from a shared table, and giving up a seat in its rematch."""

from dataclasses import replace

from sqlalchemy import Connection

from rollwise.host.errors import WrongSeatError
from rollwise.host.host import Host
from rollwise.host.sharing.invitations import member_with
from rollwise.host.tables.kinds import Sharing
from rollwise.host.tables.seating import check_seat
from rollwise.host.tables.setup import Member, Seat, Setup
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import Visitor
from rollwise.language.messages import say
from rollwise.rules.errors import IllegalMoveError
from rollwise.store import games, preferences


def part(host: Host, who: Visitor, id: str, device: int) -> None:
    """A device leaves the table and its rematches, or their creator sends it away."""
    seen, is_own = host.table(who, id), device == who.device
    if not is_own:
        who.check_creator(seen.setup)
    member = member_with(seen.setup, device)
    _check_guest(seen.setup, member)

    def gone_from(table: Table) -> Setup:
        going = [member for member in table.setup.company if member.device == device]
        if going and is_own and table.position.finished:  # their result stays theirs
            return replace(table.setup, company=_others(table.setup, going[0]))
        return without(table.setup, going[0]) if going else table.setup

    def leave(db: Connection, table: Table) -> Setup:
        # With the change itself, as the device asks why as soon as it hears of that.
        preferences.remember(db, member.account, "sent-away", not is_own and seen.setup.series_id)
        return gone_from(table)

    with host.database.reading() as db:
        tables = games.with_rematches(db, id)
        last = host.games.load(db, tables[-1])
    if len(tables) > 1:
        gone_from(seen)  # so that a refusal here changes no rematch
    seats = who.home_seats(last.setup) * is_own
    for seat in reversed(seats) if all(map(last.may_decline, seats)) else ():
        decline_rematch(host, who, tables[-1], seat)
    for each in reversed(tables):
        host.reseat(who, each, leave)


def decline_rematch(host: Host, who: Visitor, id: str, seat: int) -> None:
    """The game goes on without them, and is not on their record. A guest with no other seat
    leaves the table."""

    def decline(_: Connection, table: Table) -> Setup:
        setup = table.setup
        who.check_sight(setup)
        old = setup.seats[check_seat(seat, len(setup.seats))]
        if seat not in who.home_seats(setup):
            raise WrongSeatError(say("Only {name} can give up that seat.", name=old.shown_name))
        if not table.may_decline(seat):
            raise IllegalMoveError(
                say("A seat can be given up only in a rematch with others, before its first score.")
            )
        before, after = setup.seats[:seat], setup.seats[seat + 1 :]
        if table.step:  # the log goes by seat numbers, so the seat stays, as nobody's
            empty = Seat(old.name, None, device=old.home_device, stock=old.stock)
            setup = replace(setup, seats=(*before, empty, *after))
        else:
            setup = _with_seats(setup, [*before, *after])
        held = {*who.seats(table.setup), *who.home_seats(table.setup)}
        stays = who.account == setup.account or held - {seat, *table.position.left}
        return setup if stays else going(setup)

    def going(setup: Setup) -> Setup:
        return replace(setup, company=tuple(m for m in setup.company if m.device != who.device))

    last = host.table(who, id).setup.rematch_of
    if not host.reseat(who, id, decline, leaving=seat).viewer.at_table and last:
        host.reseat(who, last, lambda _, table: going(table.setup))  # which would lead back to it


def without(setup: Setup, member: Member) -> Setup:
    """In the lobby its seats go too. Later, a seat stays its player's even if it is handed over."""
    _check_guest(setup, member)
    company = _others(setup, member)
    gone = {member.account} - {other.account for other in company}
    kept = [
        seat
        for seat in setup.seats
        if member.device not in (seat.device, seat.own_device) and seat.account not in gone
    ]
    if len(kept) < len(setup.seats) and setup.sharing != Sharing.LOBBY:
        raise IllegalMoveError(
            say("{name} has a seat in this game, and so stays at the table.", name=member.name)
        )
    if not kept:
        raise IllegalMoveError(
            say("{name} has the only seat. Add another one first.", name=member.name)
        )
    return replace(_with_seats(setup, kept), company=company)


def _check_guest(setup: Setup, member: Member) -> None:
    if member.account == setup.account:
        raise IllegalMoveError(say("Whoever set up the table stays at it, but can discard it."))


def _others(setup: Setup, member: Member) -> tuple[Member, ...]:
    return tuple(other for other in setup.company if other != member)


def _with_seats(setup: Setup, kept: list[Seat]) -> Setup:
    first = setup.seats[setup.starter]
    return replace(setup, seats=tuple(kept), starter=kept.index(first) if first in kept else 0)
