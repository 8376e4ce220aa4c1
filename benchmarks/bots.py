"""The environment beside `Game.play` and gym-yahtzee, and the learner of docs/bots.md.

All play legal moves at random. Only the steps are timed, and not choosing them.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import gymnasium
import numpy as np

import rollwise
import rollwise.gym
from benchmarks.size import sized

ROOT = Path(__file__).parents[1]
ID = "Rollwise/Dice-v0"
GAMES = 4096
STEPS = sized(20_000, 200)  # of one game at a time
BATCHES = sized(200, 3)
ROUNDS = sized(5, 1)


def game_play(game: str) -> float:
    """Steps a second, as for each of these."""
    chance, seconds, playing = random.Random(1), 0.0, rollwise.new_game(game, seed=1)
    for step in range(STEPS):
        playing = rollwise.new_game(game, seed=step) if playing.finished else playing
        move = chance.choice(playing.moves)
        began = perf_counter()
        playing = playing.play(move)
        seconds += perf_counter() - began
    return STEPS / seconds


def gym_yahtzee() -> float:
    from gym_yahtzee.envs import YahtzeeSingleEnv

    env, seconds = YahtzeeSingleEnv(), 0.0
    for _ in range(STEPS):
        action = env.pyhtzee.sample_action()
        began = perf_counter()
        if env.step(action)[2]:
            env.reset()
        seconds += perf_counter() - began
    return STEPS / seconds


def single(game: str, graded: bool = False) -> float:
    env, seconds = gymnasium.make(ID, game=game, graded=graded), 0.0
    _, info = env.reset(seed=1)
    for _ in range(STEPS):
        action = env.action_space.sample(info["action_mask"])
        began = perf_counter()
        _, _, is_over, _, info = env.step(action)
        if is_over:
            _, info = env.reset()
        seconds += perf_counter() - began
    return STEPS / seconds


def _random_play(game: str, graded: bool) -> Iterator[tuple[Any, Callable[[], Any]]]:
    """The games, and then the step that they are about to take."""
    envs, chance = gymnasium.make_vec(ID, GAMES, game=game, graded=graded), np.random.default_rng(1)
    envs.reset(seed=1)
    for _ in range(BATCHES):
        masks = envs.action_masks()
        actions = (chance.random(masks.shape, np.float32) + masks).argmax(axis=1)
        yield envs, partial(envs.step, actions)


def vector(game: str, graded: bool = False) -> float:
    """A step that only starts a game anew is timed, but not counted."""
    moves, seconds = 0, 0.0
    for _, step in _random_play(game, graded):
        began = perf_counter()
        _, _, over, _, _ = step()
        seconds += perf_counter() - began
        moves += GAMES - over.sum()
    return moves / seconds


def advice(game: str) -> float:
    rules, positions, seconds = rollwise.load_rules(game), 0, 0.0
    for envs, step in _random_play(game, graded=False):
        fields = [
            (now.dice, now.rolls_left, [key in now.open for key in rules.keys], now.upper)
            for now in filter(None, envs.situations)
        ]
        arrays = [np.array(column) for column in zip(*fields, strict=True)]
        began = perf_counter()
        rollwise.advise_batch(rules, *arrays)
        seconds += perf_counter() - began
        positions += len(fields)
        step()
    return positions / seconds


def judge() -> None:
    first_legal = rollwise.batched(lambda _, masks: masks.argmax(axis=1))
    for name, games, run in (
        ("simulate crag, student", 5000, partial(rollwise.simulate, "crag", "student")),
        ("simulate crag, batched", 100_000, partial(rollwise.simulate, "crag", first_legal)),
        ("match crag champion expert", 200, partial(rollwise.match, "crag", "champion", "expert")),
    ):
        run(games=1)
        began = perf_counter()
        played = run(games=sized(games, 2), seed=1).games
        print(f"{name:<34}{played / (perf_counter() - began):>15,.0f} games a second", flush=True)


def learn() -> None:
    page = (ROOT / "docs/bots.md").read_text("utf-8")
    (script,) = [each for each in re.findall(r"```python\n(.*?)```", page, re.S) if "STEPS" in each]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "learner.py").write_text(
            sized(script, re.sub(r"STEPS = \d+", "STEPS = 1", script))
        )
        began = perf_counter()
        subprocess.run([sys.executable, "learner.py"], cwd=folder, check=True)
        print(f"The learner's whole process took {perf_counter() - began:.0f} s.")


def main() -> None:
    sys.path.append(str(ROOT / "build/gym-yahtzee"))  # where `make bench` puts it
    runs = {
        "Game.play": partial(game_play, "yacht-dice"),
        "gym-yahtzee": gym_yahtzee,
        "One game": partial(single, "yacht-dice"),
        "One game, graded": partial(single, "yacht-dice", graded=True),
        "4,096 games": partial(vector, "yacht-dice"),
        "4,096 games of American Yacht": partial(vector, "american"),
        "4,096 games of Crag": partial(vector, "crag"),
        "4,096 games, graded": partial(vector, "yacht-dice", graded=True),
        "advise_batch, on those positions": partial(advice, "yacht-dice"),
    }
    rollwise.simulate("yacht-dice", "beginner", games=1)  # solves and compiles
    rounds = [{name: run() for name, run in runs.items()} for _ in range(ROUNDS)]
    speeds = {name: median(each[name] for each in rounds) for name in runs}
    print(f"{'Yacht Dice':<34}{'steps a second':>15}{'× Game.play':>13}{'× gym-yahtzee':>15}")
    for name, speed in speeds.items():
        ratios = f"{speed / speeds['Game.play']:>13.1f}{speed / speeds['gym-yahtzee']:>15.1f}"
        print(f"{name:<34}{speed:>15,.0f}{ratios}", flush=True)
    judge()
    learn()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ROLLWISE_HOME"]:
        main()
