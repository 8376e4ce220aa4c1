"""Players who make mistakes, and the decisions that they meet."""

import random
from functools import cache

import rollwise
from rollwise.coach.bots import beginner, regular
from rollwise.coach.ranking import rank_for_points
from rollwise.rules.moves import Roll
from rollwise.rules.play import after
from rollwise.rules.referee import event_for
from rollwise.rules.situation import situation_in


def noisy(chance):
    """Takes the best move after blurring every move's worth by a few points."""

    return lambda situation: _blurred(rank_for_points(situation), chance)


def _blurred(ranking, chance):
    blur = ranking.situation.rules.highest_score / 130
    return max(ranking.moves, key=lambda m: m.value + chance.gauss(0, blur)).move


@cache
def decisions(game, player, games, seed=1):
    """Each one's ranking, and the move that was played."""
    chance, met = random.Random(seed), []
    strategy = {"beginner": beginner, "regular": regular, "noisy": None}[player]
    for _ in range(games):
        start = rollwise.new_game(game, seed=chance.getrandbits(32))
        position = start._position  # which takes moves as they are, with no reading of text
        while not position.finished:
            move = Roll()
            if position.dice:
                ranking = rank_for_points(situation_in(position))
                move = strategy(ranking.situation) if strategy else _blurred(ranking, chance)
                met.append((ranking, move))
            position = after(position, event_for(position, move, 0, start._seed))
    return met


PLAYERS = "beginner", "regular", "noisy"
