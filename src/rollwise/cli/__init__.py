"""The `rollwise` command. Each command imports what it needs only when it runs."""

import io
import sys
from typing import Annotated

import typer

from rollwise.cli.advise import advise
from rollwise.cli.bots import match, simulate
from rollwise.cli.cache import cache
from rollwise.cli.play import play
from rollwise.cli.records import backup, export, import_, restore, review, verify
from rollwise.cli.rules import rules, score
from rollwise.cli.serve import serve
from rollwise.cli.solve import solve
from rollwise.rules.errors import RollwiseError

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve,
    play,
    score,
    rules,
    advise,
    solve,
    simulate,
    match,
    review,
    verify,
    export,
    import_,
    backup,
    restore,
    cache,
):
    app.command(command.__name__.rstrip("_"))(command)


@app.callback(invoke_without_command=True)
def rollwise(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Play Crag and Yacht Dice. With no command, opens the game in your browser."""
    if version:
        from importlib import metadata

        print(f"Rollwise {metadata.version('rollwise')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old code page must not end in a traceback
    try:
        app(prog_name="rollwise")
    except RollwiseError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
