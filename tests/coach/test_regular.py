"""The regular computer, against the solver's own sums for a single turn."""

from itertools import combinations

import pytest

import rollwise
from rollwise.coach.beginner import richest_row
from rollwise.coach.ranking import rank
from rollwise.coach.regular import regular
from rollwise.rules.moves import Hold, Score
from rollwise.rules.rulesets.catalog import built_in_games
from rollwise.rules.situation import turn_in
from rollwise.solver.outlook import greedy_outlook


@pytest.mark.parametrize("rules", built_in_games(), ids=lambda rules: rules.key)
def test_it_throws_one_die_again_just_when_that_pays_this_turn(rules):
    game = rollwise.new_game(rules, seed=1)
    while not game.finished:
        move = "roll"
        if game.dice:
            situation = turn_in(game._position)
            one_more = {
                Hold(tuple(sorted(held))) for held in combinations(game.dice, rules.dice - 1)
            }
            ranked = (each.move for each in rank(*greedy_outlook(situation).moves(situation)))
            best = next(each for each in ranked if each in one_more or isinstance(each, Score))
            move = regular(situation)
            assert move == (best if best in one_more else Score(richest_row(situation).key))
        game = game.play(str(move))
