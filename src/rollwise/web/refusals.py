"""Every refusal is a status and `{"error": "a sentence"}`."""

from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from rollwise.host import backups
from rollwise.host.errors import (
    CoachError,
    LimitError,
    NoSuchGameError,
    NoSuchLinkError,
    NotAllowedError,
    WrongSeatError,
)
from rollwise.rules import record_reader
from rollwise.rules.errors import RollwiseError
from rollwise.rules.words import printable
from rollwise.store.errors import ConflictError, DiskFullError, StorageError

MAX_BODY = 64 * 1024

_STATUSES: dict[type[RollwiseError], int] = {  # the first that fits is used
    WrongSeatError: 403,
    NotAllowedError: 403,
    NoSuchGameError: 404,
    NoSuchLinkError: 404,
    LimitError: 429,
    ConflictError: 409,
    DiskFullError: 507,
    StorageError: 503,
    CoachError: 503,
    RollwiseError: 422,
}
_SENTENCES = {
    400: "The request's body is not valid JSON.",
    404: "There is nothing at this address.",
    405: "This address does not take that method.",
}


def body_limit(path: str, is_owner: bool) -> tuple[int, str]:
    """The most bytes that a request may send, and the sentence for one that sends more."""
    if path == "/api/import" and is_owner:
        return record_reader.MAX_BYTES, record_reader.TOO_LARGE
    if path == "/api/restore" and is_owner:
        return backups.MAX_BYTES, (
            f"The page takes a backup of up to {backups.MAX_BYTES // 1024**2} MB. For a larger "
            "one, run rollwise restore FILE."
        )
    return MAX_BODY, f"The request is over the limit of {MAX_BODY // 1024} kB."


def refusal(status: int, sentence: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"error": sentence}, status, headers)


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(RollwiseError)
    async def refused(request: Request, error: RollwiseError) -> JSONResponse:
        status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
        if isinstance(error, StorageError) and not request.scope["caller"].who.is_owner:
            # The whole sentence names a path on the owner's computer.
            return refusal(status, "Rollwise cannot save or read just now. Tell its owner.")
        return refusal(status, str(error))

    @app.exception_handler(HTTPException)
    async def unroutable(request: Request, error: HTTPException) -> JSONResponse:
        sentences = {
            **_SENTENCES,
            413: body_limit(request.url.path, request.scope["caller"].who.is_owner)[1],
        }
        sentence = sentences.get(error.status_code, f"{error.detail}.")
        return refusal(error.status_code, sentence, error.headers)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"][1:]))
        if first["type"] == "json_invalid":
            return refusal(422, _SENTENCES[400])
        if not field:
            return refusal(422, "Send a JSON object, with Content-Type: application/json.")
        return refusal(422, printable(f"Check {field} in the request: {first['msg']}."))
