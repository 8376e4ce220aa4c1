"""An operation's answer as JSON. The server's pydantic is too heavy for a phone."""

import json
from dataclasses import fields
from functools import cache


def as_json(answer: object) -> str:
    return json.dumps(answer, default=_as_dict)


def _as_dict(one: object) -> dict[str, object]:
    kind: type = type(one)
    return {name: getattr(one, name) for name in _names_in(kind)}


@cache
def _names_in(kind: type) -> list[str]:
    return [field.name for field in fields(kind)]
