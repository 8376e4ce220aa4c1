"""Whether a ruleset is small enough to solve. It is asked before anything heavy is loaded."""

from rollwise.language.figures import figure
from rollwise.language.messages import plural, say
from rollwise.rules.errors import TooLargeError
from rollwise.rules.rulesets.ruleset import Ruleset

MAX_CATEGORIES = 16
MAX_POSITIONS = 8_000_000
MAX_GIGABYTES = 1  # for working out the spread of scores


def check_solvable(rules: Ruleset) -> None:
    if why := too_large(rules):
        raise TooLargeError(why)


def too_large(rules: Ruleset) -> str | None:
    count = len(rules.categories)
    if count > MAX_CATEGORIES:
        return plural(
            "{game} is too large for the coach: it has {count} category, and the limit is {limit}.",
            "{game} is too large for the coach: it has {count} categories, and the limit is "
            "{limit}.",
            count,
            game=rules.short_title,
            limit=MAX_CATEGORIES,
        )
    positions = 2**count * (rules.bonus.at + 1 if rules.bonus else 1) * (2 if rules.extra else 1)
    if positions > MAX_POSITIONS:
        return say(
            "{game} is too large for the coach: it has {sheets} kinds of sheet, and the limit is "
            "{limit}.",
            game=rules.short_title,
            sheets=figure(positions),
            limit=figure(MAX_POSITIONS),
        )
    return None
