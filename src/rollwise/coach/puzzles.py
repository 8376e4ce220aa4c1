"""Makes up positions in which the tempting move is wrong."""

import random

from rollwise.coach.advice import advise, rank
from rollwise.coach.review import thresholds
from rollwise.rules.game import new_game
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Situation
from rollwise.solver.outlook import greedy_outlook

_GAMES_SEARCHED = 30


def tempting_move(situation: Situation) -> str:
    """Whatever pays most right now if that is a pattern, or else the most this turn."""
    previews = situation.previews
    richest = max(previews, key=previews.__getitem__)
    if previews[richest] and isinstance(situation.rules.category(richest).pays, int):
        return f"score {richest}"
    return rank(greedy_outlook(situation), situation)[0].move


def make_puzzle(rules: Ruleset, chance: random.Random) -> Situation:
    """From a game of best play, so that the sheet is one that a player might really have."""
    found: list[tuple[float, Situation]] = []
    for _ in range(_GAMES_SEARCHED):
        game = new_game(rules, seed=chance.getrandbits(64))
        while not game.finished:
            if not game.dice:
                game = game.play("roll")
            advice, tempting = advise(game), tempting_move(game.situation)
            pays = any(game.previews.values()) or game.rolls_left
            cost = next(ranked.cost for ranked in advice.moves if ranked.move == tempting)
            found.append((cost if pays else 0, game.situation))
            game = game.play(advice.best)
        if traps := [place for cost, place in found if cost >= thresholds(rules.key)["mistake"]]:
            return chance.choice(traps)
    return max(found, key=lambda pair: pair[0])[1]
