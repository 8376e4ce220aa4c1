"""Changes to the seats of a game in play on one device: a latecomer, and a name put right."""

from dataclasses import replace

from sqlalchemy import Connection

from rollwise.host.host import Host
from rollwise.host.play.new_game import FOR_ONE_PERSON
from rollwise.host.play.real_dice import with_real_dice
from rollwise.host.tables.seating import (
    Entrant,
    as_known,
    check_seat,
    follow_name,
    name_entrants,
    remember_seating,
    renamed,
    seat_all,
)
from rollwise.host.tables.setup import Seat, Setup
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import Visitor
from rollwise.host.views.view import View
from rollwise.language.messages import say
from rollwise.rules.errors import IllegalMoveError
from rollwise.store import people


def seat_latecomer(host: Host, who: Visitor, id: str, player: Entrant) -> View:
    """They take the last seat, and play their missed turns first."""

    def seat(db: Connection, table: Table) -> Setup:
        setup = _on_one_device(table, who)
        if setup.challenge:
            raise IllegalMoveError(FOR_ONE_PERSON)
        seated = map(Entrant.in_seat, setup.seats)
        late = name_entrants(setup.rules, [*seated, *as_known(db, [player], who.account)])[-1]
        setup = replace(
            setup, seats=(*setup.seats, *seat_all(db, setup.rules, [late], who.account))
        )
        remember_seating(db, setup)
        return with_real_dice(setup) if table.setup.real else setup

    return host.reseat(who, id, seat)


def rename_seat(host: Host, who: Visitor, id: str, seat: int, name: str) -> View:
    """This game becomes that player's. A name that had no other game is forgotten."""

    def rename(db: Connection, table: Table) -> Setup:
        setup = _on_one_device(table, who)
        if setup.match:
            raise IllegalMoveError(
                say("A game in a match stays its player’s. Players can be renamed under History.")
            )
        old = setup.seats[check_seat(seat, len(setup.seats))]
        entrants = list(map(Entrant.in_seat, setup.seats))
        entrants[seat] = (
            entrants[seat]
            if name == old.shown_name
            else as_known(db, [Entrant(name, old.bot)], who.account)[0]
        )
        entrant = name_entrants(setup.rules, entrants)[seat]
        only_here = _known_only_here(db, old)
        if only_here and people.find_player(db, str(entrant.name), who.account) in (
            None,
            only_here,
        ):
            people.start_anew(db, only_here, str(entrant.name))  # the first player stays the first
        elif setup.day:
            raise IllegalMoveError(
                say(
                    "A try at Today’s dice stays its player’s. Players can be renamed under "
                    "History."
                )
            )
        (new,) = seat_all(db, setup.rules, [entrant], who.account)
        new = renamed(db, setup, old, new, host.scheduler.now())
        if only_here:
            people.dissolve(db, only_here, new.player_id)
            follow_name(db, who.account, old.name, new.name)
        setup = setup.with_seat(seat, new)
        remember_seating(db, setup)
        return setup

    return host.reseat(who, id, rename)


def _on_one_device(table: Table, who: Visitor) -> Setup:
    who.check_sight(table.setup)
    who.check_creator(table.setup)
    if table.setup.sharing:
        raise IllegalMoveError(say("The seats of a shared table are set in its lobby."))
    if table.position.finished:
        raise IllegalMoveError(say("The game is over. Players can be renamed under History."))
    return table.setup


def _known_only_here(db: Connection, seat: Seat) -> int | None:
    """Its player, if they have done nothing else under a name of their own."""
    player = seat.player_id
    if not player or people.games_played(db, player) > 1:
        return None
    return player if seat.stock or not people.lessons_of(db, player) else None
