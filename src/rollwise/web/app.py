"""Puts the API, the live streams and the page together."""

from contextlib import nullcontext
from functools import cache, partial

from fastapi import FastAPI, Request
from fastapi.responses import StreamingResponse

from rollwise.folders import database_path
from rollwise.host.host import Host
from rollwise.host.operations import OPERATIONS
from rollwise.host.sharing.open_network import set_address, set_reachable
from rollwise.language.catalogues import best_language
from rollwise.language.messages import speaking
from rollwise.web.cookie import Cookie
from rollwise.web.guard import Guard
from rollwise.web.limits import Limits
from rollwise.web.live import Live
from rollwise.web.network import Network
from rollwise.web.page import add_page
from rollwise.web.port import identity
from rollwise.web.refusals import REFUSALS, explain_refusals
from rollwise.web.routes.devices import FOR_DEVICES, add_devices
from rollwise.web.routes.operations import add_operations
from rollwise.web.routes.schema import schema_of


class _Events(StreamingResponse):
    media_type = "text/event-stream"


def create_app(host: Host, live: Live, network: Network | None = None) -> FastAPI:
    network, limits = network or Network(), Limits()
    set_reachable(host, lambda: network.is_open)
    set_address(host, lambda: next(iter(network.addresses()), None))
    app = FastAPI(
        title="Rollwise",
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,  # the page calls it by that name
    )
    app.state.host, app.state.limits = host, limits
    schema = partial(schema_of, app, [*OPERATIONS.values(), *FOR_DEVICES])
    app.openapi = cache(schema)  # type: ignore[method-assign]
    app.add_middleware(Guard, Cookie(host, network), network, limits)
    explain_refusals(app)
    add_operations(app, host, limits)
    add_devices(app, host, live, network)
    who_we_are = identity(database_path())

    @app.get("/api/health", responses=REFUSALS)
    async def health() -> dict[str, str | bool]:
        return {**who_we_are, "guarded": network.guarded}

    @app.get("/api/games/{id}/live", responses=REFUSALS, response_class=_Events)
    async def watch_game(id: str, request: Request, language: str = "") -> StreamingResponse:
        """`language` goes before Accept-Language, which a page cannot set on a stream."""
        unbuffered = {"x-accel-buffering": "no"}  # or nginx would hold each move back
        with speaking(best_language([language])) if language else nullcontext():
            return _Events(await live.open(id, request.scope["caller"].who), headers=unbuffered)

    add_page(app)
    return app
