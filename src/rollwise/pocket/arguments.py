"""An operation's arguments and answer, from and to JSON, as its annotations say."""

import inspect
import json
import re
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from rollwise.rules.errors import UnreadableError
from rollwise.rules.words import quote

_TRUTHS = {"true": True, "1": True, "false": False, "0": False}


def arguments_for(receiver: Callable[..., Any], given: dict[str, Any]) -> dict[str, Any]:
    """An address may hold anything, so a name that it does not take is passed over."""
    kinds = _kinds(receiver)
    return {name: _read(name, kinds[name], value) for name, value in given.items() if name in kinds}


def as_json(answer: object) -> str:
    return json.dumps(
        answer, default=lambda one: {f.name: getattr(one, f.name) for f in fields(one)}
    )


@cache
def _kinds(receiver: Callable[..., Any]) -> dict[str, Any]:
    return {name: p.annotation for name, p in inspect.signature(receiver).parameters.items()}


def _read(name: str, kind: Any, value: Any) -> Any:
    if get_origin(kind) is UnionType:
        first, *others = (each for each in get_args(kind) if each is not NoneType)
        return value if value is None or others else _read(name, first, value)
    if get_origin(kind) is list:
        return [_read(name, get_args(kind)[0], each) for each in value]
    if is_dataclass(kind) and isinstance(kind, type):
        return kind(**arguments_for(kind, value))
    if kind is bool and isinstance(value, str) and value.lower() in _TRUTHS:
        return _TRUTHS[value.lower()]
    if kind is int and re.fullmatch(r"-?\d{1,18}", str(value)):
        return int(value)
    if kind in (int, bool) and not isinstance(value, bool):
        wanted = "a whole number" if kind is int else "true or false"
        raise UnreadableError(f"The value of {name} must be {wanted}, not {quote(str(value))}.")
    return value
