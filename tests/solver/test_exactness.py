import math
import random
from collections import Counter
from functools import cache
from itertools import product

import numpy as np
import pytest

import rollwise
from rollwise.rules.dice import holds
from rollwise.rules.ruleset_file import ruleset_from
from rollwise.solver.tables import tables_of
from tests.support.dice import cases

pytestmark = pytest.mark.usefixtures("solved_cache")


def test_every_move_has_the_value_that_an_independent_solver_gives():
    for case in cases("points.jsonl"):
        expected = case.pop("expected")
        moves = rollwise.advise(**case).moves
        assert {move: value for move, value, _ in moves} == pytest.approx(expected, abs=1e-4)
        assert expected[moves[0].move] == pytest.approx(max(expected.values()), abs=1e-4)
        assert [move.cost for move in moves] == sorted(move.cost for move in moves)


@pytest.mark.parametrize("game", ["crag", "yacht-dice"])
def test_a_batch_gives_the_same_values(game):
    asked = [case for case in cases("points.jsonl") if case["game"] == game] * 9
    keys = rollwise.load_rules(game).keys
    moves, values = rollwise.advise_batch(
        game,
        [[int(face) for face in case["dice"][::-1]] for case in asked],
        [case["rolls_left"] for case in asked],
        [[key in case["open"] for key in keys] for case in asked],
        [case.get("upper", 0) for case in asked],
    )
    for case, row in zip(asked, values, strict=True):
        legal = {move: value for move, value in zip(moves, row, strict=True) if not np.isnan(value)}
        assert legal == pytest.approx(case["expected"], abs=1e-4)


@pytest.mark.parametrize(
    ("game", "mean", "sd", "median"),
    [("crag", 149.847593, 33.6165, 152), ("yacht-dice", 245.870775, 39.8208, 247)],
)
def test_the_whole_game_figures(game, mean, sd, median):
    best = rollwise.solve(game)
    assert best.mean == pytest.approx(mean, abs=1e-4)
    assert np.dot(best.chances, range(len(best.chances))) == pytest.approx(mean, abs=1e-4)
    assert (best.sd, best.median) == (pytest.approx(sd, abs=1e-2), median)
    assert best.chances[-1] > 0


class Obvious:
    """Best play by plain recursion. Every function gives the chances of the points to come."""

    def __init__(self, rules):
        self.rules = rules
        self.throwing, self.deciding = cache(self.throwing), cache(self.deciding)

    def throwing(self, open, upper, held, left):
        bonus = self.rules.bonus
        if not open:
            return {bonus.pays if bonus and upper >= bonus.at else 0: 1}
        chances = Counter()
        throws = list(product(range(1, 7), repeat=self.rules.dice - len(held)))
        for thrown in throws:
            for points, chance in self.deciding(
                open, upper, tuple(sorted(held + thrown)), left - 1
            ).items():
                chances[points] += chance / len(throws)
        return chances

    def scoring(self, open, upper, dice, category):
        points, rest = category.points(dice), tuple(row for row in open if row != category)
        later = self.throwing(rest, upper + points * bool(category.face), (), self.rules.rolls)
        return {points + more: chance for more, chance in later.items()}

    def options(self, open, upper, dice, left):
        keeping = sorted(holds(dice), key=len, reverse=True) if left else []
        return [self.scoring(open, upper, dice, category) for category in open] + [
            self.throwing(open, upper, held, left) for held in keeping
        ]

    def deciding(self, open, upper, dice, left):
        options = self.options(open, upper, dice, left)
        best = max(map(mean_of, options))
        return next(option for option in options if mean_of(option) >= best - 1e-4)


def mean_of(chances):
    return sum(points * chance for points, chance in chances.items())


def small_ruleset(chance):
    dice = chance.randint(1, 3)
    faces = chance.sample(range(1, 7), chance.randint(1, 3))
    needs = [{"total": chance.randint(dice, 6 * dice)}, {"faces": str(chance.randint(1, 6))}, {}]
    needs += [{"alike": [2]}, {"run": 2}] * (dice > 1)
    rows = [{"face": face} for face in faces] + [
        {"needs": chance.choice(needs), "pays": chance.choice(["sum", chance.randint(1, 40)])}
        for _ in range(4 - len(faces))
    ]
    chance.shuffle(rows)
    document = {
        "key": "small",
        "name": "Small",
        "dice": dice,
        "rolls": chance.randint(1, 4 if dice < 3 else 2),
        "categories": [{"key": f"c{n}", "name": f"C{n}", **row} for n, row in enumerate(rows)],
    }
    if chance.random() < 0.7:
        document["bonus"] = {
            "at": chance.randint(1, dice * sum(faces)),
            "pays": chance.randint(1, 30),
        }
    return ruleset_from(document, "a random ruleset")


@pytest.mark.parametrize("seed", range(16))
def test_the_fast_solver_agrees_with_the_obvious_one(seed):
    rules = small_ruleset(random.Random(seed))
    obvious, best = Obvious(rules), rollwise.solve(rules)
    chances = obvious.throwing(rules.categories, 0, (), rules.rolls)
    assert best.mean == pytest.approx(mean_of(chances), abs=1e-4)
    assert best.chances == pytest.approx([chances[n] for n in range(len(best.chances))], abs=1e-5)
    run = rollwise.simulate(rules, games=20_000, seed=seed)
    assert run.mean == pytest.approx(best.mean, abs=4.5 * best.sd / math.sqrt(run.games))

    game, choose = rollwise.new_game(rules, seed=seed), random.Random(seed).choice
    while not game.finished:
        if game.dice:
            now = game.situation
            open = tuple(map(rules.category, now.open))
            options = obvious.options(open, now.upper, tuple(sorted(now.dice)), now.rolls_left)
            earned = rules.bonus.pays if rules.bonus and now.upper >= rules.bonus.at else 0
            values = sorted(move.value + earned for move in rollwise.advise(game).moves)
            assert values == pytest.approx(sorted(map(mean_of, options)), abs=1e-4)
        game = game.play(choose(game.moves))


def test_the_chance_of_the_bonus_is_what_the_bonus_adds_to_the_scores():
    # Here a score of 100 or more can only come from the bonus.
    rows = [{"key": f"f{face}", "name": f"F{face}", "face": face} for face in (2, 5, 6)]
    document = {"key": "b", "name": "B", "dice": 4, "rolls": 3, "categories": rows}
    rules = ruleset_from({**document, "bonus": {"at": 30, "pays": 100}}, "a ruleset")
    tables = tables_of(rules)
    start = tables.layout.cell(tables.layout.all_open, 0)
    assert tables.category_means.sum() + 100 * tables.bonus_chances[start] == pytest.approx(
        tables.mean, abs=1e-3
    )
    assert 0.1 < tables.bonus_chances[start] < 0.9
    assert tables.bonus_chances[start] == pytest.approx(tables.score_chances[100:].sum(), abs=1e-5)


def test_a_ruleset_too_large_to_solve_is_declined_with_the_limit():
    rows = [{"key": f"c{n}", "name": f"C{n}", "pays": "sum"} for n in range(17)]
    rules = ruleset_from(
        {"key": "big", "name": "Big", "dice": 1, "rolls": 1, "categories": rows}, ""
    )
    with pytest.raises(rollwise.RollwiseError, match="limit is 16"):
        rollwise.solve(rules)
