"""The environment, held to `Game` and to the coach."""

import copy
import pickle
import random
import subprocess
import sys
from collections import Counter
from itertools import product

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import rollwise
import rollwise.gym
from rollwise.rules.rulesets.catalog import built_in_games
from rollwise.rules.rulesets.file import ruleset_from
from tests.support.dice import DATA
from tests.support.obvious import small_ruleset

pytestmark = [pytest.mark.usefixtures("solved_cache"), pytest.mark.filterwarnings("error")]
ID = "Rollwise/Dice-v0"
GAMES = [
    *(rules.key for rules in built_in_games()),
    *("american+free-joker", "crag+extra-roll"),
    *map(str, sorted((DATA / "rulesets").glob("*.toml"))),
]


def tangled_ruleset(chance, rows=None):
    """With any mix of jokers, pluses and order, and so few dice that all alike is common."""
    dice, rolls, in_order = chance.randint(1, 3), chance.randint(1, 4), chance.random() < 0.3
    needs = [{}, {"total": chance.randint(dice, 6 * dice)}, *[{"run": 2}] * (dice > 1)]
    categories = [{"face": face} for face in chance.sample(range(1, 7), chance.randint(1, 4))]
    categories.append({"key": "alike", "needs": {"alike": [dice]} if dice > 1 else {}, "pays": 20})
    for _ in range(rows or chance.randint(0, 3)):
        pays = {"pays": chance.choice(["sum", 15]), "plus": chance.choice([0, 4])}
        first = {"first_roll_plus": 6} if rolls > 1 and chance.random() < 0.4 else {}
        categories.append({"needs": chance.choice(needs), **pays, **first})
    chance.shuffle(categories)
    game = {"name": "Tangled", "dice": dice, "rolls": rolls, "in_order": in_order}
    game["categories"] = [{"name": f"Row {n}", **row} for n, row in enumerate(categories)]
    joker = chance.choice(["free", "none", *["forced"] * (not in_order)])
    bonus = 30 if joker == "none" else chance.choice([0, 30])
    game["repeat"] = {"category": "alike", "joker": joker, "bonus": bonus}
    if chance.random() < 0.7:
        game["bonus"] = {"at": chance.randint(1, dice), "pays": 11}
    return ruleset_from(game, "a random ruleset")


def observation_of(game):
    """As the docs describe it."""
    rules, now = game.rules, game.situation
    return [
        *(now.dice.count(face) > die for face in range(1, 7) for die in range(rules.dice)),
        *(left == now.rolls_left for left in range(rules.rolls)),
        *(key in now.open for key in rules.keys),
        *(game.previews.get(key, 0) / max(rules.row_highs) for key in rules.keys),
        min(1, now.upper / rules.bonus.at) if rules.bonus else 0,
        now.extra_bonus,
    ]


def collector(game):
    """It goes for all alike, so that jokers and bonuses come."""
    face, count = Counter(game.dice).most_common(1)[0]
    hold = f"hold {str(face) * count}"
    return hold if hold in game.moves else f"score {max(game.previews, key=game.previews.get)}"


def play_in_step(rules, seed, graded):
    """One game, with `Game` given the same dice. A fifth of the actions are any at all."""
    env, chance = gymnasium.make(ID, game=rules, graded=graded).unwrapped, random.Random(seed)
    (observation, info), rewards, over = env.reset(seed=seed), 0, False
    game = rollwise.new_game(rules).play("roll", dice=env.situation.dice)
    while not over:
        legal = [
            move for move, is_legal in zip(env.moves, info["action_mask"], strict=True) if is_legal
        ]
        assert sorted(legal) == sorted(game.moves)
        assert env.action_masks().tolist() == info["action_mask"].astype(bool).tolist()
        assert observation == pytest.approx(np.array(observation_of(game), float))
        assert observation in env.observation_space
        asked = chance.choice(
            [*[collector(game)] * 3, chance.choice(legal), chance.choice(env.moves)]
        )
        observation, reward, over, truncated, info = env.step(env.moves.index(asked))
        move = asked if asked in legal else game.moves[0]
        assert (info["illegal"], truncated) == (asked not in legal, False)
        if graded:
            assert info["cost"] == pytest.approx(rollwise.advise(game).of(move).cost, abs=2e-4)
        game = game.play(move, dice=env.situation.dice if move.startswith("hold") else None)
        if not game.dice and not game.finished:
            game = game.play("roll", dice=env.situation.dice)
        rewards += reward
        assert (over, rewards, info["score"]) == (game.finished, *[game.totals["You"]] * 2)
    assert observation in env.observation_space
    return game


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.rpartition("/")[2])
def test_it_plays_in_step_with_a_game(game):
    for seed in range(6):
        play_in_step(rollwise.load_rules(game), seed, graded=game in ("crag", "yacht-dice"))


