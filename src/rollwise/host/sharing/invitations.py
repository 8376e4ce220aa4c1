"""The devices at a shared table: inviting them, and their joining."""

import base64
import hmac
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from rollwise.host.errors import LimitError, NoSuchLinkError
from rollwise.host.host import Host
from rollwise.host.tables.kinds import Sharing
from rollwise.host.tables.seating import check_name, renamed
from rollwise.host.tables.setup import Member, Seat, Setup
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.view import View
from rollwise.language.messages import say
from rollwise.rules.errors import IllegalMoveError, UnreadableError
from rollwise.rules.names import name_key
from rollwise.rules.words import quote
from rollwise.store import devices, games, people

MAX_COMPANY = 100  # devices at one table
INVITATION_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True)
class Invitation:
    game: str
    players: list[str]
    has_room: bool
    name: str | None  # what this guest was last called
    id: str | None  # set for a device that is at the table already


def invite(host: Host, who: Visitor, id: str, secret: str) -> str:
    """The token of the table's link. It follows from the device's own `secret`, so that it can be
    shown again though only its hash is stored."""
    host.check_reachable()
    setup = shared(host.table(who, id)).setup
    who.check_creator(setup)
    digest = hmac.digest(secret.encode(), setup.series_id.encode(), "sha256")
    token = base64.urlsafe_b64encode(digest[:18]).decode()
    with host.database.writing() as db:
        devices.add_link(db, "join", token, host.scheduler.now(), INVITATION_SECONDS, id)
    return token


def invitation(host: Host, who: Visitor, token: str) -> Invitation:
    with host.database.reading() as db:
        setup = host.games.load(db, _invited_to(host, db, token)).setup
        stocks = people.stocks(db, who.account)
        last_called = people.last_called(db, who.device)
    return Invitation(
        game=setup.rules.title,
        players=[seat.shown_name for seat in setup.seats],
        has_room=_has_room(setup),
        name=last_called or next((name for name, stock in stocks.items() if not stock), None),
        id=setup.id if any(member.device == who.device for member in setup.company) else None,
    )


def join(host: Host, who: Visitor, token: str, name: str) -> View:
    """Takes a seat while the lobby is open, and otherwise watches."""
    host.check_reachable()
    assert who.device
    name = check_name(name)
    member = Member(who.device, who.account, name)
    with host.database.reading() as db:
        game_id = _invited_to(host, db, token)

    def admit(db: Connection, table: Table) -> Setup:
        setup = table.setup
        if any(other.device == who.device for other in setup.company):
            return setup
        if len(setup.company) >= MAX_COMPANY:
            raise LimitError(say("A table takes {limit} devices at most.", limit=MAX_COMPANY))
        own = [
            s for s in setup.seats if (s.account, name_key(s.name)) == (who.account, name_key(name))
        ]
        if (
            own and setup.sharing == Sharing.LOBBY
        ):  # someone has picked up another of their own devices
            moved = (replace(s, device=who.device) if s in own else s for s in setup.seats)
            setup = replace(setup, seats=tuple(moved))
        elif _has_room(setup):
            _check_free(name, setup.seats)
            seat = Seat(name, people.player_called(db, name, who.account), None, who.device)
            setup = replace(setup, seats=(*setup.seats, seat))
        return replace(setup, company=(*setup.company, member))

    return host.reseat(who, game_id, admit)


def change_name(host: Host, who: Visitor, id: str, name: str) -> View:
    """In the lobby, for a name that was mistyped. Any earlier games keep the old one."""
    host.table(who, id)
    name = check_name(name)

    def rename(db: Connection, table: Table) -> Setup:
        setup = shared(table).setup
        if setup.sharing != Sharing.LOBBY:
            raise IllegalMoveError(
                say("The game has started. Players can be renamed under History.")
            )
        member, seats = member_with(setup, who.device), list(setup.seats)
        called = name_key(member.name)
        own = [s for s in seats if s.device == member.device and name_key(s.name) == called]
        _check_free(name, [seat for seat in seats if seat not in own])
        for old in own:
            player = people.player_called(db, name, member.account)
            if old.player_id and people.games_played(db, old.player_id) == 1:
                people.dissolve(db, old.player_id, player)
            new = replace(old, name=name, player_id=player, stock=None)
            seats[seats.index(old)] = renamed(db, setup, old, new, host.scheduler.now())
        company = tuple(replace(m, name=name) if m == member else m for m in setup.company)
        return replace(setup, seats=tuple(seats), company=company)

    return host.reseat(who, id, rename)


def member_with(setup: Setup, device: int | None) -> Member:
    for member in setup.company:
        if member.device == device:
            return member
    raise UnreadableError(say("That device is not at this table. It can join by the table's link."))


def _invited_to(host: Host, db: Connection, token: str) -> str:
    """A link goes on to the table's rematches."""
    link = devices.find_link(db, "join", token, host.scheduler.now())
    if link is None:
        raise NoSuchLinkError(
            say("That link does not lead to a table any more. Ask for a new one.")
        )
    return games.with_rematches(db, link.game_id)[-1]


def _has_room(setup: Setup) -> bool:
    return setup.sharing == Sharing.LOBBY and len(setup.seats) < setup.rules.max_players


def shared(table: Table) -> Table:
    if not table.setup.sharing:
        raise IllegalMoveError(
            say("This game is played on one device. Invite friends to a new one.")
        )
    return table


def _check_free(name: str, seats: Sequence[Seat]) -> None:
    if name_key(name) in (name_key(seat.name) for seat in seats):
        raise UnreadableError(
            say("There is a {name} here already. Add an initial.", name=quote(name))
        )
