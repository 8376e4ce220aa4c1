"""`rollwise serve`, which is also plain `rollwise`."""

import gc
import os
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from rollwise.cli.shared import open_host
from rollwise.rules.errors import RollwiseError

if TYPE_CHECKING:
    from rollwise.host.host import Host
    from rollwise.web.network import Network
    from rollwise.web.port import Port


def serve(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="Listen here; 0 picks any free port."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let devices on your network join.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a reverse proxy in front.")
    ] = None,
) -> None:
    """Serve the game, and open it in the browser."""
    gc.disable()  # importing makes no garbage, so looking for it only delays the start
    from rollwise.folders import database_path
    from rollwise.web.network import Network, read_public_url
    from rollwise.web.port import find_port, listen_again

    public_url = None if public_url is None else read_public_url(public_url)
    found = find_port(port, database_path(), lan)
    if found.listener is None:
        return _point_at(found, lan or bool(public_url), no_browser)

    from rollwise.host.sharing.open_network import was_left_open
    from rollwise.services import opening

    host, listener = opening.open_host(keeps_time=True), found.listener
    is_reopened = not (lan or public_url) and was_left_open(host)
    if is_reopened:
        listener, lan = listen_again(found.number, True, listener.close), True
    network = Network(found.number, lan, public_url, guarded=lan or bool(public_url))
    way_in = _owner_path(host) if network.guarded else ""
    if not no_browser:
        # The port already queues requests, so the browser can start while the server loads.
        threading.Thread(target=_open_browser, args=[found.address + way_in], daemon=True).start()

    from rollwise.web.server import Server

    def ready() -> None:
        gc.freeze()
        gc.set_threshold(20_000, 20, 50)  # a full collection would pause every open table
        gc.enable()
        print(f"Rollwise is ready at {found.address}{way_in}", flush=True)
        if is_reopened:
            print(
                "It is open to your network, as you left it. Close it under More, Devices.",
                flush=True,
            )
        if network.guarded:
            _explain_links(network, way_in)
        print("Every move is saved as you play. Press Ctrl-C to stop.", file=sys.stderr)

    _allow_many_streams()
    with suppress(KeyboardInterrupt):
        Server(host, network, ready).run([listener])
    return None


def _point_at(found: "Port", wanted_open: bool, no_browser: bool) -> None:
    address = found.address
    if found.guarded:
        with open_host() as host:
            address += _owner_path(host)
    elif wanted_open:
        raise RollwiseError(
            f"Rollwise is already running at {address}, for this computer alone. Stop it first, "
            "or choose Invite friends there."
        )
    print(f"Rollwise is already running at {address}")
    if not no_browser:
        _open_browser(address)


def _owner_path(host: "Host") -> str:
    from rollwise.host.sharing.sign_in import new_owner_link
    from rollwise.host.tables.visitor import LOCAL

    return f"owner/{new_owner_link(host, LOCAL)}"


def _explain_links(network: "Network", way_in: str) -> None:
    if network.public_url:
        print(f"Through the proxy, that is {network.public_url}/{way_in}")
    print(
        "For a day, that link makes any browser the owner's, so keep it to yourself.",
        file=sys.stderr,
    )
    for address in network.addresses():
        print(f"Guests can play at {address}/", flush=True)
    if not network.addresses():
        print("This computer is on no network, so no guest can reach it yet.", file=sys.stderr)


def _allow_many_streams() -> None:
    """Each open table is a connection, and many systems start a process with room for 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_000 if most == resource.RLIM_INFINITY else min(most, 10_000)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _open_browser(address: str) -> None:
    import webbrowser

    # With no screen, `webbrowser` would start a text browser over this terminal.
    has_screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if has_screen or not sys.platform.startswith("linux"):
        with suppress(webbrowser.Error, OSError):
            webbrowser.open(address)
