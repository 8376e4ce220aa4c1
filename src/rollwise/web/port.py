"""Finds a port to listen on, or the Rollwise that is already listening."""

import errno
import hashlib
import http.client
import json
import os
import socket
from dataclasses import dataclass
from pathlib import Path

from rollwise.rules.errors import RollwiseError

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 6613

_PORTS_TRIED = 10
_ANSWER_SECONDS = 3  # long enough for a Rollwise that has its port but is still starting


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
        try:
            listener = listen_on(number, lan)
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            health = _health(number) if busy else {}
            if identity(database).items() <= health.items():
                return Port(number, None, bool(health.get("guarded")))
            cause = "another program is using it" if busy else os.strerror(error.errno or 0)
        else:
            return Port(listener.getsockname()[1], listener)
    raise RollwiseError(f"Port {number} cannot be used: {cause}. Choose another with --port.")


def listen_on(number: int, lan: bool) -> socket.socket:
    listener = socket.create_server(("" if lan else LOOPBACK, number))
    # Connections inherit this. Without it, each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _health(number: int) -> dict[str, object]:
    connection = http.client.HTTPConnection(LOOPBACK, number, timeout=_ANSWER_SECONDS)
    try:
        connection.request("GET", "/api/health")
        return dict(json.loads(connection.getresponse().read(1024)))
    except (OSError, ValueError, TypeError, http.client.HTTPException):
        return {}
    finally:
        connection.close()
