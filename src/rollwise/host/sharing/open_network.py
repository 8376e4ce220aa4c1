"""Whether other devices can connect, and whether they should again after a restart."""

from collections.abc import Callable

from rollwise.host.host import Host
from rollwise.store import OWNER, preferences


def set_reachable(host: Host, is_reachable: Callable[[], bool]) -> None:
    """A server says how to tell. Without this, no other device can connect."""
    host.is_reachable = is_reachable


def set_address(host: Host, address: Callable[[], str | None]) -> None:
    """For links to matches."""
    host.address = address


def remember_open(host: Host, is_open: bool) -> None:
    with host.database.writing() as db:
        preferences.remember(db, OWNER, "lan", is_open)


def was_left_open(host: Host) -> bool:
    """Whether the network was opened from the page, and not closed since."""
    with host.database.reading() as db:
        return bool(preferences.recall(db, OWNER, "lan"))
