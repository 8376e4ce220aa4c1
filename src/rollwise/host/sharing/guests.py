"""Making room among the guests: by themselves when they never finish a game, and by the owner."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import product

from sqlalchemy import Connection

from rollwise.host.errors import NoSuchGameError
from rollwise.host.host import Host
from rollwise.host.sharing.invitations import member_with
from rollwise.host.sharing.leaving import without
from rollwise.host.tables.setup import Setup
from rollwise.host.tables.table import Table
from rollwise.host.tables.visitor import Visitor
from rollwise.rules.errors import RollwiseError
from rollwise.store import OWNER, devices, games
from rollwise.store import guests as stored

_LISTED = 50
_EXPIRED_AT_ONCE = 200


@dataclass(frozen=True)
class Guest:
    account: int
    name: str
    finished: int  # games
    played_at: float


def guests(host: Host, who: Visitor, name: str = "") -> list[Guest]:
    """Those who played last, of the ones whose name holds that text."""
    who.check_owner()
    with host.database.reading() as db:
        return [
            Guest(*row)
            for row in stored.listed(db, name.encode(errors="replace").decode(), _LISTED)
        ]


def remove_guest(host: Host, who: Visitor, account: int) -> None:
    """With their own games. They can come back, as a new guest."""
    who.check_owner()
    if not OWNER < account < 2**62:
        return
    with host.database.reading() as db:
        shared, theirs = games.shared_unfinished(db, account), devices.of_account(db, account)
    for id, device in product(shared, theirs):
        with suppress(RollwiseError):  # where they have a seat in play, or it is their own table
            host.reseat(who, id, partial(_without, device))
    with host.database.writing() as db:
        _remove(host, db, [account])
    for id in shared:
        try:
            host.publish(id, host.scene(id))
        except NoSuchGameError:
            host.publish(id, None)


def _without(device: int, _: Connection, table: Table) -> Setup:
    return without(table.setup, member_with(table.setup, device))


def expire_guests(host: Host, db: Connection, idle_seconds: float) -> None:
    before = host.scheduler.now() - idle_seconds
    _remove(host, db, stored.never_finished(db, before, _EXPIRED_AT_ONCE))


def _remove(host: Host, db: Connection, accounts: list[int]) -> None:
    if not accounts:
        return
    stored.remove(db, accounts)
    for token, visitor in list(host.signed_in.items()):
        if visitor.account in accounts:
            del host.signed_in[token]
