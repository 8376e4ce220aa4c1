"""Computer players. Each sees only the situation, and the weaker ones are short-sighted."""

from collections.abc import Callable
from contextlib import suppress
from itertools import combinations

from rollwise.coach.advice import advise_for, advise_for_points, rank
from rollwise.coach.goals import Win
from rollwise.rules.errors import TooLargeError
from rollwise.rules.levels import LEVELS
from rollwise.rules.notation.moves import Hold, Score
from rollwise.rules.rulesets.ruleset import Category
from rollwise.rules.situation import Situation
from rollwise.solver.outlook import greedy_outlook

Strategy = Callable[[Situation], str]


def beginner(situation: Situation) -> str:
    """Grabs any pattern that shows. Otherwise keeps its biggest group, and works out no odds."""
    dice, richest = situation.dice, _richest(situation)
    has_pattern = situation.previews[richest.key] and not richest.face
    face = max(dice, key=lambda face: (dice.count(face), face))
    if has_pattern or not situation.rolls_left or dice.count(face) == len(dice):
        return str(Score(richest.key))
    return str(Hold((face,) * dice.count(face)))


def regular(situation: Situation) -> str:
    """Knows the odds of one more die, and plays them for this turn alone. It never starts over."""
    one_more = {str(Hold(held)) for held in combinations(situation.dice, len(situation.dice) - 1)}
    for move, _, _ in rank(greedy_outlook(situation), situation):
        if move in one_more:
            return move
        if move.startswith("score"):
            break
    return str(Score(_richest(situation).key))


def _richest(situation: Situation) -> Category:
    """The row that pays most now. Of equal ones, that with the least to offer later."""
    rules, previews = situation.rules, situation.previews
    rows = zip(rules.categories, rules.row_highs, strict=True)
    return max(
        ((row, most) for row, most in rows if row.key in previews),
        key=lambda choice: (previews[choice[0].key], -choice[1]),
    )[0]


def expert(situation: Situation) -> str:
    """Plays perfectly for points."""
    return advise_for_points(situation).best


def champion(situation: Situation, win: Win) -> str:
    """Plays to win. It waits for no solve, so whoever wants it exact has the duel ready."""
    with suppress(TooLargeError):
        if advice := advise_for(situation, win, hurried=True):
            return advice.best
    return expert(situation)


# With nobody to beat, a champion plays for points.
BOTS: dict[str, Strategy] = dict(zip(LEVELS, (beginner, regular, expert, expert), strict=True))
