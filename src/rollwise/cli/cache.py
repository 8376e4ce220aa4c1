"""`rollwise cache`."""

from collections import Counter
from enum import StrEnum
from typing import Annotated

import typer

from rollwise.cli.shared import JsonOption, print_json, print_table
from rollwise.folders import cache_folder
from rollwise.rules.errors import RollwiseError
from rollwise.rules.words import printable
from rollwise.solver.cache import stored

_HOLDS = {"points": "Best play for points", "spread": "Spread of scores", "targets": "Targets"}


class Action(StrEnum):
    SHOW = "show"
    CLEAR = "clear"


def cache(
    action: Annotated[Action, typer.Argument(metavar="[show|clear]")] = Action.SHOW,
    as_json: JsonOption = False,
) -> None:
    """Show or clear the coach's tables. They are made again when wanted; games are not touched."""
    files, clearing = stored(), action is Action.CLEAR
    sizes = Counter[tuple[str, str]]()
    for file in files:
        sizes[file.game or "", _HOLDS.get(file.kind, "Compiled code")] += file.size
        if clearing:
            try:
                file.path.unlink(missing_ok=True)
            except OSError as error:
                where = printable(str(file.path))
                raise RollwiseError(f"{where} cannot be removed: {error.strerror}.") from None
    folder, total = printable(str(cache_folder())), sizes.total()
    if as_json:
        parts = [{"game": g or None, "holds": what, "bytes": n} for (g, what), n in sizes.items()]
        print_json({"folder": str(cache_folder()), "bytes": total, "parts": parts})
    elif not files:
        print(f"The cache in {folder} is empty.")
    elif clearing:
        print(f"Cleared {_megabytes(total)} MB from {folder}.")
    else:
        rows = [(*part, _megabytes(size)) for part, size in sorted(sizes.items())]
        print_table(("Game", "Holds", "MB"), rows, numbers=1)
        print(f"\n{_megabytes(total)} MB in {folder}. Free it with: rollwise cache clear")


def _megabytes(size: int) -> str:
    return f"{size / 1e6:.1f}"
