import pytest

import rollwise
from rollwise import simulate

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
