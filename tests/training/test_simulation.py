import random
from collections import Counter
from statistics import fmean, stdev

import numpy as np
import pytest

import rollwise
from rollwise import simulate
from rollwise.coach.habits import habit_of
from rollwise.coach.ranking import rank_for_points
from rollwise.rules.moves import Score

pytestmark = pytest.mark.usefixtures("solved_cache")


@pytest.mark.parametrize("game", ["crag", "yacht-dice"])
def test_simulated_best_play_falls_as_the_exact_distribution_says(game):
    run, best = simulate(game, games=100_000, seed=1), rollwise.solve(game)
    seen = expected = 0
    for score, chance in enumerate(best.chances):
        seen, expected = seen + run.counts.get(score, 0) / run.games, expected + chance
        assert abs(seen - expected) < 0.0062  # Kolmogorov's bound, 1 time in 1,000
    assert sum(run.counts.values()) == run.games


@pytest.mark.parametrize("game", ["crag", "yacht-dice"])
def test_a_strategy_that_follows_the_advice_plays_the_very_games_of_the_fast_path(game):
    own = simulate(game, lambda situation: rollwise.advise(situation).best, games=60, seed=3)
    assert own == simulate(game, games=60, seed=3)
    assert own != simulate(game, games=60, seed=4)


def test_the_levels_are_as_strong_as_the_docs_say():
    lost = [simulate("crag", level, games=400, seed=2).lost for level in ("beginner", "regular")]
    assert lost == pytest.approx([17.8, 9.2], abs=1.5)


def test_progress_runs_to_the_end():
    shares = []
    simulate("crag", games=10, progress=shares.append)
    assert shares == sorted(shares)
    assert shares[-1] == pytest.approx(1)


def test_a_strategy_that_cheats_is_stopped():
    with pytest.raises(rollwise.IllegalMoveError, match='chose "hold none"'):
        simulate("crag", lambda situation: "hold none", games=1)


def hasty(situation):
    return "score " + max(situation.previews, key=situation.previews.get)


@rollwise.batched
def hasty_at_once(observations, masks):
    return np.where(masks[:, :13], observations[:, -15:-2], -1).argmax(axis=1)


def test_a_batched_policy_is_judged_as_the_same_function_is():
    run = simulate("crag", hasty_at_once, games=700, seed=1)
    same = simulate("crag", hasty, games=700, seed=1)
    assert (run.counts, run.habits) == (same.counts, pytest.approx(same.habits))
    assert (run.lost, run.lost_error) == pytest.approx((same.lost, same.lost_error))


@pytest.mark.parametrize("game", ["crag", "yacht-dice"])
def test_the_costs_are_the_coachs_own(game):
    chance, by_game, habits, rows, turn = random.Random(1), [], Counter(), Counter(), []

    def erratic(situation):
        ranking = rank_for_points(situation)
        move, _, cost = chance.choice(ranking.moves[:4])
        if len(situation.open) == 13 and not turn:
            by_game.append(0)
        by_game[-1] += cost
        turn.append(cost)
        if cost:
            habits[habit_of(situation, move, ranking.best)] += cost / 30
        if isinstance(move, Score):
            rows[move.category] += sum(turn) / 30
            turn.clear()
        return move.text

    run = simulate(game, erratic, games=30, seed=1)
    assert run.lost == pytest.approx(fmean(by_game), abs=1e-3)
    assert run.lost_error == pytest.approx(stdev(by_game) / 30**0.5, abs=1e-3)
    for found, counted in (run.habits, habits), (run.rows, rows):
        assert found == pytest.approx(dict(+counted), abs=1e-3)
        assert list(found.values()) == sorted(found.values(), reverse=True)


def test_habits_add_up_to_the_whole_though_not_every_mistake_is_named(monkeypatch):
    whole = simulate("crag", "beginner", games=300, seed=1)
    monkeypatch.setattr("rollwise.training.mistakes.MOST_NAMED", 500)
    run = simulate("crag", "beginner", games=300, seed=1)
    assert sum(run.habits.values()) == pytest.approx(whole.lost)
    assert whole.habits != run.habits == pytest.approx(whole.habits, abs=3)


def test_one_game_has_no_error_bar():
    assert simulate("crag", hasty, games=1).lost_error is None


def test_a_policy_is_asked_only_about_games_in_play_and_cannot_spoil_them():
    sizes = []

    @rollwise.batched
    def vandal(observations, masks):
        assert observations[:, 20:33].any(axis=1).all()
        sizes.append(len(masks))
        actions = (np.random.default_rng(len(sizes)).random(masks.shape) * masks).argmax(axis=1)
        observations[:], masks[:] = 0, False
        return actions.tolist()

    assert sum(simulate("crag", vandal, games=50, seed=1).counts.values()) == 50
    assert (sizes[0], sizes[-1] < 50) == (50, True)
