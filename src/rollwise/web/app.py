"""Puts the API, the live streams and the page together."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse, StreamingResponse
from fastapi.staticfiles import StaticFiles

from rollwise.host.host import Host
from rollwise.web.after_api import after_routes
from rollwise.web.api import api_routes
from rollwise.web.guard import Guard
from rollwise.web.live import Live
from rollwise.web.port import identity
from rollwise.web.refusals import explain_refusals

STATIC = Path(__file__).with_name("static")
_SCREENS = "/", "/games/{id}", "/games/{id}/review", "/advisor", "/history", "/practice", "/dice"


def create_app(host: Host, live: Live) -> FastAPI:
    # Some Windows registries call scripts plain text, which browsers will not run as modules.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(title="Rollwise", docs_url=None, redoc_url=None)
    app.add_middleware(Guard)
    explain_refusals(app)
    app.include_router(api_routes(host))
    app.include_router(after_routes(host))
    who_we_are = identity(host.database.path)

    @app.get("/api/health", include_in_schema=False)
    async def health() -> dict[str, str]:
        return who_we_are

    @app.get("/api/games/{id}/live", include_in_schema=False)
    async def watch_game(id: str) -> StreamingResponse:
        return StreamingResponse(live.versions(id), media_type="text/event-stream")

    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    for path in _SCREENS:
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC))
    return app
