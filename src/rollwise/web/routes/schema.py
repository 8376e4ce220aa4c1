"""Describes the routes at /openapi.json. It is slow to make, so that waits until someone asks."""

import inspect
from collections.abc import Iterable
from dataclasses import is_dataclass
from functools import cache, reduce
from inspect import Parameter
from operator import or_
from types import UnionType
from typing import Any, get_args, get_origin

from fastapi import APIRouter, FastAPI
from fastapi.openapi.utils import get_openapi
from fastapi.responses import JSONResponse, PlainTextResponse
from pydantic import BaseModel, ConfigDict, create_model

from rollwise.host.arguments import Parameters, parameters_of
from rollwise.host.calling import Operation
from rollwise.web.refusals import REFUSALS
from rollwise.web.routes.carrying import FileResponse

_A_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


def schema_of(app: FastAPI, operations: Iterable[Operation]) -> dict[str, Any]:
    described = APIRouter(prefix="/api", responses=REFUSALS)
    for operation in operations:
        _describe(described, operation)
    routes = [*described.routes, *app.routes]
    return get_openapi(title=app.title, version=app.version, routes=routes)


def _describe(router: APIRouter, operation: Operation) -> None:
    def endpoint() -> None:
        """FastAPI only reads its signature."""

    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in operation.in_address.values()]
    if operation.in_body and not operation.upload:
        model = _model(operation.name.title().replace("_", "") + "Body", operation.in_body)
        is_needed = any(each.default is each.empty for each in operation.in_body.values())
        default = Parameter.empty if is_needed else model()
        parameters += [Parameter("body", Parameter.KEYWORD_ONLY, annotation=model, default=default)]
    endpoint.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    endpoint.__doc__, answer = operation.run.__doc__, operation.answer
    upload = {"requestBody": {"content": _A_FILE, "required": True}}
    router.add_api_route(
        operation.path,
        endpoint,
        methods=[operation.method],
        name=operation.name,
        operation_id=operation.name,
        status_code=operation.status,
        response_model=None if answer in (str, bytes) else answer,
        response_class={str: PlainTextResponse, bytes: FileResponse}.get(answer, JSONResponse),
        openapi_extra=upload if operation.upload else None,
    )


def _model(name: str, parameters: Parameters) -> type[BaseModel]:
    fields: dict[str, Any] = {
        each.name: (_sent(each.annotation), ... if each.default is each.empty else each.default)
        for each in parameters.values()
    }
    return create_model(name, __config__=ConfigDict(extra="forbid"), **fields)


@cache
def _sent(kind: Any) -> Any:
    """A dataclass that is sent may leave fields out, unlike the same one in an answer."""
    if is_dataclass(kind) and isinstance(kind, type):
        return _model(f"Sent{kind.__name__}", parameters_of(kind))
    if get_origin(kind) is UnionType:
        return reduce(or_, map(_sent, get_args(kind)))
    if get_origin(kind) is list:
        return list[_sent(get_args(kind)[0])]  # type: ignore[misc]
    return kind
