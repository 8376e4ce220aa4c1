"""How often each rule of thumb is right and what it is worth, and which habits cost most."""

import os
import random
import tempfile
from collections import Counter
from collections.abc import Callable

import rollwise
from benchmarks.size import sized
from rollwise.coach.beginner import beginner
from rollwise.coach.habits import habit_of
from rollwise.coach.review import grade_of
from rollwise.coach.rules_of_thumb import RuleOfThumb, course_of, games_with_courses
from rollwise.rules.moves import Decision
from tests.support.players import PLAYERS, decisions, noisy

GAMES = sized(400, 5)


def judge(rule: RuleOfThumb, game: str, games: int) -> tuple[int, float, float]:
    """How often it applied, the share of those in which it was right, and its points a game."""
    right, gained = [], 0.0
    for ranking, played in (met for player in PLAYERS for met in decisions(game, player, games)):
        if move := rule.move_in(ranking.situation):
            cost = ranking.of(move).cost
            right.append(grade_of(ranking.situation.rules, cost) in ("best", "fine"))
            gained += ranking.of(played).cost - cost
    return len(right), sum(right) / max(1, len(right)), gained / games / len(PLAYERS)


def lost_by_habit(game: str, player: str, games: int) -> Counter[str]:
    lost: Counter[str] = Counter()
    for ranking, played in decisions(game, player, games):
        if cost := ranking.of(played).cost:
            lost[habit_of(ranking.situation, played, ranking.best)] += cost / games
    return lost


def taught(
    game: str, otherwise: Callable[[rollwise.Situation], Decision]
) -> Callable[..., Decision]:
    def play(situation: rollwise.Situation) -> Decision:
        moves = (rule.move_in(situation) for rule in course_of(game))
        return next(filter(None, moves), None) or otherwise(situation)

    return play


def main() -> None:
    for game in games_with_courses():
        print(f"{game:<44}{'Applied':>8}{'Right':>7}{'Points a game':>15}")
        for rule in course_of(game):
            count, right, gained = judge(rule, game, GAMES)
            print(f"  {rule.title!s:<42}{count:>8}{right:>7.0%}{gained:>15.1f}")
        for name, player in (("beginner", beginner), ("noisy", noisy(random.Random(1)))):
            runs = [
                rollwise.simulate(game, each, games=GAMES, seed=1)
                for each in (player, taught(game, player))
            ]
            before, after = (run.best_mean - run.lost for run in runs)
            print(f"  The {name} player averages {before:.0f}, and with the course {after:.0f}.")
        for player in PLAYERS:
            lost = lost_by_habit(game, player, GAMES)
            top = ", ".join(f"{habit} {points:.1f}" for habit, points in lost.most_common(4))
            print(f"  {player}: {top}; other is {lost['other'] / lost.total():.0%}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ROLLWISE_HOME"]:
        main()