@pytest.mark.parametrize("ruleset", [small_ruleset, tangled_ruleset])
def test_it_plays_and_grades_in_step_under_random_rules(ruleset):
    for seed in range(40):
        rules = ruleset(random.Random(seed))
        for number in range(3):
            play_in_step(rules, 3 * seed + number, graded=True)


def test_many_games_are_graded_as_one_is_under_random_rules():
    chance, due = np.random.default_rng(1), 0
    for seed in range(12):
        envs = gymnasium.make_vec(ID, 16, game=tangled_ruleset(random.Random(seed)), graded=True)
        _, info = envs.reset(seed=seed)
        for _ in range(12):
            situations, masks = envs.situations, info["action_mask"]
            actions = (chance.random(masks.shape) * masks).argmax(axis=1)
            *_, info = envs.step(actions)
            moves = zip(situations, (envs.moves[action] for action in actions), strict=True)
            costs = [rollwise.advise(now).of(move).cost if now else 0 for now, move in moves]
            assert info["cost"] == pytest.approx(costs, abs=2e-4)
            due += sum(now.extra_bonus for now in situations if now)
    assert due > 50


@pytest.mark.parametrize("hold", [None, "hold none", "hold 6", "hold 26"])
def test_the_dice_are_fair(hold):
    envs = gymnasium.make_vec(ID, 40_000, game="crag")
    observations, info = envs.reset(seed=1)
    if hold:
        observations, *_, info = envs.step(np.full(40_000, envs.moves.index(hold)))
    seen = observations[~info["illegal"], :18].reshape(-1, 6, 3).sum(axis=2).astype(int)
    held = tuple(int(face) for face in hold or "" if face.isdigit())
    throws = [held + thrown for thrown in product(range(1, 7), repeat=3 - len(held))]
    ways = Counter(tuple(map(dice.count, range(1, 7))) for dice in throws)
    counts = Counter(map(tuple, seen.tolist()))
    assert counts.keys() == ways.keys()
    for roll, count in counts.items():
        expected = len(seen) * ways[roll] / len(throws)
        assert abs(count - expected) < 4 * expected**0.5


def test_a_game_too_large_for_the_coach_plays_but_is_not_graded():
    rules = tangled_ruleset(random.Random(1), rows=25)
    assert play_in_step(rules, 1, graded=False).finished
    with pytest.raises(rollwise.RollwiseError, match="too large for the coach"):
        gymnasium.make(ID, game=rules, graded=True)


@pytest.mark.parametrize("graded", [False, True])
@pytest.mark.parametrize("game", ["crag", "yacht-dice"])
def test_it_passes_gymnasiums_checker_with_no_warning(game, graded):
    check_env(gymnasium.make(ID, game=game, graded=graded, render_mode="ansi").unwrapped)


def test_actions_are_numbered_as_in_advise_batch():
    moves, _ = rollwise.advise_batch("crag", [[1, 2, 3]], 1)
    assert gymnasium.make(ID, game="crag").unwrapped.moves == moves


def trace(env, seed):
    env.action_space.seed(0)
    observation, _ = env.reset(seed=seed)
    steps = [env.step(env.action_space.sample()) for _ in range(10)]
    return np.array([observation, *(step[0] for step in steps)]).tolist()


@pytest.mark.parametrize("make", [gymnasium.make, lambda id: gymnasium.make_vec(id, 3)])
def test_a_seed_repeats_the_games(make):
    env = make(ID)
    assert trace(env, 5) == trace(env, 5) == trace(make(ID), 5) != trace(env, 6)


def test_a_copy_with_its_own_dice_leaves_the_first_alone():
    env = gymnasium.make(ID).unwrapped
    env.reset(seed=1)
    same, other, before = copy.deepcopy(env), copy.deepcopy(env), env.situation
    other.np_random = np.random.default_rng(2)
    again = env.moves.index("hold none")
    seen = [each.step(again)[0].tolist() for each in (same, other)]
    assert env.situation == before
    assert seen[0] == env.step(again)[0].tolist() != seen[1]


