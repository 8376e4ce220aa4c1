"""An operation's answer as JSON. The server's pydantic is too heavy for a phone."""

import json
from dataclasses import fields


def as_json(answer: object) -> str:
    return json.dumps(
        answer, default=lambda one: {f.name: getattr(one, f.name) for f in fields(one)}
    )
