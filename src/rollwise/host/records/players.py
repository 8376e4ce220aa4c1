"""Renaming, merging and deleting players."""

from sqlalchemy import Connection

from rollwise.host.host import Host
from rollwise.host.views.status import is_you
from rollwise.host.play.seating import mend_seatings
from rollwise.host.sharing.visitor import LOCAL, Visitor
from rollwise.rules.errors import UnreadableError
from rollwise.rules.names import FIRST_PLAYER, read_name
from rollwise.rules.words import quote
from rollwise.store import people


def rename(host: Host, name: str, to: str, who: Visitor = LOCAL) -> None:
    to = read_name(to)
    with host.database.writing() as db:
        player = _find(db, name, who)
        if people.find_player(db, to, who.account) not in (None, player):
            raise UnreadableError(f"There is a player called {quote(to)}. Merge the two instead.")
        if people.has_sat_with_name(db, player, to):
            raise UnreadableError(f"They have shared a table with another {quote(to)}.")
        _call(db, player, to)
        people.rename(db, player, to)
        mend_seatings(db, who.account, name, to)
    host.show_new_names(who.account)


def merge(host: Host, name: str, into: str, who: Visitor = LOCAL) -> None:
    """Every game of the one becomes the other's."""
    with host.database.writing() as db:
        player, other = _find(db, name, who), _find(db, into, who)
        if people.has_sat_with_name(db, player, into):
            raise UnreadableError(
                f"{quote(name)} and {quote(into)} have played each other, so cannot be merged."
            )
        into = people.name_of(db, other)
        _call(db, player, into)
        people.merge(db, player, other)
        mend_seatings(db, who.account, name, into)
    host.show_new_names(who.account)


def delete(host: Host, name: str, who: Visitor = LOCAL) -> None:
    """Games that others played in are kept for them, with this seat made nameless."""
    with host.database.writing() as db:
        people.remove(db, _find(db, name, who))
        mend_seatings(db, who.account, name, None)
        if not people.player_names(db, who.account):
            people.player_called(db, FIRST_PLAYER, who.account)
    host.show_new_names(who.account)


def _call(db: Connection, player: int, name: str) -> None:
    if is_you(name) and people.has_shared_a_table(db, player):
        raise UnreadableError(
            'Friends see this name on their own devices, so it cannot become "You".'
        )
    people.rename_devices(db, player, name)


def _find(db: Connection, name: str, who: Visitor) -> int:
    if (player := people.find_player(db, read_name(name), who.account)) is None:
        raise UnreadableError(f"There is no player called {quote(name)}.")
    return player
