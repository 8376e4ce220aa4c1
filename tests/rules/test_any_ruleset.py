"""What must hold in random play of every built-in game."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rollwise
from rollwise.rules.notation.moves import read_move
from rollwise.rules.rulesets.catalog import built_in_games

pytestmark = pytest.mark.parametrize("rules", built_in_games(), ids=lambda rules: rules.key)
randoms = st.randoms(use_true_random=True)


def random_play(rules, random):
    players = [f"P{n}" for n in range(random.randint(1, min(3, rules.max_players)))]
    game = rollwise.new_game(rules, players, seed=random.getrandbits(32))
    while not game.finished:
        move = random.choice(game.moves)
        following = game.play(move)
        yield game, move, following
        game = following


@given(random=randoms)
def test_everyone_fills_each_row_once_in_seating_order(rules, random):
    steps = list(random_play(rules, random))
    end = steps[-1][2]
    scorers = [game.player for game, move, _ in steps if move.startswith("score")]
    assert scorers == list(end.players) * len(rules.categories)
    assert (end.moves, end.previews, end.player) == ([], {}, None)
    for name, sheet in end.sheets.items():
        assert sorted(sheet) == sorted(rules.keys)
        upper = sum(sheet[row.key] for row in rules.categories if row.face)
        bonus = rules.bonus.pays if rules.bonus and upper >= rules.bonus.at else 0
        assert end.totals[name] == sum(sheet.values()) + bonus <= rules.highest_score


@given(random=randoms)
def test_each_move_does_what_it_says_and_leaves_the_old_game_alone(rules, random):
    for game, move, following in random_play(rules, random):
        assert game.play(move) == following
        assert str(read_move(move, rules)) == move
        verb, _, rest = move.partition(" ")
        if verb == "score":
            assert following.sheets[game.player][rest] == game.previews[rest]
            assert following.play("undo") == game
        else:
            assert following.rolls_left == game.rolls_left - 1
            assert len(following.dice) == rules.dice
            assert Counter(map(int, rest.replace("none", ""))) <= Counter(following.dice)


@given(random=randoms)
def test_a_move_is_taken_exactly_when_it_is_listed(rules, random):
    for game, _, _ in random_play(rules, random):
        listed = game.moves
        faces = "".join(sorted(random.choices("123456", k=random.randint(0, rules.dice))))
        for move in ("roll", f"hold {faces or 'none'}", f"score {random.choice(rules.keys)}"):
            try:
                game.play(move)
            except rollwise.IllegalMoveError:
                assert move not in listed
            else:
                assert move in listed
