"""How the upper bonus stands, in the terms that players use."""

from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.situation import Situation


def par_of(rules: Ruleset) -> int:
    """How many of each face earn the bonus. With no bonus, it is most of the dice."""
    faces = sum(row.face or 0 for row in rules.categories)
    return -(-rules.bonus.at // faces) if rules.bonus and faces else rules.dice // 2 + 1


def bonus_away(situation: Situation) -> int:
    """The points that it still needs, or 0 if there is none to play for."""
    bonus = situation.rules.bonus
    away = bonus.at - situation.upper if bonus else 0
    return away if 0 < away <= situation.rules.dice * open_faces(situation) else 0


def open_faces(situation: Situation) -> int:
    """What one die in each open number row adds up to."""
    return sum(situation.rules.category(key).face or 0 for key in situation.open)
