"""Puts the API, the live streams and the page together."""

import asyncio
import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, StreamingResponse
from fastapi.staticfiles import StaticFiles

from rollwise.host.sharing.sign_in import Doors
from rollwise.host.host import Host
from rollwise.web.after_api import after_routes
from rollwise.web.api import api_routes
from rollwise.web.callers import Who
from rollwise.web.company_api import company_routes, device_routes
from rollwise.web.guard import Guard
from rollwise.web.limits import THINKERS_AT_ONCE, Limits
from rollwise.web.live import Live
from rollwise.web.network import Network
from rollwise.web.port import identity
from rollwise.web.refusals import explain_refusals

STATIC = Path(__file__).with_name("static")
_SCREENS = (
    *(
        "/",
        "/more",
        "/games/{id}",
        "/games/{id}/review",
        "/advisor",
        "/history",
        "/practice",
        "/dice",
    ),
    *("/join/{token}", "/pair/{token}", "/old-link", "/devices", "/real-dice", "/sheet/{game}"),
)


def create_app(host: Host, live: Live, network: Network | None = None) -> FastAPI:
    # Some Windows registries call scripts plain text, which browsers will not run as modules.
    mimetypes.add_type("text/javascript", ".js")
    app, network = FastAPI(title="Rollwise", docs_url=None, redoc_url=None), network or Network()
    app.state.doors, app.state.limits = doors, limits = Doors(host.database, host.tables), Limits()
    app.state.thinkers = asyncio.Semaphore(THINKERS_AT_ONCE)
    app.add_middleware(Guard, doors, network, limits)
    explain_refusals(app)
    app.include_router(api_routes(host, network))
    app.include_router(company_routes(host, network))
    app.include_router(after_routes(host))
    app.include_router(device_routes(doors, live, network))
    who_we_are = identity(host.database.path)

    @app.get("/api/health")
    async def health() -> dict[str, str | bool]:
        return {**who_we_are, "guarded": network.guarded}

    @app.get("/api/games/{id}/live", include_in_schema=False)
    async def watch_game(id: str, who: Who) -> StreamingResponse:
        unbuffered = {"x-accel-buffering": "no"}  # or nginx would hold each move back
        return StreamingResponse(await live.open(id, who), 200, unbuffered, "text/event-stream")

    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    for path in _SCREENS:
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/static", GZipMiddleware(StaticFiles(directory=STATIC), compresslevel=5))
    return app
