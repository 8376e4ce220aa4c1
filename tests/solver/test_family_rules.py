"""`plus`, `first_roll_plus` and `in_order`, against an independent solver and plain recursion."""

import json
import random
from functools import cache
from itertools import product
from statistics import fmean

import pytest

import rollwise
from rollwise.rules.dice import holds
from rollwise.rules.rulesets.file import ruleset_from
from rollwise.solver import duel, target
from rollwise.solver.tables import tables_of
from tests.solver.checks import check_spread_and_simulation
from tests.support.dice import DATA

pytestmark = pytest.mark.usefixtures("solved_cache")
RULESETS = DATA / "rulesets"
ROWS = [
    {"key": "twos", "name": "Twos", "face": 2},
    {"key": "twins", "name": "Twins", "needs": {"alike": [2]}, "pays": 9, "first_roll_plus": 7},
    {"key": "run", "name": "Run", "needs": {"run": 2}, "pays": "sum", "plus": 4},
]


@pytest.mark.parametrize(
    ("file", "mean"), json.loads((RULESETS / "means.json").read_text()).items()
)
def test_the_means_that_an_independent_solver_gives(file, mean):
    assert tables_of(rollwise.load_rules(RULESETS / file)).mean == pytest.approx(mean, abs=1e-3)


def family(in_order):
    game = {"name": "Family", "dice": 2, "rolls": 3, "in_order": in_order, "categories": ROWS}
    return ruleset_from(game, "a ruleset")


def paid(key, dice, is_first):
    low, high = sorted(dice)
    return {
        "twos": 2 * dice.count(2),
        "twins": (low == high) * (9 + 7 * is_first),
        "run": (high - low == 1) * (low + high + 4),
    }[key]


@cache
def plain_solver(in_order, after):
    """`after(throwing, rest, other, points)` is what a score is worth, given what follows."""

    def worths(open, other, dice, left):
        moves = {
            f"score {key}": after(
                throwing, tuple(k for k in open if k != key), other, paid(key, dice, left == 2)
            )
            for key in (open[:1] if in_order else open)
        }
        for held in holds(dice) if left else []:
            moves[f"hold {''.join(map(str, held)) or 'none'}"] = throwing(open, other, held, left)
        return moves

    @cache
    def throwing(open, other, held=(), left=3):
        throws = [held + thrown for thrown in product(range(1, 7), repeat=2 - len(held))]
        return fmean(max(worths(open, other, dice, left - 1).values()) for dice in throws)

    return worths


def for_points(throwing, rest, _, points):
    return points + (throwing(rest, None) if rest else 0)


def for_a_target(throwing, rest, need, points):
    return throwing(rest, max(0, need - points)) if rest else int(points >= need)


def to_win(throwing, rest, rival, points):
    open, lead = rival[0], rival[1] + points
    return 1 - throwing(open, (rest, -lead)) if open else (lead > 0) + (lead == 0) / 2


@pytest.mark.parametrize("compiled", [False, True])
@pytest.mark.parametrize("in_order", [False, True])
def test_every_goal_agrees_with_plain_recursion(in_order, compiled, monkeypatch):
    for module in (target, duel):
        monkeypatch.setattr(module, "LATE", 0 if compiled else 5)
    rules, chance = family(in_order), random.Random(compiled)
    points, chase, win = (plain_solver(in_order, f) for f in (for_points, for_a_target, to_win))

    def check(advice, expected):
        assert {move: value for move, value, _ in advice.moves} == pytest.approx(expected, abs=1e-4)
        assert advice.reason

    for seed in range(12):
        game = rollwise.new_game(rules, ["A", "B"], seed=seed)
        while not game.finished:
            if game.dice:
                now, other = game.situation, "B" if game.player == "A" else "A"
                turn, need = (now.dice, now.rolls_left), chance.randint(1, 25)
                expected = points(now.open, None, *turn)
                check(rollwise.advise(game), expected)
                check(rollwise.advise(game, need=need), chase(now.open, need, *turn))
                theirs = tuple(key for key in rules.keys if key not in game.sheets[other])
                lead = game.totals[game.player] - game.totals[other]
                check(rollwise.advise(game, to_win=True), win(now.open, (theirs, lead), *turn))
                is_open = [key in now.open for key in rules.keys]
                moves, (row,) = rollwise.advise_batch(rules, [now.dice], now.rolls_left, [is_open])
                legal = {m: value for m, value in zip(moves, row, strict=True) if value == value}
                assert legal == pytest.approx(expected, abs=1e-4)
            game = game.play(chance.choice(game.moves))


@pytest.mark.parametrize("in_order", [False, True])
def test_the_spread_and_simulated_games_agree_with_the_mean(in_order):
    check_spread_and_simulation(family(in_order))


@pytest.mark.parametrize(
    ("moves", "points"),
    [
        (["roll 661"], 55),
        (["roll 662", "hold 66 roll 661"], 50),
        (["final 661"], 50),
        (["roll 662"], 0),
    ],
)
def test_only_a_first_roll_that_makes_it_earns_its_plus(moves, points):
    game = rollwise.new_game(rollwise.load_rules(RULESETS / "first-roll.toml"))
    for move in [*moves, "score crag"]:
        game = game.play(move)
    assert game.totals["You"] == points


def test_rows_in_order_are_filled_from_the_top():
    rules = rollwise.load_rules(RULESETS / "in-order.toml")
    game = rollwise.new_game(rules).play("roll 66666")
    assert game.previews == {"ones": 0}
    with pytest.raises(rollwise.IllegalMoveError, match="Ones is next"):
        game.play("score yacht")
    with pytest.raises(rollwise.UnreadableError, match="filled in order"):
        rollwise.advise(rules, "66666", open="ones,yacht")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"in_order": "yes"}, "true or false"),
        ({"rolls": 1}, "every roll is a first roll"),
        ({"categories": [{**ROWS[0], "plus": 5}]}, "not for a row with a face"),
        ({"categories": [{**ROWS[2], "plus": -5}]}, "plus must be"),
        ({"in_order": True, "repeat": {"category": "twins", "joker": "forced"}}, "forced joker"),
    ],
)
def test_what_cannot_be_played_is_refused(changes, cause):
    game = {"name": "Family", "dice": 2, "rolls": 3, "categories": ROWS, **changes}
    with pytest.raises(rollwise.RollwiseError, match=cause):
        ruleset_from(game, "a ruleset")
