"""Whether a ruleset is small enough to solve. It is asked before anything heavy is loaded."""

from rollwise.rules.errors import TooLargeError
from rollwise.rules.rulesets.ruleset import Ruleset

MAX_CATEGORIES = 16
MAX_POSITIONS = 8_000_000


def check_solvable(rules: Ruleset) -> None:
    if why := too_large(rules):
        raise TooLargeError(why)


def too_large(rules: Ruleset) -> str | None:
    count = len(rules.categories)
    if count > MAX_CATEGORIES:
        return (
            f"{rules.name} is too large for the coach: it has {count} categories, and the limit is "
            f"{MAX_CATEGORIES}."
        )
    positions = 2**count * (rules.bonus.at + 1 if rules.bonus else 1) * (2 if rules.extra else 1)
    if positions > MAX_POSITIONS:
        return (
            f"{rules.name} is too large for the coach: it has {positions:,} kinds of sheet, "
            f"and the limit is {MAX_POSITIONS:,}."
        )
    return None
