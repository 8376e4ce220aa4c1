"""`rollwise solve`."""

import gc
from typing import Annotated

import typer

import rollwise
from rollwise.cli.shared import GameArgument, JsonOption, print_json


def solve(
    game: GameArgument,
    fresh: Annotated[bool, typer.Option("--fresh", help="Do not use cached tables.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Work out the final score of best play, exactly."""
    rules = rollwise.load_rules(game)
    gc.set_threshold(100_000)  # loading the compiler makes many objects and little garbage
    best = rollwise.solve(rules, fresh=fresh)
    if as_json:
        print_json({key: getattr(best, key) for key in ("mean", "sd", "median", "seconds")})
    else:
        print(f"{rules.title}, with best play for points")
        print(f"Mean {best.mean:.4f}, standard deviation {best.sd:.2f}, median {best.median}")
        print(f"The points table took {best.seconds:.2f} s to solve.")
