"""Every refusal is a status and `{"error": "a sentence"}`."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from rollwise.host.errors import NoSuchGameError, StorageError, status_of
from rollwise.host.operations import OPERATIONS
from rollwise.language.messages import phrase, say
from rollwise.rules.errors import RollwiseError
from rollwise.web.page import page_for

MAX_BODY = 64 * 1024
NOT_JSON = "The request's body is not valid JSON."

_UPLOADS = {f"/api{each.path}": each.upload for each in OPERATIONS.values() if each.upload}
_SENTENCES: dict[int, object] = {
    400: NOT_JSON,
    404: phrase("There is nothing at this address."),
    405: "This address does not take that method.",
}


class Refusal(BaseModel):
    error: str


REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal}}  # for the schema


def body_limit(path: str, is_owner: bool) -> tuple[int, object]:
    """The most bytes that a request may send, and the sentence for one that sends more."""
    if is_owner and path in _UPLOADS:
        return _UPLOADS[path]
    return MAX_BODY, phrase("The request is over the limit of {size} kB.", size=MAX_BODY // 1024)


def refusal(
    status: int, sentence: object, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    return JSONResponse({"error": str(sentence)}, status, headers)


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(RollwiseError)
    async def refused(request: Request, error: RollwiseError) -> JSONResponse:
        status = status_of(error)
        if isinstance(error, StorageError) and not request.scope["caller"].who.is_owner:
            # The whole sentence names a path on the owner's computer.
            return refusal(status, say("Rollwise cannot save or read just now. Tell its owner."))
        if isinstance(error, NoSuchGameError) and request.scope["caller"].is_signed_out:
            return refusal(
                status, say("This device has been signed out. Ask the owner for a new link.")
            )
        return refusal(status, str(error))

    @app.exception_handler(HTTPException)
    async def unroutable(request: Request, error: HTTPException) -> Response:
        is_mistyped = error.status_code == 404 and not request.url.path.startswith("/api/")
        if is_mistyped and "text/html" in request.headers.get("accept", ""):
            return page_for(request, 404)
        sentences = {
            **_SENTENCES,
            413: body_limit(request.url.path, request.scope["caller"].who.is_owner)[1],
        }
        sentence = sentences.get(error.status_code, f"{error.detail}.")
        return refusal(error.status_code, sentence, error.headers)
