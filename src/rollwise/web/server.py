"""Runs the app under uvicorn."""

import socket
from collections.abc import Callable

import uvicorn

from rollwise.host.host import Host
from rollwise.host.play.watching import look_after_games
from rollwise.host.sharing.open_network import remember_open
from rollwise.rules.errors import RollwiseError
from rollwise.web.app import create_app
from rollwise.web.live import Live
from rollwise.web.network import Network
from rollwise.web.port import listen_again, listen_on


class Server(uvicorn.Server):
    def __init__(self, host: Host, network: Network, on_ready: Callable[[], None]) -> None:
        self._host, self._network, self._on_ready = host, network, on_ready
        self._live = Live(host)
        network.listen = self._listen
        config = uvicorn.Config(
            create_app(host, self._live, network),
            log_level="warning",
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=network.public_url is not None,  # uvicorn trusts one on this machine
            timeout_keep_alive=30,  # a turn's wait, so that a move seldom needs a new connection
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        look_after_games(self._host)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._live.hang_up()  # or the streams would keep the server from stopping
        await super().shutdown()
        # Here, as uvicorn goes on to raise the signal again. Closing leaves one whole file.
        self._host.close()

    async def _listen(self, lan: bool) -> None:
        """Move the port between this computer alone and every address. Connections stay."""
        network = self._network
        remember_open(self._host, lan)
        network.guarded = True
        try:
            listener, network.lan = listen_again(network.port, lan, self._stop_listening), lan
        except RollwiseError:
            await super().startup([listen_on(network.port, network.lan)])
            remember_open(self._host, network.lan)
            raise
        await super().startup([listener])

    def _stop_listening(self) -> None:
        for server in self.servers:
            server.close()
