"""Makes up positions in which the tempting move is wrong."""

import random

from rollwise.coach.advice import advise, rank
from rollwise.coach.beginner import beginner
from rollwise.coach.habits import habit_of
from rollwise.coach.review import thresholds
from rollwise.rules.game import new_game
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Situation
from rollwise.solver.outlook import greedy_outlook

_GAMES_SEARCHED = 30
_NEAREST = 5  # moves that are near enough to the best to tempt


def tempting_move(situation: Situation) -> str:
    """Whatever pays most right now if that is a pattern, or else the most this turn."""
    previews = situation.previews
    richest = max(previews, key=previews.__getitem__)
    if previews[richest] and isinstance(situation.rules.category(richest).pays, int):
        return f"score {richest}"
    return rank(greedy_outlook(situation), situation)[0].move


def make_puzzle(rules: Ruleset, chance: random.Random, habit: str = "") -> tuple[Situation, str]:
    """A position and its tempting move, which is a case of the `habit` if there is any.

    It is from a game of best play, so that the sheet is one that a player might really have.
    """
    found: list[tuple[bool, float, Situation, str]] = []
    enough = thresholds(rules.key)["inaccuracy" if habit else "mistake"]
    for _ in range(_GAMES_SEARCHED):
        game = new_game(rules, seed=chance.getrandbits(64))
        while not game.finished:
            game = game if game.dice else game.play("roll")
            advice, situation = advise(game), game.situation
            moves = [tempting_move(situation)]
            if habit:
                moves += [beginner(situation), *(each.move for each in advice.moves[1:_NEAREST])]
            pays = any(game.previews.values()) or game.rolls_left or habit
            for move in moves:
                cost = advice.of(move).cost if pays else 0
                fits = cost >= enough and habit in (
                    "",
                    habit and habit_of(situation, move, advice.best),
                )
                found.append((fits, cost, situation, move))
            game = game.play(advice.best)
        if traps := [each for each in found if each[0]]:
            return chance.choice(traps)[2:]
    return max(found, key=lambda each: each[1])[2:]
