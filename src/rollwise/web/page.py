"""Puts the page together from the files in page/, and serves it."""

import mimetypes
import re
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.routing import Route, request_response

from rollwise.language.catalogues import languages

PAGE = Path(__file__).parents[1] / "page"

_SCREENS = (
    *("/", "/more", "/learn", "/practice", "/advisor", "/history", "/dice", "/files"),
    *("/lessons", "/lesson", "/card"),
    *("/games/{id}", "/games/{id}/review", "/real-dice", "/sheet/{game}"),
    *("/join/{token}", "/pair/{token}", "/old-link", "/devices"),
)


def index_html(files: str) -> str:
    """`files` leads from the page's address to the folder of its files."""
    index = (PAGE / "index.html").read_text("utf-8").replace('="./', f'="{files}')
    index = index.replace("<html ", f'<html data-languages="{" ".join(languages())}" ')
    return re.sub(r"<!-- include (\S+) -->", lambda m: (PAGE / m[1]).read_text("utf-8"), index)


def page_for(request: Request, status: int = 200) -> HTMLResponse:
    """Its links are relative, so it works wherever a proxy puts it."""
    return HTMLResponse(index_html("../" * request.url.path[1:].count("/") + "static/"), status)


def _catalogue(request: Request) -> Response:
    from rollwise.language.page_part import page_part  # late, as English has no need of Babel

    if (code := request.path_params["code"]) not in languages()[1:]:
        raise HTTPException(404)
    return Response(page_part(code), media_type="application/json")


def add_page(app: FastAPI) -> None:
    # Some Windows registries call scripts plain text, which browsers will not run as modules.
    mimetypes.add_type("text/javascript", ".js")
    page = GZipMiddleware(request_response(page_for), compresslevel=5)
    app.router.routes += [Route(path, page, methods=["GET", "HEAD"]) for path in _SCREENS]
    app.add_route("/static/languages/{code}.json", _catalogue, include_in_schema=False)
    app.mount("/static", GZipMiddleware(StaticFiles(directory=PAGE), compresslevel=5))
