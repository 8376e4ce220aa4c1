"""Chances in words."""

from typing import NamedTuple

from rollwise.language import figures
from rollwise.language.messages import plural, say


class Contrast(NamedTuple):
    chance: str
    other: str


def chance_in_words(chance: float, exact: bool = True, digits: int = 1) -> str:
    """0% and 100% are kept for what is sure."""
    step = 10.0**-digits
    if chance <= 0 or chance > 1 - 1e-12:
        return figures.percent(abs(chance))
    if 100 * chance < step / 2:
        # Translators: a chance, such as "under 1%". It stands wherever a percentage could.
        return say("under {percent}", percent=figures.percent(step / 100, digits))
    if 100 * chance >= 100 - step / 2:
        # Translators: a chance, such as "over 99%". It stands wherever a percentage could.
        return say("over {percent}", percent=figures.percent(1 - step / 100, digits))
    figure = figures.percent(chance, digits)
    # Translators: a chance, such as "about 54%". It stands wherever a percentage could.
    return figure if exact else say("about {percent}", percent=figure)


def contrast(chance: float, other: float, exact: bool) -> Contrast:
    """With as many digits as it takes to see that they differ."""
    for digits in range(1, 5):
        if chance_in_words(chance, digits=digits) != chance_in_words(other, digits=digits):
            break
    return Contrast(chance_in_words(chance, exact, digits), chance_in_words(other, True, digits))


def percent(chance: float) -> str:
    """For a chance from the tables of points, whose rounding can leave a certainty just short."""
    return chance_in_words(chance if chance < 1 - 1e-5 else 1, digits=0)


def times_in(chance: float) -> str:
    """A chance that could be checked with dice, such as "1 time in 3"."""
    hits, tries = in_round_figures(chance)
    if abs(hits / tries - chance) < 1e-9:
        # Translators: a chance. It stands for {chance} in the coach's reasons.
        return plural("{count} time in {tries}", "{count} times in {tries}", hits, tries=tries)
    return plural(
        "about {count} time in {tries}", "about {count} times in {tries}", hits, tries=tries
    )


def in_round_figures(chance: float) -> tuple[int, int]:
    """Hits and tries. It is for a chance above 0 and below 1."""
    rarer = min(chance, 1 - chance)
    simple = (1, round(1 / rarer)), (2, 5), (3, 10)
    hits, tries = min(simple, key=lambda each: abs(each[0] / each[1] - rarer))
    return (hits if chance <= 0.5 else tries - hits), tries
