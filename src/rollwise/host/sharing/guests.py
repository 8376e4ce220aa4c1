"""Making room among the guests: by themselves when they never finish a game, and by the owner."""

from dataclasses import dataclass

from sqlalchemy import Connection

from rollwise.host.host import Host
from rollwise.host.sharing.visitor import Visitor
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
    with host.database.writing() as db:
        _remove(host, db, [account] * (0 < account < 2**62))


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
    host.games.forget(*accounts)
