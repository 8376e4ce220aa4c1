"""`rollwise solve` and `rollwise simulate`."""

import gc
import math
from dataclasses import asdict
from typing import Annotated

import typer

import rollwise
from rollwise.cli.shared import GameArgument, JsonOption, print_json, progress_bar

_BARS = 20
_LONGEST_BAR = 50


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


def simulate(
    game: GameArgument,
    games: Annotated[int, typer.Option("--games", "-n", metavar="N", help="How many.")] = 10_000,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeats a run.")] = None,
    strategy: Annotated[
        str, typer.Option(metavar="LEVEL", help="beginner, regular, student or expert (best play).")
    ] = "expert",
    as_json: JsonOption = False,
) -> None:
    """Play many solo games, and show how the scores fall."""
    rules = rollwise.load_rules(game)
    with progress_bar("Playing") as progress:
        run = rollwise.simulate(rules, strategy, games=games, seed=seed, progress=progress)
    if as_json:
        print_json(asdict(run))
        return
    error = run.sd / math.sqrt(run.games)
    print(f"{rules.name}, {strategy.lower()}: {run.games:,} played with seed {run.seed}")
    print(
        f"Mean {run.mean:.2f} ± {error:.2f}, standard deviation {run.sd:.2f}, median {run.median}"
    )
    lost = f" This strategy gives away {run.lost:.2f} points a game." if run.lost else ""
    print(f"Best play averages exactly {run.best_mean:.4f}.{lost}\n")
    _print_histogram(run.counts)


def _print_histogram(counts: dict[int, int]) -> None:
    span = max(counts) - min(counts) + 1
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 500, 2000) if span <= step * _BARS)
    bars = dict.fromkeys(range(min(counts) // step * step, max(counts) + 1, step), 0)
    for score, count in counts.items():
        bars[score // step * step] += count
    for low, count in bars.items():
        label = f"{low}-{low + step - 1}" if step > 1 else str(low)
        bar = "█" * round(_LONGEST_BAR * count / max(bars.values()))
        print(f"{label:>9} {count:>11,} {bar}".rstrip())
