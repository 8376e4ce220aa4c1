"""`rollwise simulate` and `rollwise match`."""

import math
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import rollwise
from rollwise.cli.shared import GameArgument, JsonOption, print_json, print_table, progress_bar
from rollwise.rules.errors import StrategyError, UnreadableError
from rollwise.rules.levels import LEVELS, read_level
from rollwise.rules.words import printable, quote

if TYPE_CHECKING:
    from rollwise.training.strategies import Strategy

_BARS = 20
_LONGEST_BAR = 50
_COSTLIEST = 5
_STRATEGY = f"{', '.join(LEVELS)}, or your own as module:function."

GamesOption = Annotated[int, typer.Option("--games", "-n", metavar="N", help="How many games.")]
SeedOption = Annotated[int | None, typer.Option(metavar="N", help="Repeats the dice.")]


def simulate(
    game: GameArgument,
    games: GamesOption = 10_000,
    seed: SeedOption = None,
    strategy: Annotated[str, typer.Option(metavar="NAME", help=_STRATEGY)] = "expert",
    as_json: JsonOption = False,
) -> None:
    """Play many solo games, and show the scores and what the mistakes cost."""
    rules = rollwise.load_rules(game)
    with redirect_stdout(sys.stderr):  # what a bot prints is not the result
        player = _load(strategy)
        with progress_bar("Playing") as progress:
            run = rollwise.simulate(rules, player, games=games, seed=seed, progress=progress)
    if as_json:
        print_json(asdict(run))
        return
    error = run.sd / math.sqrt(run.games - 1) if run.games > 1 else None
    print(f"{rules.title}, {_name(strategy)}: {run.games:,} played with seed {run.seed}")
    print(f"Mean {_about(run.mean, error)}, standard deviation {run.sd:.2f}, median {run.median}")
    print(f"Best play averages exactly {run.best_mean:.4f}.")
    if run.lost:
        print(f"This strategy gives away {_about(run.lost, run.lost_error)} points a game.")
    print()
    _print_histogram(run.counts)
    if run.lost:
        from rollwise.coach.habit_words import habit_words

        habits = {id: str(words.name) for id, words in habit_words().items()}
        _print_costs("Costliest habits", run.habits, habits | {"other": "Other mistakes"})
        rows = {row.key: row.name for row in rules.categories}
        _print_costs("Costliest rows", run.rows, rows)


def match(
    game: GameArgument,
    a: Annotated[str, typer.Argument(metavar="A", help=_STRATEGY)],
    b: Annotated[str, typer.Argument(metavar="B", help="Its opponent, named the same way.")],
    games: GamesOption = 1000,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play two strategies against each other, on the same dice with seats swapped."""
    rules = rollwise.load_rules(game)
    with redirect_stdout(sys.stderr):
        players = _load(a), _load(b)
        with progress_bar("Playing") as progress:
            result = rollwise.match(rules, *players, games=games, seed=seed, progress=progress)
    if as_json:
        print_json(asdict(result))
        return
    a, b = _name(a), _name(b)
    wins = _about(100 * result.wins, result.wins_error and 100 * result.wins_error, "%")
    print(f"{rules.title}, {a} against {b}: {result.games:,} played with seed {result.seed}")
    print(f"{a} wins {wins}. Ties count half, and were {result.ties:.2%} of the games.")
    print(f"Its mean margin is {_about(result.margin, result.margin_error)} points.")
    print(f"Mean scores: {a} {result.means[0]:.2f}, {b} {result.means[1]:.2f}")


def _load(name: str) -> "Strategy":
    """A level, or `module:function`. A module below this folder may be given by its file's name."""
    from rollwise.training.strategies import FAILURES, described

    if ":" not in name:
        try:
            return read_level(name)
        except UnreadableError as error:
            raise UnreadableError(f"{error} Name your own bot as module:function.") from None
    place, _, function = name.rpartition(":")
    module = ".".join(Path(place.removesuffix(".py")).parts)
    if not (function and all(module.split("."))) or Path(place).anchor:
        raise UnreadableError(
            f"{quote(name)} must be module:function, with the module installed or in this folder."
        )
    if module in sys.stdlib_module_names:
        raise UnreadableError(f"Python has its own module {module}, so give yours another name.")
    sys.path.insert(0, str(Path.cwd()))
    try:
        found: Strategy = attrgetter(function)(__import__(module, fromlist=["__name__"]))
    except FAILURES as error:
        raise StrategyError(f"{quote(name)} cannot be loaded: {described(error)}.") from error
    if not callable(found):
        raise UnreadableError(f"{quote(name)} is not a function.")
    return found


def _name(strategy: str) -> str:
    return printable(strategy if ":" in strategy else read_level(strategy))


def _about(value: float, error: float | None, unit: str = "") -> str:
    places = 3 if error and error < 0.01 else 2
    return f"{value:.{places}f}{unit}" + ("" if error is None else f" ± {error:.{places}f}{unit}")


def _print_costs(heading: str, costs: dict[str, float], names: dict[str, str]) -> None:
    print()
    lines = [(names[key], cost) for key, cost in costs.items()]
    if len(lines) > _COSTLIEST + 1:
        lines[_COSTLIEST:] = [("All the rest", sum(cost for _, cost in lines[_COSTLIEST:]))]
    figures = ((name, f"{cost:.2f}") for name, cost in lines)
    print_table((heading, "Points a game"), figures, numbers=1)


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
