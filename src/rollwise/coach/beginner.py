"""How a beginner plays: a computer level, and the move that a reason answers by default."""

from rollwise.rules.notation.moves import Hold, Score
from rollwise.rules.rulesets.ruleset import Category
from rollwise.rules.situation import Situation


def beginner(situation: Situation) -> str:
    """Grabs any pattern that shows. Otherwise keeps its biggest group, and works out no odds."""
    dice, richest = situation.dice, richest_row(situation)
    has_pattern = situation.previews[richest.key] and not richest.face
    face = max(dice, key=lambda face: (dice.count(face), face))
    if has_pattern or not situation.rolls_left or dice.count(face) == len(dice):
        return str(Score(richest.key))
    return str(Hold((face,) * dice.count(face)))


def richest_row(situation: Situation) -> Category:
    """The row that pays most now. Of equal ones, that with the least to offer later."""
    rules, previews = situation.rules, situation.previews
    rows = zip(rules.categories, rules.row_highs, strict=True)
    return max(
        ((row, most) for row, most in rows if row.key in previews),
        key=lambda choice: (previews[choice[0].key], -choice[1]),
    )[0]
