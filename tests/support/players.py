"""Players who make mistakes, and the decisions that they meet."""

import random
from functools import cache

import rollwise
from rollwise.coach.bots import beginner, regular
from rollwise.coach.ranking import rank_for_points


def noisy(chance):
    """Takes the best move after blurring every move's worth by a few points."""

    def play(situation):
        blur = situation.rules.highest_score / 130
        return max(
            rank_for_points(situation).moves, key=lambda m: m.value + chance.gauss(0, blur)
        ).move

    return play


@cache
def decisions(game, player, games, seed=1):
    """Each one's ranking, and the move that was played."""
    chance, met = random.Random(seed), []
    strategy = {"beginner": beginner, "regular": regular, "noisy": noisy(chance)}[player]
    for _ in range(games):
        playing = rollwise.new_game(game, seed=chance.getrandbits(32))
        while not playing.finished:
            playing = playing if playing.dice else playing.play("roll")
            met.append((rank_for_points(playing.situation), strategy(playing.situation)))
            playing = playing.play(str(met[-1][1]))
    return met


PLAYERS = "beginner", "regular", "noisy"
