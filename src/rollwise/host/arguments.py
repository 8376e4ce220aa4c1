"""Reads what a front end was sent as the arguments of a function, as its annotations say.

It is strict at every depth: a misspelt name does not pass for a missing one, nor "7" or true for a
number. It uses no library, as every phone has to download it.
"""

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import is_dataclass
from functools import cache
from inspect import Parameter
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from rollwise.language.messages import say
from rollwise.rules.errors import UnreadableError
from rollwise.rules.words import printable

Parameters = Mapping[str, Parameter]

_TRUTHS = {"true": True, "1": True, "false": False, "0": False}
_PLAIN = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    bytes: "a file",
    NoneType: "null",
}


@cache
def parameters_of(receiver: Callable[..., Any]) -> Parameters:
    return inspect.signature(receiver, eval_str=True).parameters


def read_fields(
    parameters: Parameters, given: Mapping[str, object], path: str = ""
) -> dict[str, Any]:
    """From JSON. What is left out gets its default. `path` leads to them, for a refusal."""
    for name in (name for name in given if name not in parameters):
        raise _refusal(path + name, "there is no such field")
    fields = {}
    for name, parameter in parameters.items():
        if name in given:
            fields[name] = _read(path + name, parameter.annotation, given[name])
        elif parameter.default is parameter.empty:
            raise _refusal(path + name, "it is missing")
        else:
            fields[name] = parameter.default
    return fields


def from_text(parameter: Parameter, text: str) -> object:
    """An address has only text. Players see this refusal, as they can type one."""
    kinds, name = _choices(parameter.annotation), parameter.name
    if int in kinds:
        with suppress(ValueError):
            return int(text)
        raise UnreadableError(
            say("Check {field} in the address: it must be a whole number.", field=name)
        )
    return _TRUTHS.get(text.lower(), text) if bool in kinds else text


def _read(place: str, kind: Any, value: object) -> Any:
    for each in _choices(kind):
        if isinstance(value, list) and get_origin(each) is list:
            return [_read(f"{place}.{at}", get_args(each)[0], one) for at, one in enumerate(value)]
        if isinstance(value, dict) and isinstance(each, type) and is_dataclass(each):
            return each(**read_fields(parameters_of(each), value, f"{place}."))
        is_listed = get_origin(each) is Literal and value in get_args(each)
        if is_listed or (type(value) is each and _is_whole(value)):
            return value
    raise _refusal(place, f"it must be {' or '.join(map(_described, _choices(kind)))}")


def _choices(kind: Any) -> tuple[Any, ...]:
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


def _is_whole(value: object) -> bool:
    """JSON can spell half of a character, which nothing could store."""
    return not (isinstance(value, str) and any("\ud800" <= each <= "\udfff" for each in value))


def _described(kind: Any) -> str:
    if get_origin(kind) is Literal:
        return " or ".join(f'"{each}"' for each in get_args(kind))
    if get_origin(kind) is list:
        return "a list"
    return "an object" if is_dataclass(kind) else _PLAIN[kind]


def _refusal(place: str, why: str) -> UnreadableError:
    """In English, as only a program sends such a thing."""
    return UnreadableError(printable(f"Check {place} in the request: {why}."))
