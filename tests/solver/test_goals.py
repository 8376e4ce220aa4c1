"""Targets and duels, against an independent solver's answers and against plain recursion."""

import json
import random
from itertools import product
from statistics import fmean

import numpy as np
import pytest

import rollwise
from rollwise.coach.bots import champion, expert
from rollwise.coach.goals import Win
from rollwise.rules.rulesets.file import ruleset_from
from rollwise.rules.situation import Rival
from rollwise.solver import cache, duel, target
from rollwise.solver.duel import Duel
from rollwise.solver.lattice import lattice_of
from rollwise.solver.race import shares_of_the_win
from rollwise.solver.target import Targets
from tests.support.dice import CRAG, YACHT, cases
from tests.support.obvious import TargetChaser, WinChaser, small_ruleset

pytestmark = pytest.mark.usefixtures("solved_cache")


def values(advice):
    return {move: value for move, value, _ in advice.moves}


def chance_at_the_start(rules, need):
    rolls = lattice_of(rules.dice)
    best = [rollwise.advise(rules, roll, need=need).moves[0].value for roll in rolls.rolls]
    return rolls.chances[0] @ best


def test_every_move_has_the_chance_of_a_target_that_an_independent_solver_gives():
    target.targets_of.cache_clear()
    for case in cases("target.jsonl"):
        expected = case.pop("expected")
        advice = rollwise.advise(**case)
        assert (advice.goal, advice.exact) == ("target", True)
        assert values(advice) == pytest.approx(expected, abs=1e-5)
        assert expected[advice.best] == pytest.approx(max(expected.values()), abs=2e-6)
    assert chance_at_the_start(CRAG, 180) == pytest.approx(0.20457, abs=1e-5)
    assert chance_at_the_start(YACHT, 300) == pytest.approx(0.12548, abs=1e-5)
    assert sum(file.size for file in cache.stored() if file.game == "yacht-dice") < 200e6


def test_duels_are_exact_from_nine_open_and_the_champion_gives_next_to_nothing_away():
    given_up = []
    for case in cases("duel.jsonl"):
        expected = case.pop("expected")
        advice = rollwise.advise(**case)
        assert (advice.goal, advice.exact) == ("win", len(case["open"]) <= 9)
        assert values(advice) == pytest.approx(expected, abs=1e-5 if advice.exact else 0.015)
        win = Win((Rival(tuple(case["opponent_open"]), case["lead"]),))
        moves = champion(advice.situation, win), expert(advice.situation)
        given_up.append([max(expected.values()) - expected[str(move)] for move in moves])
        assert duel.kept.size <= duel.MAX_MEGABYTES * 1e6
    by_champion, by_expert = map(fmean, zip(*given_up, strict=True))
    assert by_champion < 1e-4 < by_expert


@pytest.mark.parametrize("compiled", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_goals_agree_with_plain_recursion_on_any_ruleset(seed, compiled, monkeypatch):
    for module in (target, duel):
        monkeypatch.setattr(module, "LATE", 0 if compiled else 5)
    chance = random.Random(seed + 100 * compiled)
    rules = small_ruleset(chance, most_dice=2)
    plain = ruleset_from({k: v for k, v in json.loads(rules.document).items() if k != "bonus"}, "")

    game, chaser = rollwise.new_game(rules, seed=seed), TargetChaser(rules)
    final = round(rollwise.solve(rules).mean) + 2
    while not game.finished:
        if game.dice:
            now, need = game.situation, final - game.totals["You"]
            state = tuple(map(rules.category, now.open)), now.upper, need
            expected = chaser.options(state, now.dice, now.rolls_left)
            assert values(rollwise.advise(game, need=need)) == pytest.approx(expected, abs=1e-6)
        game = game.play(chance.choice(game.moves))

    game, chaser = rollwise.new_game(plain, ["A", "B"], seed=seed), WinChaser(plain)
    while not game.finished:
        if game.dice and game.round > 1:
            own, other = sorted("AB", key=lambda name: name != game.player)
            sheets = [game.sheets[own], game.sheets[other]]
            opens = [tuple(r for r in plain.categories if r.key not in sheet) for sheet in sheets]
            state = *opens, game.totals[own] - game.totals[other]
            expected = chaser.options(state, game.dice, game.rolls_left)
            assert values(rollwise.advise(game, to_win=True)) == pytest.approx(expected, abs=1e-6)
        game = game.play(chance.choice(game.moves))


def test_shares_of_the_win_count_ties_as_a_plain_enumeration_does():
    finals = np.random.default_rng(1).dirichlet(np.ones(3), size=5)
    expected = np.zeros(5)
    for totals in product(range(3), repeat=5):
        first = np.array(totals) == max(totals)
        expected += first / first.sum() * finals[range(5), totals].prod()
    assert (finals * shares_of_the_win(finals)).sum(axis=1) == pytest.approx(expected)
    assert shares_of_the_win(np.ones((50, 1))) == pytest.approx(np.full((50, 1), 1 / 50))


def test_a_late_position_builds_and_stores_nothing():
    target.targets_of.cache_clear()
    advice = rollwise.advise(YACHT, "44456", open="fours,sixes,yacht,chance", upper=33, need=95)
    assert 0 < advice.moves[0].value < 1
    assert not [file for file in cache.stored() if file.kind == "targets"]


def test_a_build_that_is_stopped_resumes_and_a_damaged_layer_is_made_again():
    def stop_half_way(share):
        if share > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Targets(CRAG).build(13, stop_half_way)
    kept = {file.path: file.path.stat().st_mtime_ns for file in cache.stored()}
    shares, everything = [], list(range(13))
    Targets(CRAG).build(13, shares.append)
    assert (min(shares) > 0.3, max(shares)) == (True, pytest.approx(1))
    assert all(path.stat().st_mtime_ns == time for path, time in kept.items())

    right = Targets(CRAG).chances(everything, 0, 180)
    for file in cache.stored():
        file.path.write_bytes(file.path.read_bytes()[:-40] + bytes(40))
    assert not Targets(CRAG).at_hand(13)
    assert Targets(CRAG).chances(everything, 0, 180) == pytest.approx(right)


def test_a_table_that_cannot_be_saved_still_serves_its_own_process(home):
    home.mkdir()
    (home / "cache").write_text("in the way")
    assert 0 < Targets(CRAG).chances(list(range(7)), 0, 100)[0] < 1
    with pytest.raises(rollwise.RollwiseError, match="cannot be saved"):
        Targets(CRAG).build(13, for_others=True)


def test_a_duel_serves_the_rest_of_its_game_until_newer_ones_need_the_room(monkeypatch):
    monkeypatch.setattr(duel, "kept", duel.Kept())
    first, later, other = (Duel(CRAG, *sets) for sets in [(127, 254), (254, 126), (508, 508)])
    assert not later.at_hand
    first.chances(0)
    assert (later.at_hand, other.at_hand) == (True, False)
    monkeypatch.setattr(duel, "MAX_MEGABYTES", duel.kept.size / 1e6)
    other.chances(0)
    assert (later.at_hand, other.at_hand) == (False, True)
