"""Arguments and output that several commands have in common."""

import json
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

GAME_HELP = "crag, yacht-dice, or the path of a ruleset file."

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], numbers: int = 0) -> None:
    """The last `numbers` columns are set to the right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for place, heading in enumerate(headings):
        table.add_column(heading, justify="right" if place >= len(headings) - numbers else "left")
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False, highlight=False).print(table)
