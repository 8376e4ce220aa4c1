"""How a beginner plays: a computer level, and the move that a reason answers by default."""

from collections.abc import Iterator

from rollwise.rules.dice import most_alike
from rollwise.rules.moves import Decision, Hold, Score
from rollwise.rules.rulesets.ruleset import Category
from rollwise.rules.situation import Situation


def beginner(situation: Situation) -> Decision:
    """Grabs any pattern that shows. Otherwise keeps its biggest group, and works out no odds."""
    dice, richest = situation.dice, richest_row(situation)
    has_pattern = situation.previews[richest.key] and not richest.face
    if has_pattern or not situation.rolls_left or len(set(dice)) == 1:
        return Score(richest.key)
    return Hold(_biggest_group(dice))


def tempting_moves(situation: Situation) -> Iterator[Decision]:
    """The likeliest first. Unlike the computer, a person rolls on before settling for Chance."""
    dice, rules, richest = situation.dice, situation.rules, richest_row(situation)
    takes_any_dice = 0 not in rules.payouts[rules.categories.index(richest)]
    may_roll_on = situation.rolls_left and len(set(dice)) > 1
    if not (takes_any_dice and may_roll_on):
        yield beginner(situation)
    if may_roll_on:
        yield Hold(_biggest_group(dice))
        alike = tuple(sorted(face for face in dice if dice.count(face) > 1))
        if 0 < len(alike) < len(dice):
            yield Hold(alike)


def _biggest_group(dice: tuple[int, ...]) -> tuple[int, ...]:
    face = most_alike(dice)
    return (face,) * dice.count(face)


def richest_row(situation: Situation) -> Category:
    """The row that pays most now. Of equal ones, that with the least to offer later."""
    rules, previews = situation.rules, situation.previews
    rows = zip(rules.categories, rules.row_highs, strict=True)
    return max(
        ((row, most) for row, most in rows if row.key in previews),
        key=lambda choice: (previews[choice[0].key], -choice[1]),
    )[0]
