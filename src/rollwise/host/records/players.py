"""Renaming, merging and deleting players."""

from contextlib import suppress

from sqlalchemy import Connection

from rollwise.host.errors import DamagedGameError
from rollwise.host.host import Host
from rollwise.host.tables.seating import Entrant, as_known, follow_name, mend_seatings
from rollwise.host.tables.setup import seat_name
from rollwise.host.tables.visitor import Visitor
from rollwise.language.messages import say
from rollwise.rules.errors import UnreadableError
from rollwise.rules.names import FIRST_PLAYER, name_key, read_name, stock_typed
from rollwise.rules.stock_names import YOU
from rollwise.rules.words import quote
from rollwise.store import games, people


def rename_player(host: Host, who: Visitor, name: str, to: str) -> None:
    to = read_name(to)
    with host.database.writing() as db:
        player = _find(db, name, who)
        (known,) = as_known(db, [Entrant(to)], who.account)
        if people.find_player(db, str(known.name), who.account) not in (None, player):
            raise UnreadableError(
                say("There is a player called {name}. Merge the two instead.", name=quote(to))
            )
        if _has_sat_with(db, player, to):
            raise UnreadableError(
                say("They have shared a table with another {name}.", name=quote(to))
            )
        _call(db, player, to)
        people.rename(db, player, to, host.scheduler.now())
        follow_name(db, who.account, name, to)
    show_new_names(host, who)


def merge_player(host: Host, who: Visitor, name: str, to: str) -> None:
    """Every game of the one becomes the other's."""
    with host.database.writing() as db:
        player, other = _find(db, name, who), _find(db, to, who)
        into = people.name_of(db, other)
        if _has_sat_with(db, player, into):
            raise UnreadableError(
                say(
                    "{name} and {other} have played each other, so cannot be merged.",
                    name=quote(name),
                    other=quote(into),
                )
            )
        _call(db, player, into)
        people.merge(db, player, other)
        people.rename(db, other, into, host.scheduler.now())  # so that it stands in every copy
        follow_name(db, who.account, name, into)
    show_new_names(host, who)


def delete_player(host: Host, who: Visitor, name: str) -> None:
    """Games that others played in are kept for them, with this seat made nameless."""
    with host.database.writing() as db:
        people.remove(db, _find(db, name, who))
        mend_seatings(db, who.account, name, None)
        if not people.player_names(db, who.account):
            people.player_called(db, FIRST_PLAYER, who.account)
    show_new_names(host, who)


def show_new_names(host: Host, who: Visitor) -> None:
    with host.database.reading() as db:
        shared = games.shared_unfinished(db, who.account)
    for game_id in shared:
        with suppress(DamagedGameError):
            host.show_again(game_id)


def _has_sat_with(db: Connection, player: int, name: str) -> bool:
    return name_key(name) in (name_key(seat_name(*row)) for row in people.tablemates(db, player))


def _call(db: Connection, player: int, name: str) -> None:
    if stock_typed(name) and people.has_shared_a_table(db, player):
        raise UnreadableError(
            say(
                'Friends see this name on their own devices, so it cannot become "{name}".',
                name=YOU.shown,
            )
        )
    people.rename_devices(db, player, name)


def _find(db: Connection, name: str, who: Visitor) -> int:
    if (player := people.find_player(db, read_name(name), who.account)) is None:
        raise UnreadableError(say("There is no player called {name}.", name=quote(name)))
    return player
