"""Writes the page's types and its table of routes, from the Python ones. See `make types`."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from rollwise.host.host import Host
from rollwise.services.schedulers import NoScheduler
from rollwise.services.solving import ProcessSolver
from rollwise.store.database import Database
from rollwise.web.app import create_app
from rollwise.web.live import Live
from rollwise.web.page import PAGE

# openapi-typescript needs the compiler's JavaScript API, which TypeScript 7 does not have.
_GENERATOR = [
    *("npx", "--yes", "-p", "openapi-typescript@7.13.0", "-p", "typescript@5.9.3"),
    *("openapi-typescript", "--root-types", "--root-types-no-schema-prefix"),
    "--default-non-nullable=false",
]


def _schema(folder: Path) -> dict[str, Any]:
    host = Host(Database(folder / "rollwise.db"), NoScheduler(), ProcessSolver())
    schema = create_app(host, Live(host)).openapi()
    host.close()
    for model in schema["components"]["schemas"].values():
        if model.get("additionalProperties") is not False:  # an answer, which has every field
            model["required"] = list(model.get("properties", ()))
    return schema


def _routes(schema: dict[str, Any]) -> str:
    lines = [
        f'  {operation["operationId"]}: "{method.upper()} {path[1:]}",\n'
        for path, methods in schema["paths"].items()
        for method, operation in methods.items()
    ]
    head = "// Written by `make types`. Do not edit it."
    return f"{head}\n\nexport const ROUTES = {{\n{''.join(sorted(lines))}}};\n"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        schema, file = _schema(Path(folder)), Path(folder, "openapi.json")
        file.write_text(json.dumps(schema))
        types = subprocess.check_output([*_GENERATOR, file], cwd=folder, encoding="utf-8")
    for name, text in {"types.d.ts": types, "routes.js": _routes(schema)}.items():
        path = PAGE / "net" / name
        if "--check" not in sys.argv:
            path.write_text(text, "utf-8")
        elif path.read_text("utf-8") != text:
            sys.exit(f"{path} is out of date. Run `make types`.")


if __name__ == "__main__":
    main()
