"""The seats of a shared table: laying them, arranging them and handing one on."""

from collections import Counter
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from rollwise.host.errors import ConflictError
from rollwise.host.host import Host
from rollwise.host.sharing.invitations import member_with, shared
from rollwise.host.tables.kinds import Sharing
from rollwise.host.tables.seating import Entrant, check_name, check_seat, first_seat, name_entrants
from rollwise.host.tables.setup import Member, Seat, Setup
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.view import View
from rollwise.language.messages import say
from rollwise.rules.errors import IllegalMoveError, UnreadableError
from rollwise.store import devices, games, people


@dataclass(frozen=True)
class Place:
    """A seat that stays, or a new one: a computer, or a name on a device at the table."""

    seat: int | None = None
    name: str | None = None
    bot: str | None = None
    device: int | None = None  # the creator's, if not given


@dataclass(frozen=True)
class Taker:
    device: int
    label: str  # which no other has


def arrange_seats(
    host: Host,
    who: Visitor,
    id: str,
    version: int,
    seats: list[Place],
    starter: int | str = 0,
    hints: bool = False,
    start: bool = False,
) -> View:
    """Until the first roll, the creator may set it all again. Whoever loses a seat watches."""
    who.check_creator(host.table(who, id).setup)
    places = seats

    def rearrange(db: Connection, table: Table) -> Setup:
        setup = _with_creator(table, who)
        if table.version != version:
            raise ConflictError
        if table.step:
            raise IllegalMoveError(say("The game has begun, so the seats stay as they are."))
        for place in places:
            if place.seat is not None:
                check_seat(place.seat, len(setup.seats))
        kept = [None if place.seat is None else setup.seats[place.seat] for place in places]
        entrants = [
            Entrant.in_seat(old) if old else Entrant(new.name, new.bot)
            for old, new in zip(kept, places, strict=True)
        ]
        seats = tuple(
            old or _new_seat(db, setup, entrant, place.device or who.device)
            for old, entrant, place in zip(
                kept, name_entrants(setup.rules, entrants), places, strict=True
            )
        )
        first, sharing = (
            first_seat(starter, len(seats)),
            Sharing.PLAYING if start else Sharing.LOBBY,
        )
        return replace(setup, seats=seats, starter=first, hints=hints, sharing=sharing)

    return host.reseat(who, id, rearrange, drawn=starter == "draw")


def hand_over(
    host: Host, who: Visitor, id: str, seat: int, bot: str | None = None, device: int | None = None
) -> View:
    """The seat keeps its name and its sheet, and can be handed back."""
    who.check_creator(host.table(who, id).setup)
    if (bot is None) == (device is None):
        raise UnreadableError(say("Hand the seat to a computer or to a device."))

    def hand(db: Connection, table: Table) -> Setup:
        setup = _with_creator(table, who)
        if device in devices.of_account(db, who.account):
            setup = _with_creator(replace(table, setup=setup), Visitor(who.account, device))
        check_seat(seat, len(setup.seats))
        old = setup.seats[seat]
        if not table.position.has_turns_left(seat):
            raise IllegalMoveError(say("That seat has no turns left to hand over."))
        if games.has_results(db, id):
            raise IllegalMoveError(
                say("That game has ended, and only its last score is still open.")
            )
        level = name_entrants(setup.rules, [Entrant(old.name, bot)])[0].bot
        taker = None if level else member_with(setup, device)
        new = replace(old, bot=level, device=taker.device if taker else None)
        if old.is_persons:
            is_theirs = taker is not None and taker.account == setup.holder_of(old)
            new = _noting_turns(new, old, len(table.position.sheets[seat].filled), setup, is_theirs)
        return setup.with_seat(seat, new)

    return host.reseat(who, id, hand)


def _noting_turns(new: Seat, old: Seat, turns: int, setup: Setup, is_theirs: bool) -> Seat:
    """A game is no measure of its player if someone else finishes it, or plays most of it."""
    new = replace(new, lent_turns=old.turns_by_others(turns))
    if not is_theirs:
        return replace(new, lent_at=turns, own_device=old.home_device, stood_in=True)
    is_most = 2 * new.lent_turns > len(setup.rules.categories)
    return replace(new, lent_at=None, own_device=None, stood_in=is_most)


def seat_takers(host: Host, who: Visitor, id: str) -> list[Taker]:
    """The devices that a seat can be handed to: those at the table, and the creator's own."""
    setup = shared(host.table(who, id)).setup
    who.check_creator(setup)
    with host.database.reading() as db:
        own = devices.of_account(db, who.account)
    here, other = say("This device"), say("Your other device")
    labels = {each: here if each == who.device else other for each in own}
    for member in setup.company:
        labels.setdefault(member.device, say("{name}’s device", name=member.name))
    counts, takers = Counter[str](), []
    for device, label in labels.items():
        counts[label] += 1
        # Translators: tells apart two devices of one name, as in "Your other device (2)".
        numbered = say("{device} ({number})", device=label, number=counts[label])
        takers.append(Taker(device, label if counts[label] == 1 else numbered))
    return takers


def _new_seat(db: Connection, setup: Setup, entrant: Entrant, device: int | None) -> Seat:
    if entrant.bot:
        return Seat(str(entrant.name), None, entrant.bot, stock=entrant.stock)
    name, member = check_name(str(entrant.name)), member_with(setup, device)
    # The creator cannot add a player to someone else's account, so that seat has only a name.
    is_theirs = member.account == setup.account or name == member.name
    player = people.player_known_as(db, name, member.account) if is_theirs else None
    return Seat(name, player, None, member.device)


def _with_creator(table: Table, who: Visitor) -> Setup:
    """The creator may be on another of their devices than the one that laid the table."""
    setup = shared(table).setup
    if not who.device or any(member.device == who.device for member in setup.company):
        return setup
    name = next((m.name for m in setup.company if m.account == who.account), "")
    return replace(setup, company=(*setup.company, Member(who.device, who.account, name)))
