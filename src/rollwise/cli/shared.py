"""Arguments and output that several commands have in common."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from rollwise.rules.errors import TooLargeError, UnreadableError
from rollwise.rules.rulesets.catalog import stands_in_for
from rollwise.rules.words import printable

if TYPE_CHECKING:
    from rollwise.coach.goals import Goal
    from rollwise.host.host import Host
    from rollwise.rules.situation import Situation

GAME_HELP = "crag, yacht-dice or another from `rollwise rules`, or a ruleset file."


def told_if_not_ours(game: str | None) -> str | None:
    """Figures that were asked for Generala must not pass for Generala's."""
    if known := stands_in_for(game or ""):
        print(known, file=sys.stderr)
    return game


GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help=GAME_HELP, callback=told_if_not_ours)
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def counted(count: int, noun: str) -> str:
    """For the commands' own output, which is always English."""
    return f"{count} {noun}{'s' * (count != 1)}"


def unreadable(name: str, error: OSError) -> UnreadableError:
    return UnreadableError(f"{printable(name)} cannot be read: {error.strerror}.")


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


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[float], None]]:
    """On a terminal only."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(doing, total=1)
        yield lambda share: bar.update(task, completed=share)


def prepare(situation: "Situation", goal: "Goal") -> None:
    """Build the table of targets in plain sight, if the answer needs it."""
    from rollwise.coach.goals import errand_for
    from rollwise.solver.target import Targets

    try:
        targets = errand_for(situation, goal)
    except TooLargeError:
        return  # the advice says so
    if isinstance(targets, Targets):
        print("Building the table of targets. If stopped, it resumes next time.", file=sys.stderr)
        with progress_bar("Building") as progress:
            targets.build(len(situation.open), progress)


def open_host(*, keeps_time: bool = False, only_to_read: bool = False) -> "closing[Host]":
    """It imports the host only now, so that other commands start without it."""
    from rollwise.services import opening

    return closing(opening.open_host(keeps_time=keeps_time, only_to_read=only_to_read))
