"""Runs the app under uvicorn."""

import socket
from collections.abc import Callable

import uvicorn

from rollwise.host.host import Host
from rollwise.web.app import create_app
from rollwise.web.live import Live


class Server(uvicorn.Server):
    def __init__(self, host: Host, on_ready: Callable[[], None]) -> None:
        self._host = host
        self._live = Live(host)
        self._on_ready = on_ready
        config = uvicorn.Config(
            create_app(host, self._live),
            log_level="warning",
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._live.close()
        await super().shutdown(sockets)
        # Here, as uvicorn goes on to raise the signal again. Closing leaves one whole file.
        self._host.close()
