import math
import random

import numpy as np
import pytest

import rollwise
from rollwise.rules.rulesets.file import ruleset_from
from rollwise.solver.tables import tables_of
from tests.support.dice import cases
from tests.support.obvious import Obvious, mean_of, small_ruleset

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