def test_it_plays_on_after_a_pickle_that_lends_its_arrays_read_only():
    env, buffers = gymnasium.make(ID, game="crag"), []
    env.reset(seed=1)
    saved = pickle.dumps(env, 5, buffer_callback=buffers.append)
    again = pickle.loads(saved, buffers=[bytes(each) for each in buffers])
    np.testing.assert_equal(again.step(0), env.step(0))


def test_it_renders_the_sheet_as_text():
    env = gymnasium.make(ID, game="crag", render_mode="ansi")
    env.reset(seed=1)
    _, points, *_ = env.step(env.unwrapped.moves.index("score sixes"))
    now, (head, *lines) = env.unwrapped.situation, env.render().splitlines()
    assert head == f"Crag: dice {' '.join(map(str, now.dice))}, rolls left 1"
    cells = dict(line.rsplit(maxsplit=1) for line in lines)
    assert (cells["Sixes"], cells["Total"]) == (f"{points:.0f}",) * 2
    assert cells["Ones"] == f"({now.previews['ones']})"


def test_one_game_of_the_vector_form_is_what_gymnasium_would_make_of_the_single():
    native, wrapped = (
        gymnasium.make_vec(ID, 1, mode, game="crag", graded=True) for mode in (None, "sync")
    )
    assert isinstance(native, rollwise.gym.DiceVectorEnv)
    assert native.metadata["autoreset_mode"] == wrapped.metadata["autoreset_mode"]
    np.testing.assert_equal(native.reset(seed=3), wrapped.reset(seed=3))
    native.action_space.seed(1)
    ended = 0
    for _ in range(60):
        actions = native.action_space.sample()
        np.testing.assert_equal(step := native.step(actions), wrapped.step(actions))
        ended += step[2].sum()
    assert ended >= 2


def test_many_games_end_apart_and_each_adds_up():
    envs = gymnasium.make_vec(ID, 64, game="american", graded=True)
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    (observations, info), chance, ends = envs.reset(seed=1), np.random.default_rng(1), []
    for _ in range(90):
        situations, masks = envs.unwrapped.situations, info["action_mask"]
        actions = (chance.random(masks.shape) * masks).argmax(axis=1)
        observations, _, over, _, info = envs.step(actions)
        assert observations in envs.observation_space
        assert not info["illegal"].any()
        for game in (0, 63):
            move, now = envs.unwrapped.moves[actions[game]], situations[game]
            cost = rollwise.advise(now).of(move).cost if now else 0
            assert info["cost"][game] == pytest.approx(cost, abs=2e-4)
        if over.any():
            assert info["episode"]["r"][over].tolist() == info["score"][over].tolist()
            assert info["action_mask"][over].all()
            ends.append(over.sum())
    assert (sum(ends) >= 128, max(ends) < 64) == (True, True)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (-1, "0 to 40, not -1"),
        (41, "0 to 40, not 41"),
        (1.0, "whole number"),
        ("hold 5", "moves.index"),
        ([1, 2], "shape"),
    ],
)
def test_what_is_no_action_is_refused_and_nothing_moves(action, cause):
    env = gymnasium.make(ID, game="crag").unwrapped
    env.reset(seed=1)
    before = env.situation
    with pytest.raises(rollwise.UnreadableError, match=cause):
        env.step(action)
    assert env.situation == before


def test_there_is_no_step_before_a_game_or_after_it():
    env = gymnasium.make(ID, game="crag").unwrapped
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset()
    assert [env.step(row)[2] for row in range(13)] == [False] * 12 + [True]
    assert env.situation is None
    with pytest.raises(rollwise.UnreadableError, match="no options"):
        env.reset(options={"dice": "666"})
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_all_else_works_without_gymnasium():
    script = """import sys; sys.modules['gymnasium'] = None
import pkgutil, rollwise
for found in pkgutil.walk_packages(rollwise.__path__, 'rollwise.'):
    if found.name.split('.')[1] not in ('gym', '__main__', 'pocket'): __import__(found.name)
print('imported'); import rollwise.gym"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.stdout, "rollwise[gym]" in result.stderr) == ("imported\n", True)
