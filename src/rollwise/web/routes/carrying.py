"""An operation's route: from a request to its arguments, and from its answer to a response.

These are Starlette's plain routes. FastAPI's would read arguments in a second way, and take half a
second to build.
"""

import json
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from rollwise.host.calling import Operation
from rollwise.rules.errors import UnreadableError
from rollwise.web.guard import Caller
from rollwise.web.refusals import NOT_JSON

Carry = Callable[[Operation, Caller, dict[str, Any]], Awaitable[Any]]


class FileResponse(Response):
    media_type = "application/octet-stream"


@cache
def encoder(kind: Any) -> Callable[[Any], bytes]:
    return TypeAdapter(kind).dump_json


def add_route(app: FastAPI, operation: Operation, carry: Carry) -> None:
    async def endpoint(request: Request) -> Response:
        arguments = operation.arguments(
            _address(operation, request), await _body(operation, request)
        )
        return _response(operation, await carry(operation, request.scope["caller"], arguments))

    app.add_route(f"/api{operation.path}", endpoint, [operation.method], operation.name)


def _address(operation: Operation, request: Request) -> dict[str, str]:
    query = {} if operation.method == "POST" else dict(request.query_params)
    if operation.method == "GET":  # to which a link or a cache may add names of its own
        query = {name: query[name] for name in operation.in_address if name in query}
    return query | request.path_params


async def _body(operation: Operation, request: Request) -> dict[str, object]:
    if not operation.in_body:
        return {}
    try:
        content = await request.body()
        if operation.upload:
            return {"content": content}
        kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
        is_json = kind.startswith("application/") and kind.endswith(("/json", "+json"))
        body = (json.loads(content) if is_json else content) if content else None
    except json.JSONDecodeError:
        raise UnreadableError(NOT_JSON) from None
    except (ValueError, RecursionError, ClientDisconnect):  # it is not even text
        raise HTTPException(400) from None
    if body is None and all(each.default is not each.empty for each in operation.in_body.values()):
        return {}
    if not isinstance(body, dict):
        raise UnreadableError("Send a JSON object, with Content-Type: application/json.")
    return body


def _response(operation: Operation, answer: Any) -> Response:
    if operation.answer is None:
        return Response(status_code=operation.status)
    if operation.answer in (str, bytes):
        return (PlainTextResponse if operation.answer is str else FileResponse)(answer)
    headers = {"location": f"/api/games/{answer.id}"} if operation.new_game else None
    content = encoder(operation.answer)(answer)
    return Response(content, operation.status, headers, "application/json")
