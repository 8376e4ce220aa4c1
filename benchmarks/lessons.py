"""What each stage of a course is worth, how sure a rating is, and which habits cost most."""

import os
import random
import tempfile
from collections import Counter
from collections.abc import Callable

import rollwise
from benchmarks.size import sized
from rollwise.coach.course import course_of, first_to_fit, games_with_courses
from rollwise.coach.habits import habit_of
from rollwise.coach.rating import RECENT
from rollwise.rules.moves import Decision
from tests.support.players import PLAYERS, decisions, noisy, ratings_of

GAMES = sized(2000, 5)

Strategy = Callable[[rollwise.Situation], Decision]


def lost_by_habit(game: str, player: str, games: int) -> Counter[str]:
    lost: Counter[str] = Counter()
    for ranking, played in decisions(game, player, games):
        if cost := ranking.of(played).cost:
            lost[habit_of(ranking.situation, played, ranking.best)] += cost / games
    return lost


def taught(game: str, stage: int, otherwise: Strategy) -> Strategy:
    """Someone who knows the stages up to that one, and plays as before where they say nothing."""
    known = [rule for rule in course_of(game).rules if rule.stage <= stage]

    def play(situation: rollwise.Situation) -> Decision:
        found = first_to_fit(known, situation)
        return found[1][0] if found else otherwise(situation)

    return play


def average_after(game: str, stage: int, games: int) -> float:
    """With luck taken out."""
    run = rollwise.simulate(game, taught(game, stage, noisy(random.Random(1))), games=games, seed=1)
    return run.best_mean - run.lost


def main() -> None:
    for game in games_with_courses():
        print(f"{game}: the noisy player averages {average_after(game, 0, GAMES):.1f}")
        for number, stage in enumerate(course_of(game).stages, 1):
            print(f"  {average_after(game, number, GAMES):.1f} after stage {number}, {stage.title}")
        for player in (*PLAYERS, "student"):
            for count in (1, RECENT):
                true, ratings = ratings_of(game, player, sized(1000, RECENT), count)
                within = sum(abs(each.score - true) <= each.margin for each in ratings)
                margin = sum(each.margin for each in ratings) / len(ratings)
                print(
                    f"  {player} is a {true:.0f}. From {count} games, the rating is within its "
                    f"margin ({margin:.0f}) {within / len(ratings):.1%} of the time"
                )
        for player in PLAYERS:
            lost = lost_by_habit(game, player, sized(400, 5))
            top = ", ".join(f"{habit} {points:.1f}" for habit, points in lost.most_common(4))
            print(f"  {player}: {top}; other is {lost['other'] / lost.total():.0%}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ROLLWISE_HOME"]:
        main()
