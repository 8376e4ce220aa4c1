"""Puts the API, the live streams and the page together."""

import asyncio
from contextlib import nullcontext
from weakref import WeakValueDictionary

from fastapi import APIRouter, FastAPI
from fastapi.responses import StreamingResponse

from rollwise.folders import database_path
from rollwise.host import operations as ops
from rollwise.host.host import Host
from rollwise.language.catalogues import best_language
from rollwise.language.messages import speaking
from rollwise.web.dependencies import Who
from rollwise.web.guard import Guard
from rollwise.web.limits import THINKERS_AT_ONCE, Limits
from rollwise.web.live import Live
from rollwise.web.network import Network
from rollwise.web.page import add_page
from rollwise.web.port import identity
from rollwise.web.refusals import Refusal, explain_refusals
from rollwise.web.routes.devices import add_devices
from rollwise.web.routes.operations import add_operations


class _Events(StreamingResponse):
    media_type = "text/event-stream"


def create_app(host: Host, live: Live, network: Network | None = None) -> FastAPI:
    network, limits = network or Network(), Limits()
    ops.set_reachable(host, lambda: network.is_open)
    app = FastAPI(
        title="Rollwise",
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,  # the page calls it by that name
    )
    app.state.host, app.state.limits = host, limits
    app.state.thinkers = asyncio.Semaphore(THINKERS_AT_ONCE)
    app.state.own_turns = WeakValueDictionary[object, asyncio.Lock]()
    app.add_middleware(Guard, host, network, limits)
    explain_refusals(app)
    api = APIRouter(prefix="/api", responses={"4XX": {"model": Refusal}})
    add_operations(api, host, limits)
    add_devices(app, api, host, live, network)
    who_we_are = identity(database_path())

    @api.get("/health")
    async def health() -> dict[str, str | bool]:
        return {**who_we_are, "guarded": network.guarded}

    @api.get("/games/{id}/live", response_class=_Events)
    async def watch_game(id: str, who: Who, language: str = "") -> StreamingResponse:
        """`language` goes before Accept-Language, which a page cannot set on a stream."""
        unbuffered = {"x-accel-buffering": "no"}  # or nginx would hold each move back
        with speaking(best_language([language])) if language else nullcontext():
            return _Events(await live.open(id, who), headers=unbuffered)

    app.include_router(api)
    add_page(app)
    return app
