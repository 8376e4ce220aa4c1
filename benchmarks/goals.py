"""The table of targets and the duels, beside one solve by yatzy-solver."""

import compileall
import json
import os
import random
import subprocess
import sys
import tempfile
from statistics import fmean

import numpy as np
import psutil
import yatzy_solver

import rollwise
from benchmarks.size import sized
from benchmarks.solver import VARIANT, side_by_side, timed
from rollwise.coach.goals import Win
from rollwise.rules.situation import Rival
from rollwise.solver import cache, duel
from rollwise.solver.duel import Duel, Duelling
from rollwise.solver.tables import tables_of
from tests.support.dice import CRAG, YACHT, cases
from tests.support.server import COMMAND, environment

NINE = 0b1100001111111  # the nine richest rows of Crag, which make the largest duel
CHASED, NEED = sized((YACHT, 300), (CRAG, 180))
ROLL = "12345"[: CHASED.dice]
ESTIMATED = sized(11, 7)  # open rows
# A child's peak starts from its parent's size, so a small process stands in between.
WATCH = (
    "import json, resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, "
    "capture_output=True); print(json.dumps(resource.getrusage(resource.RUSAGE_CHILDREN)))"
)


def peer_solve() -> tuple[float, float]:
    return timed(lambda: yatzy_solver.Solver.build(VARIANT))


def report_late_targets() -> None:
    rollwise.advise(YACHT, "12345")
    for open, upper in [("twos,fives,full-house,yacht,chance", 42), (",".join(YACHT.keys[1:6]), 3)]:
        wall, _ = timed(lambda: rollwise.advise(YACHT, "12345", open=open, upper=upper, need=90))  # noqa: B023
        print(f"A target with no table and five open ({open}): {wall:.2f} s")


def report_targets() -> None:
    _, peer = peer_solve()
    command = [*COMMAND, "advise", CHASED.key, ROLL, "--need", str(NEED)]
    env = environment(os.environ["ROLLWISE_HOME"])
    user, system, peak, *_ = json.loads(
        subprocess.check_output([sys.executable, "-c", WATCH, *command], env=env)
    )
    peer = fmean([peer, peer_solve()[1]])
    size = sum(file.size for file in cache.stored() if file.kind == "targets")
    print(f"Table of targets, whole process with nothing cached: {user + system:.1f} CPU s")
    print(f"  {(user + system) / peer:.1f} of the peer's solves, at {peer:.1f} CPU s each")
    unit = 1 if sys.platform == "darwin" else 1024
    print(f"  {size / 1e6:.0f} MB on disk, {peak * unit / 1e6:.0f} MB of memory at the peak")

    def private() -> int:
        memory = psutil.Process().memory_info()
        return memory.rss - getattr(memory, "shared", 0)

    rollwise.advise(CHASED, ROLL, need=NEED)
    before, game = private(), rollwise.new_game(CHASED, seed=1)
    while game.round < 9:
        need = NEED - game.totals["You"]
        game = game.play(rollwise.advise(game, need=need).best if game.dice else "roll")
    print(f"  A game's use of it adds {(private() - before) / 1e6:.1f} MB of private memory")


def report_duels() -> None:
    largest = Duel(CRAG, NINE, NINE)
    largest.chances(0)
    wall, cpu = side_by_side(lambda: timed(largest.solve), peer_solve)
    print(f"Duel of 9 and 9: {cpu[0]:.2f} CPU s and {duel.kept.size / 1e6:.0f} MB")
    print(
        f"  {cpu[0] / cpu[1]:.2f} of the peer's solve in CPU, {wall[0] / wall[1]:.2f} in wall time"
    )
    given_up, most = [], 0
    for case in cases("duel.jsonl")[: sized(None, 3)]:
        expected = case.pop("expected")
        advice = rollwise.advise(**case)
        moves = advice.best, advice.for_points.best
        given_up.append([max(expected.values()) - expected[move] for move in moves])
        most = max(most, duel.kept.size)
    champion, expert = np.mean(given_up, axis=0)
    print(f"Chance given up a move: champion {champion:.1e}, expert {expert:.1e}")
    print(f"  Kept duels took at most {most / 1e6:.0f} MB; the cap is {duel.MAX_MEGABYTES}")


def report_estimates() -> None:
    """Against duels of 11 and 11, which are too large to solve in play."""
    layout, chance, errors = tables_of(CRAG).layout, random.Random(1), []

    def some(rows: list[int], count: int) -> list[int]:
        return sorted(chance.sample(rows, count))

    for _ in range(sized(3, 1)):
        roots = [some(list(range(13)), ESTIMATED) for _ in range(2)]
        layers = Duel(CRAG, *(sum(1 << row for row in rows) for rows in roots)).solve()
        for own, other in (ESTIMATED - np.array([(0, 0), (0, 1), (1, 1), (1, 2)] * 25)).tolist():
            rows = list(map(some, roots if own == other else roots[::-1], (own, other)))
            state = Duel(CRAG, *(sum(1 << row for row in each) for each in rows)).state
            keys = [tuple(CRAG.keys[row] for row in each) for each in rows]
            situation = rollwise.Situation(CRAG, (1, 2, 3), 1, keys[0], 0)
            for lead in range(-120, 121, 8):
                exact = Duelling(layout).worths(state, lead, layers[own + other - 1])
                estimate, _ = Win((Rival(keys[1], lead),)).chances(situation, hurried=True)
                errors.append(abs(estimate - exact)[layout.outcome_of[rows[0]]].max())
    print(f"Estimates in {len(errors):,} positions are off by at most {max(errors):.4f}")


if __name__ == "__main__":
    compileall.compile_dir("src", quiet=1)  # as installing does
    with tempfile.TemporaryDirectory() as os.environ["ROLLWISE_HOME"]:
        report_late_targets()
    with tempfile.TemporaryDirectory() as os.environ["ROLLWISE_HOME"]:
        report_targets()
        report_duels()
        report_estimates()
