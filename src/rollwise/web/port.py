"""Finds a port to listen on, or the Rollwise that is already listening."""

import errno
import hashlib
import http.client
import json
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from rollwise.language.messages import say
from rollwise.rules.errors import RollwiseError

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 6613

_PORTS_TRIED = 10
_ANSWER_SECONDS = 3  # long enough for a Rollwise that has its port but is still starting
# The system accepts for a listener at once, however busy that is. Windows takes 2 s to refuse.
_CONNECT_SECONDS = 0.05
_BUSY = "another program is using it"


@dataclass(frozen=True)
class Port:
    number: int
    listener: socket.socket | None  # None when a Rollwise with our games already has the port
    guarded: bool = False  # whether that one needs the owner's link

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.number}/"


def identity(database: Path) -> dict[str, str]:
    """Tells one Rollwise from another that keeps its games elsewhere."""
    return {"app": "rollwise", "home": hashlib.sha256(bytes(database.resolve())).hexdigest()[:16]}


def find_port(wanted: int | None, database: Path, lan: bool = False) -> Port:
    """A port that was asked for is used or refused. The default moves on when it is busy."""
    nearby = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED)
    for number in [*nearby, 0] if wanted is None else [wanted]:
        # macOS and Windows let 127.0.0.1 and 0.0.0.0 share a port, so binding proves nothing.
        if not (number and _is_listening(number)):
            try:
                listener = listen_on(number, lan)
                return Port(listener.getsockname()[1], listener)
            except OSError as error:
                cause = _cause(error)
                if error.errno != errno.EADDRINUSE:
                    continue
        health, cause = _health(number), _BUSY
        if identity(database).items() <= health.items():
            return Port(number, None, bool(health.get("guarded")))
    raise RollwiseError(f"Port {number} cannot be used: {cause}. Choose another with --port.")


def listen_on(number: int, lan: bool) -> socket.socket:
    listener = socket.create_server(("" if lan else LOOPBACK, number))
    # Connections inherit this. Without it, each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_again(number: int, lan: bool, close_old: Callable[[], None]) -> socket.socket:
    """Move our port between this computer alone and every address. The old listener is closed
    even if that fails."""
    try:
        # Where both can be bound at once, a second Rollwise must never find the port silent.
        with suppress(OSError):
            return listen_on(number, lan)
    finally:
        close_old()
    try:
        return listen_on(number, lan)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            why = say("Port {number} cannot be opened: another program is using it.", number=number)
        else:
            # Translators: {cause} is the operating system's own message.
            why = say(
                "Port {number} cannot be opened: {cause}.", number=number, cause=_cause(error)
            )
        raise RollwiseError(why) from None


def _cause(error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return _BUSY
    # `os.strerror` does not know the numbers of Windows' socket errors.
    return (error.strerror or str(error)).partition(" (while")[0].rstrip(".")


def _is_listening(number: int) -> bool:
    try:
        socket.create_connection((LOOPBACK, number), _CONNECT_SECONDS).close()
    except OSError:
        return False
    return True


def _health(number: int) -> dict[str, object]:
    connection = http.client.HTTPConnection(LOOPBACK, number, timeout=_ANSWER_SECONDS)
    try:
        connection.request("GET", "/api/health")
        return dict(json.loads(connection.getresponse().read(1024)))
    except (OSError, ValueError, TypeError, http.client.HTTPException):
        return {}
    finally:
        connection.close()
