import random
from dataclasses import replace
from statistics import fmean, stdev

import numpy as np
import pytest

import rollwise
from rollwise import match
from rollwise.coach.bots import champion
from rollwise.coach.goals import Win
from rollwise.rules.rulesets.file import ruleset_from
from rollwise.solver.duel import Duel

pytestmark = pytest.mark.usefixtures("solved_cache")
CRAG = rollwise.load_rules("crag")
ROWS = [
    {"name": "Sixes", "face": 6},
    {"name": "Twins", "needs": {"alike": [2]}, "pays": 20},
    {"name": "Any", "needs": {}, "pays": "sum"},
]
SHORT = ruleset_from({"name": "Short", "dice": 2, "rolls": 2, "categories": ROWS}, "a ruleset")


def by_hand(levels, games, seed):
    """Each deal's two margins, from real games on the match's dice."""
    throws = np.random.default_rng(seed).integers(36, size=(3, games, 2), dtype=np.uint16).tolist()
    for deal in range(0, games, 2):
        margins = []
        for names in ("ab", "ba"):
            game = rollwise.new_game(SHORT, list(names))
            while not game.finished:
                level, seat = levels["ab".index(game.player)], names.index(game.player)
                move = "roll"
                if game.dice and level == "champion":
                    move = champion(game.situation, Win(game._rivals)).text
                elif game.dice:
                    move = rollwise.level_move(level, game)
                throw = throws[game.round - 1][deal + seat][bool(game.dice)]
                held = [int(face) for face in move if face.isdigit()]
                dice = [*held, throw % 6 + 1, throw // 6 + 1][:2]
                game = game.play(move, dice=None if move.startswith("score") else dice)
            margins.append(game.totals["a"] - game.totals["b"])
        yield margins


@pytest.mark.parametrize(
    "levels", [("expert", "beginner"), ("regular", "champion"), ("champion", "expert")]
)
def test_a_match_is_what_real_games_with_swapped_seats_give(levels):
    result, margins = match(SHORT, *levels, games=60, seed=1), np.array([*by_hand(levels, 60, 1)])
    wins = ((margins > 0) + (margins == 0) / 2).mean(axis=1)
    assert (result.wins, result.wins_error) == pytest.approx((fmean(wins), stdev(wins) / 30**0.5))
    assert result.margin == pytest.approx(margins.mean())
    assert result.margin_error == pytest.approx(stdev(margins.mean(axis=1)) / 30**0.5)
    assert result.ties == pytest.approx((margins == 0).mean())
    assert result.means[0] - result.means[1] == pytest.approx(result.margin)
    assert result.margin_error > 0


def test_the_same_play_on_both_sides_is_exactly_level():
    result = match("yacht-dice", "expert", lambda now: rollwise.advise(now).best, games=20)
    assert (result.wins, result.wins_error, result.margin, result.margin_error) == (0.5, 0, 0, 0)


def test_a_batched_policy_can_meet_a_champion():
    first_legal = rollwise.batched(lambda _, masks: masks.argmax(axis=1))
    result = match(SHORT, first_legal, "champion", games=10, seed=1)
    assert result == match(SHORT, lambda now: now.moves[0], "champion", games=10, seed=1)


def test_a_champion_plays_the_same_whatever_was_solved_before(monkeypatch):
    rules = replace(CRAG, key="seven-rows", categories=CRAG.categories[:7])
    monkeypatch.setattr("rollwise.solver.duel.kept._solved", {})
    rollwise.level_move("champion", rollwise.new_game(rules, ["Ann", "Bo"]).play("roll"))
    asked, chances = [], Duel.chances
    monkeypatch.setattr(
        Duel, "chances", lambda duel, lead: asked.append(duel) or chances(duel, lead)
    )
    match(rules, "champion", "expert", games=4, seed=1)
    assert max(duel.own.bit_count() for duel in asked) == 5


def test_the_errors_say_how_far_matches_differ():
    seeds = random.Random(1).sample(range(10_000), 40)
    first_legal = rollwise.batched(lambda _, masks: masks.argmax(axis=1))
    results = [match(SHORT, "expert", first_legal, games=200, seed=seed) for seed in seeds]
    for name in ("wins", "margin"):
        error = fmean(getattr(each, f"{name}_error") for each in results)
        assert stdev(getattr(each, name) for each in results) == pytest.approx(error, rel=0.3)


def test_an_odd_number_of_games_is_rounded_up_and_progress_runs_to_the_end():
    shares = []
    result = match("crag", "beginner", "expert", games=1, progress=shares.append)
    assert (result.games, result.wins_error, shares[-1]) == (2, None, pytest.approx(1))
