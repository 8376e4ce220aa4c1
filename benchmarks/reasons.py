"""Prints a sample of reasons from human-like play, to be marked usable, empty or misleading."""

import os
import random
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace

from rollwise.coach.bonus import bonus_away
from rollwise.coach.course import games_with_courses
from rollwise.coach.ranking import Ranking
from tests.support.players import decisions

COUNT = 100


def sample(game: str, seed: int) -> Iterator[Ranking]:
    """Three in four answer a move that cost points. The rest are hints, with no move in mind."""
    met = decisions(game, "noisy", 16, seed) + decisions(game, "beginner", 4, seed)
    chance = random.Random(seed)
    slips = [replace(ranking, against=move) for ranking, move in met if ranking.of(move).cost]
    choices = [ranking for ranking, _ in met if len(ranking.moves) > 1]
    yield from chance.sample(slips, COUNT * 3 // 4)
    yield from chance.sample(choices, COUNT // 4)


def describe(ranking: Ranking) -> str:
    situation, rival = ranking.situation, ranking.rival
    assert rival
    rows = ", ".join(situation.rules.category(key).name for key in situation.open)
    upper = f" Number rows so far: {situation.upper}." * bool(bonus_away(situation))
    return (
        f"Dice {' '.join(map(str, sorted(situation.dice)))}, rolls left: {situation.rolls_left}."
        f" Open: {rows}.{upper}\n"
        f"   Tempting: {situation.label(rival)}. Best: {situation.label(ranking.best)}.\n"
        f"   {ranking.reason}"
    )


def main(seed: int) -> None:
    for game in games_with_courses():
        for number, ranking in enumerate(sample(game, seed), 1):
            print(f"{game} {number}. {describe(ranking)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.setdefault("ROLLWISE_HOME", folder)
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 1)
