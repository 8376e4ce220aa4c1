"""`rollwise serve`, which is also plain `rollwise`."""

import gc
import os
import sys
import threading
from contextlib import suppress
from typing import Annotated

import typer


def serve(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="Listen here; 0 picks any free port."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
) -> None:
    """Serve the game to this computer, and open it in the browser."""
    gc.disable()  # importing makes no garbage, so looking for it only delays the start
    from rollwise.folders import database_path
    from rollwise.web.port import find_port

    found = find_port(port, database_path())
    if found.listener is None:
        print(f"Rollwise is already running at {found.address}")
        if not no_browser:
            _open_browser(found.address)
        return

    from rollwise.store.database import Database

    database = Database(database_path())
    if not no_browser:
        # The port already queues requests, so the browser can start while the server loads.
        threading.Thread(target=_open_browser, args=[found.address], daemon=True).start()

    from rollwise.host.host import Host
    from rollwise.web.server import Server

    def ready() -> None:
        gc.freeze()
        gc.enable()
        print(f"Rollwise is ready at {found.address}", flush=True)
        print("Every move is saved as you play. Press Ctrl-C to stop.", file=sys.stderr)

    with suppress(KeyboardInterrupt):
        Server(Host(database), ready).run([found.listener])


def _open_browser(address: str) -> None:
    import webbrowser

    # With no screen, `webbrowser` would start a text browser over this terminal.
    has_screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if has_screen or not sys.platform.startswith("linux"):
        with suppress(webbrowser.Error, OSError):
            webbrowser.open(address)
