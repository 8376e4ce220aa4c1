"""Our solver beside yatzy-solver, whose `american+no-bonus` rules are Yacht Dice."""

import compileall
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import yatzy_solver

import rollwise
from benchmarks.size import sized
from rollwise.solver.compiled.points import solve_points
from rollwise.solver.tables import tables_of
from tests.support.server import COMMAND, environment

RULES = rollwise.load_rules("yacht-dice")
VARIANT = yatzy_solver.Variant("american+no-bonus")
PEER_SOLVE = "import yatzy_solver as y; y.Solver.build(y.Variant('american+no-bonus'))"
FAMILY = sized({"yatzy": "yatzy-scandinavian"}, {}) | {"american": "american"}
POSITIONS = sized(10_000, 100)
GAMES = sized(1_000_000, 1000)
ROUNDS = sized(3, 1)


def timed(work: Callable[[], Any]) -> tuple[float, float]:
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - cpu


def whole_process(command: list[str]) -> tuple[float, float]:
    """Wall seconds and peak megabytes, with nothing cached."""
    # A child's peak starts from its parent's size, so a small process stands in between.
    watch = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    with tempfile.TemporaryDirectory() as home:
        began = time.perf_counter()
        output = subprocess.check_output(
            [sys.executable, "-c", watch, *command], env=environment(home)
        )
        unit = 1 if sys.platform == "darwin" else 1024
        return time.perf_counter() - began, int(output.split()[-1]) * unit / 1e6


def side_by_side(ours: Callable[[], Any], peers: Callable[[], Any]) -> list[tuple[float, float]]:
    """For each figure, our median and the peer's. They take turns, to meet the same noise."""
    figures = np.median([(ours(), peers()) for _ in range(ROUNDS)], axis=0)
    return list(zip(*figures, strict=True))


def row(what: str, ours: float, peers: float) -> None:
    print(f"{what:<42}{ours:>10.3f}{peers:>14.3f}{peers / ours:>12.2f}", flush=True)


def random_situations() -> list[rollwise.Situation]:
    chance, situations = random.Random(1), []
    while len(situations) < POSITIONS:
        game = rollwise.new_game(RULES, seed=chance.getrandbits(32))
        while not game.finished:
            game = game.play(chance.choice(game.moves))
            situations += [game.situation] if game.dice else []
    return situations[:POSITIONS]


def in_peers_words(situation: rollwise.Situation) -> str:
    names = zip(RULES.keys, VARIANT.categories, strict=True)
    filled = ",".join(name for key, name in names if key not in situation.open) or "-"
    dice = " ".join(map(str, sorted(situation.dice)))
    upper = min(situation.upper, 63)
    return f"dice {dice} | rolls {situation.rolls_left} | upper {upper} | filled {filled}"


def compare_solves(game: str, theirs: str) -> None:
    layout, variant = tables_of(rollwise.load_rules(game)).layout, yatzy_solver.Variant(theirs)
    wall, cpu = side_by_side(
        lambda: timed(lambda: solve_points(layout)),
        lambda: timed(lambda: yatzy_solver.Solver.build(variant)),
    )
    row(f"Solve {game}, compiled: wall (s)", *wall)
    row(f"Solve {game}, compiled: CPU (s)", *cpu)


def compare_single_calls(what: str, questions: list[tuple[Any, str]], peer: Any) -> None:
    wall, _ = side_by_side(
        lambda: timed(lambda: all(rollwise.advise("yacht-dice", **ours) for ours, _ in questions)),
        lambda: timed(lambda: all(peer.option_values(theirs) for _, theirs in questions)),
    )
    row(what, *(seconds / len(questions) * 1e6 for seconds in wall))


def compare_advice(peer: Any) -> None:
    situations = random_situations()
    texts = list(map(in_peers_words, situations))
    their_arrays = VARIANT.situation_arrays(texts)
    our_arrays = {
        "dice": np.array([each.dice for each in situations]),
        "rolls_left": np.array([each.rolls_left for each in situations]),
        "open": np.array([[key in each.open for key in RULES.keys] for each in situations]),
        "upper": np.array([each.upper for each in situations]),
    }
    asked = [
        {"dice": each.dice, "rolls_left": each.rolls_left, "open": each.open, "upper": each.upper}
        for each in situations
    ]
    (wall, _) = side_by_side(
        lambda: timed(lambda: rollwise.advise_batch("yacht-dice", **our_arrays)),
        lambda: timed(lambda: peer.option_values_batch(**their_arrays)),
    )
    row(f"All moves of {POSITIONS:,} positions (s)", *wall)
    in_play = list(zip(asked, texts, strict=True))
    compare_single_calls("One position, in order of play (µs)", in_play, peer)
    compare_single_calls(
        "One position, shuffled (µs)", random.Random(1).sample(in_play, POSITIONS), peer
    )
    ours = np.sort(rollwise.advise_batch("yacht-dice", **our_arrays).values)
    theirs = np.sort(peer.option_values_batch(**their_arrays)[1])
    gap = np.nanmax(abs(ours[:, : theirs.shape[1]] - theirs))
    print(f"  The two disagree on a move's value by at most {gap:.1e}.")


def main() -> None:
    compileall.compile_dir("src", quiet=1)  # as installing does
    print(f"{'':<42}{'Rollwise':>10}{'yatzy-solver':>14}{'theirs/ours':>12}")
    wall, memory = side_by_side(
        lambda: whole_process([*COMMAND, "solve", "yacht-dice", "--fresh", "--json"]),
        lambda: whole_process([sys.executable, "-c", PEER_SOLVE]),
    )
    row("Solve from cold, whole process (s)", *wall)
    row("Peak memory of that (MB)", *memory)

    rollwise.simulate(RULES, games=1)
    wall, cpu = side_by_side(
        lambda: timed(lambda: solve_points(tables_of(RULES).layout)),
        lambda: timed(lambda: yatzy_solver.Solver.build(VARIANT)),
    )
    row("Solve, compiled: wall (s)", *wall)
    row("Solve, compiled: CPU (s)", *cpu)

    for game, theirs in FAMILY.items():
        compare_solves(game, theirs)

    peer = yatzy_solver.Solver.build(VARIANT)
    compare_advice(peer)
    (ours, peers), _ = side_by_side(
        lambda: timed(lambda: rollwise.simulate(RULES, games=GAMES, seed=1)),
        lambda: timed(lambda: peer.simulate(GAMES // 100)),
    )
    row("Simulate, for each million games (s)", ours * 1e6 / GAMES, peers * 1e8 / GAMES)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ROLLWISE_HOME"]:
        main()
