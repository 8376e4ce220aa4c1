"""Makes up positions in which the tempting move is wrong."""

import random

from rollwise.coach.beginner import beginner
from rollwise.coach.best_play import best_play
from rollwise.coach.grades import thresholds
from rollwise.coach.habits import habit_of
from rollwise.coach.ranking import rank, rank_for_points
from rollwise.rules.moves import Decision, Score
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Situation, situation_in
from rollwise.solver.outlook import greedy_outlook

_GAMES_SEARCHED = 30
_NEAREST = 5  # moves that are near enough to the best to tempt


def tempting_move(situation: Situation) -> Decision:
    """Whatever pays most right now if that is a pattern, or else the most this turn."""
    previews = situation.previews
    richest = max(previews, key=previews.__getitem__)
    if previews[richest] and isinstance(situation.rules.category(richest).pays, int):
        return Score(richest)
    return rank(*greedy_outlook(situation).moves(situation))[0].move


def make_puzzle(
    rules: Ruleset, chance: random.Random, habit: str = ""
) -> tuple[Situation, Decision]:
    """A position and its tempting move, which is a case of the `habit` if there is any.

    It is from a game of best play, so that the sheet is one that a player might really have.
    """
    found: list[tuple[bool, float, Situation, Decision]] = []
    enough = thresholds(rules.key)["inaccuracy" if habit else "mistake"]
    for _ in range(_GAMES_SEARCHED):
        for position in best_play(rules, chance.randbytes(32)):
            if not position.dice:
                continue
            ranking = rank_for_points(situation := situation_in(position))
            moves = [tempting_move(situation)]
            if habit:
                moves += [beginner(situation), *(each.move for each in ranking.moves[1:_NEAREST])]
            pays = any(situation.previews.values()) or situation.rolls_left or habit
            for move in moves:
                cost = ranking.of(move).cost if pays else 0
                fits = cost >= enough and (
                    not habit or habit == habit_of(situation, move, ranking.best)
                )
                found.append((fits, cost, situation, move))
        if traps := [each for each in found if each[0]]:
            return chance.choice(traps)[2:]
    return max(found, key=lambda each: each[1])[2:]
