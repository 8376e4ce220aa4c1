"""Sorts a mistake into a habit, from facts of the position that hold for any ruleset."""

from rollwise.coach.comparison import side_of
from rollwise.coach.reasons.plans import takes_any_dice
from rollwise.rules.dice import Dice, contains
from rollwise.rules.moves import Decision, Hold, Score
from rollwise.rules.rulesets.ruleset import Category
from rollwise.rules.situation import Situation


def habit_of(situation: Situation, played: Decision, best: Decision) -> str:
    """Its id, which is stored. habits.toml has the words for each."""
    rules = situation.rules
    match played, best:
        case Score(key), better:
            row = rules.category(key)
            if takes_any_dice(rules, row):
                return "spent-chance"
            if not row.face and situation.previews[key] and _is_for_bonus(situation, played, best):
                return "bonus-for-pattern"
            if isinstance(better, Score):
                return _wrong_row(situation, row, rules.category(better.category))
            return "stopped-early"
        case Hold(), Score():
            return "rolled-away"
        case Hold(faces), Hold(better_faces):
            return _wrong_hold(situation, faces, better_faces)
    raise ValueError(f"{played} is not a decision")


def _is_for_bonus(situation: Situation, played: Decision, best: Decision) -> bool:
    """Whether the best move gains more by that than in this turn's row, or in later ones."""
    if not (bonus := situation.rules.bonus):
        return False
    better, worse = side_of(situation, best), side_of(situation, played)
    for_bonus = bonus.pays * ((better.bonus or 0) - (worse.bonus or 0))
    return for_bonus > max(better.now - worse.now, better.later - worse.later - for_bonus)


def _wrong_row(situation: Situation, row: Category, better: Category) -> str:
    points, better_points = situation.previews[row.key], situation.previews[better.key]
    if not points:
        return "wrong-zero" if not better_points else "needless-zero"
    if row.face and situation.dice.count(row.face) <= situation.rules.dice // 2:
        return "thin-number"
    if not better.face and better_points > points:
        return "missed-pattern"
    return "cheap-pattern" if not row.face and not isinstance(row.pays, int) else "other"


def _wrong_hold(situation: Situation, held: Dice, better: Dice) -> str:
    is_group, is_spread = len(set(held)) == 1 < len(held), len(set(held)) == len(held) > 1
    wants_spread = len(set(better)) == len(better) > 1
    if is_group and wants_spread and len(better) >= len(held):
        return "missed-draw"
    if is_group and not contains(better, held):
        own = [row.key for row in situation.rules.categories if row.face == held[0]]
        if own and own[0] not in situation.open:
            return "filled-number"
        if held[0] <= 3 and len(held) == 2 and max(better, default=6) > held[0]:
            return "low-pair"
    if is_spread and not wants_spread and len(held) > situation.rules.dice // 2:
        return "long-shot"
    if contains(held, better) and better:
        return "extra-die"
    if contains(better, held):
        return "missed-draw" if wants_spread else "too-few"
    if len(set(held)) == 1 and len(set(better)) <= 1:
        return "wrong-number"
    if len(set(held)) > 1 and len(set(better)) <= 1:
        return "mixed-dice"
    return "missed-draw" if wants_spread and len(better) > len(held) else "other"
