import json
import random
from functools import cache
from itertools import product

import numpy as np
import pytest

import rollwise
from rollwise.rules.dice import holds
from rollwise.rules.rulesets.file import ruleset_from
from rollwise.solver.tables import tables_of
from tests.solver.checks import check_spread_and_simulation

pytestmark = pytest.mark.usefixtures("solved_cache")


@pytest.mark.parametrize(
    ("game", "mean"),
    [
        ("yacht-12", 191.774369),
        ("yatzy", 248.439989),
        ("american", 254.587729),
        ("american+free-joker", 254.5896),
        ("crag+thirteen-without-pair", 147.4061),
    ],
)
def test_the_published_means_hold(game, mean):
    assert tables_of(rollwise.load_rules(game)).mean == pytest.approx(mean, abs=1e-4)


def joker_game(joker, bonus):
    rows = [{"name": f"Face {face}", "face": face} for face in (2, 6)] + [
        {"name": "Twins", "needs": {"alike": [2]}, "pays": 9},
        {"name": "Run", "needs": {"run": 2}, "pays": 14},
    ]
    repeat = {"category": "twins", "joker": joker, "bonus": bonus}
    game = {"name": "Jokers", "dice": 2, "rolls": 2, "bonus": {"at": 8, "pays": 5}}
    return ruleset_from({**game, "repeat": repeat, "categories": rows}, "a ruleset")


jokers = pytest.mark.parametrize(
    ("joker", "bonus"), [("forced", 20), ("free", 20), ("forced", 0), ("none", 20)]
)


@jokers
def test_with_jokers_the_spread_and_simulated_games_agree_with_the_mean(joker, bonus):
    check_spread_and_simulation(joker_game(joker, bonus))


@jokers
def test_jokers_and_the_extra_bonus_agree_with_plain_recursion(joker, bonus):
    rules = joker_game(joker, bonus)

    def worths(open, upper, due, dice, left):
        moves = {}
        for key, points in rules.options(dice, open).items():
            total = upper + points * key.startswith("face")
            now = points + bonus * (due and dice[0] == dice[1]) + 5 * (upper < 8 <= total)
            rest, then_due = (
                tuple(k for k in open if k != key),
                due or (key, points) == ("twins", 9),
            )
            moves[f"score {key}"] = now + (throwing(rest, total, then_due, (), 2) if rest else 0)
        for held in holds(dice) if left else []:
            moves[f"hold {''.join(map(str, held)) or 'none'}"] = throwing(
                open, upper, due, held, left
            )
        return moves

    @cache
    def throwing(open, upper, due, held, left):
        throws = [held + thrown for thrown in product(range(1, 7), repeat=2 - len(held))]
        return np.mean([max(worths(open, upper, due, dice, left - 1).values()) for dice in throws])

    assert rollwise.solve(rules).mean == pytest.approx(
        throwing(rules.keys, 0, False, (), 2), abs=1e-4
    )

    chance = random.Random(1)
    for _ in range(40):
        game = rollwise.new_game(rules)
        while not game.finished:
            face = chance.choice("2266134")
            game = game.play(f"roll {face}{chance.choice([face, face, '5'])}")
            now, advice = game.situation, rollwise.advise(game)
            expected = worths(now.open, now.upper, now.extra_bonus, now.dice, 1)
            assert {move: value for move, value, _ in advice.moves} == pytest.approx(
                expected, abs=1e-4
            )
            assert advice.reason
            is_open = [key in now.open for key in rules.keys]
            moves, (row,) = rollwise.advise_batch(
                rules, [now.dice], 1, [is_open], now.upper, now.extra_bonus
            )
            legal = {move: value for move, value in zip(moves, row, strict=True) if value == value}
            assert legal == pytest.approx(expected, abs=1e-4)
            game = game.play(chance.choice([move for move in game.moves if "score" in move]))


def test_advice_takes_whether_the_extra_bonus_is_due():
    asked = {"open": "chance", "rolls_left": 0}
    assert rollwise.advise("american", "44444", **asked).moves[0].value == 20
    assert rollwise.advise("american", "44444", **asked, extra_bonus=True).moves[0].value == 120
    for game, more, cause in [
        ("american", {}, "while Yacht is open"),
        ("yatzy", asked, "no extra"),
    ]:
        with pytest.raises(rollwise.UnreadableError, match=cause):
            rollwise.advise(game, "44444", **more, extra_bonus=True)


@pytest.mark.parametrize(
    ("game", "goal", "why"),
    [
        ("yatzy", {"need": 250}, "over the limit of 256 MB"),
        ("american", {"need": 250}, "With its jokers"),
        ("yacht-12", {"open": "choice", "opponent_open": "sixes", "lead": 20}, "With its bonus"),
    ],
)
def test_where_a_table_would_be_too_large_the_coach_offers_points_and_says_why(game, goal, why):
    advice = rollwise.advise(game, "12345", **goal)
    assert advice.goal == "points"
    assert why in advice.note


def test_a_late_target_needs_no_table_even_in_yatzy():
    advice = rollwise.advise("yatzy", "66661", open="yatzy", rolls_left=1, need=50)
    assert (advice.goal, advice.moves[0].value) == ("target", pytest.approx(1 / 6))


def test_too_many_kinds_of_sheet_are_declined_with_the_limit():
    document = json.loads(rollwise.load_rules("yatzy").document)
    document["categories"].append({"name": "Any", "pays": "sum"})
    document["repeat"] = {"category": "yatzy", "bonus": 100}
    with pytest.raises(rollwise.RollwiseError, match="limit is 8,000,000"):
        rollwise.solve(ruleset_from(document, ""))
