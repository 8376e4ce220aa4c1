"""Makes a route from an operation's signature, so that its arguments are written only once.

An argument that the path names comes from the path. The others are the query, or for POST the JSON
body. One that is `bytes` is the whole body.
"""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import is_dataclass
from functools import cache, reduce
from inspect import Parameter
from operator import or_
from types import UnionType
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from pydantic import AfterValidator, BaseModel, ConfigDict, StrictBool, StrictInt, create_model
from starlette.concurrency import run_in_threadpool

from rollwise.host.host import Host
from rollwise.host.tables.visitor import Visitor

_A_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}

Carrier = Callable[[Visitor, dict[str, Any]], Awaitable[Any]]


class Route(NamedTuple):
    address: str  # a method and a path
    operation: Callable[..., Any]
    who: Any  # one of the kinds in dependencies.py
    status: int = 200  # an operation that gives nothing answers 204


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt field must not pass for a missing one


class _Bytes(Response):
    media_type = "application/octet-stream"


def add_route(api: APIRouter, host: Host, route: Route, carry: Carrier | None = None) -> None:
    (method, path), operation = route.address.split(), route.operation
    signature = inspect.signature(operation)
    answer = signature.return_annotation
    own = [p for p in list(signature.parameters.values())[2:] if p.kind != p.KEYWORD_ONLY]
    sent = [p for p in own if method == "POST" and f"{{{p.name}}}" not in path]
    takes_file = [p.annotation for p in sent] == [bytes]

    async def endpoint(
        request: Request, response: Response, who: Visitor, body: Any = (), **arguments: Any
    ) -> Any:
        arguments |= {sent[0].name: await request.body()} if takes_file else dict(body or ())
        if carry:
            return await carry(who, arguments)
        result = await run_in_threadpool(operation, host, who, **arguments)
        if route.status == 201:
            response.headers["location"] = f"/api/games/{result.id}"
        return _Bytes(result) if answer is bytes else result

    wanted = {"request": Request, "response": Response, "who": route.who}
    if sent and not takes_file:
        wanted["body"] = _model(operation.__name__.title().replace("_", "") + "Body", sent)
    needs_body = any(p.default is p.empty for p in sent)
    defaults = {} if needs_body or "body" not in wanted else {"body": wanted["body"]()}
    parameters = [
        *(
            Parameter(
                name,
                Parameter.KEYWORD_ONLY,
                annotation=kind,
                default=defaults.get(name, Parameter.empty),
            )
            for name, kind in wanted.items()
        ),
        *(p.replace(kind=Parameter.KEYWORD_ONLY) for p in own if p not in sent),
    ]
    endpoint.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    api.add_api_route(
        path,
        endpoint,
        methods=[method],
        name=operation.__name__,
        description=inspect.getdoc(operation),
        status_code=204 if answer is None else route.status,
        response_model=None if answer in (str, bytes) else answer,
        response_class={str: PlainTextResponse, bytes: _Bytes}.get(answer, JSONResponse),
        openapi_extra={"requestBody": {"content": _A_FILE, "required": True}} if takes_file else {},
    )


def _model(name: str, parameters: list[Parameter]) -> type[Body]:
    fields: dict[str, Any] = {
        p.name: (_strict(p.annotation), ... if p.default is p.empty else p.default)
        for p in parameters
    }
    return create_model(name, __base__=Body, **fields)


@cache
def _strict(kind: Any) -> Any:
    """So that "7" or true is not taken for a number, at any depth."""
    if is_dataclass(kind) and isinstance(kind, type):
        model = _model(f"Sent{kind.__name__}", list(inspect.signature(kind).parameters.values()))
        return Annotated[model, AfterValidator(lambda sent: kind(**dict(sent)))]
    if get_origin(kind) is UnionType:
        return reduce(or_, map(_strict, get_args(kind)))
    if get_origin(kind) is list:
        return list[_strict(get_args(kind)[0])]  # type: ignore[misc]
    return {int: StrictInt, bool: StrictBool}.get(kind, kind)
