"""Players who make mistakes, and the decisions that they meet."""

import random
from functools import cache
from statistics import fmean

import rollwise
from rollwise.coach.bots import BOTS
from rollwise.coach.ranking import rank_for_points
from rollwise.coach.rating import evidence_in, rating_from
from rollwise.coach.review import review_for_points
from rollwise.rules.moves import Roll
from rollwise.rules.notation.record import Record
from rollwise.rules.play import after
from rollwise.rules.referee import event_for
from rollwise.rules.situation import situation_in

PLAYERS = "beginner", "regular", "noisy"


def noisy(chance):
    """Takes the best move after blurring every move's worth by a few points."""

    return lambda situation: _blurred(rank_for_points(situation), chance)


def _blurred(ranking, chance):
    blur = ranking.situation.rules.highest_score / 130
    return max(ranking.moves, key=lambda m: m.value + chance.gauss(0, blur)).move


def _games(game, player, games, seed):
    """Each game's events, and its decisions."""
    chance = random.Random(seed)
    for _ in range(games):
        start, events, met = rollwise.new_game(game, seed=chance.getrandbits(32)), [], []
        position = start._position  # which takes moves as they are, with no reading of text
        while not position.finished:
            move = Roll()
            if position.dice:
                ranking = rank_for_points(situation_in(position))
                is_noisy = player == "noisy"
                move = _blurred(ranking, chance) if is_noisy else BOTS[player](ranking.situation)
                met.append((ranking, move))
            events.append(event_for(position, move, 0, start._seed))
            position = after(position, events[-1])
        yield events, met


@cache
def games_of(game, player, games, seed=1):
    return list(_games(game, player, games, seed))


def decisions(game, player, games, seed=1):
    """Each one's ranking, and the move that was played."""
    return [each for _, met in games_of(game, player, games, seed) for each in met]


@cache
def _evidence(game, player, games):
    rules, found = rollwise.load_rules(game), []
    for events, _ in _games(game, player, games, 1):
        record = Record(rules, ("You",), (None,), 0, tuple(events), True)
        found.append(evidence_in(review_for_points(record)[0], len(rules.keys)))
    return found


def ratings_of(game, player, games, count):
    """The player's average over all the games, and their rating from each run of `count`."""
    played = _evidence(game, player, games)
    runs = (played[first : first + count] for first in range(games - count + 1))
    return fmean(each.mean - each.lost for each in played), list(map(rating_from, runs))
