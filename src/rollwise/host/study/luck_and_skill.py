"""What the dice and a player's decisions did to their score, as a sum and in a few sentences."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rollwise.language.figures import sentences
from rollwise.language.messages import plural, say
from rollwise.rules.notation.record import Record

if TYPE_CHECKING:
    from rollwise.coach.review import Review


@dataclass(frozen=True)
class Sum:
    """Whole points, which add up: mean + luck − gambled − lost = total."""

    mean: int
    luck: int
    gambled: int  # given up for a better chance of a win or a target
    lost: int
    total: int  # the score, or for who left the one that they were on course for


def sum_of(review: "Review") -> Sum:
    """Luck takes up the rounding."""
    for_goal = sum(moment.cost for moment in review.moments if moment.gamble)
    mean, gambled, lost = round(review.mean), round(for_goal), round(review.lost - for_goal)
    total = round(review.mean + review.luck - review.lost) if review.left else review.score
    return Sum(mean, total - mean + gambled + lost, gambled, lost, total)


def luck_and_skill(record: Record, review: "Review") -> str:
    name = record.name_unless_you(review.seat)
    if review.ungraded == len(review.moments) > 0:
        if name is None:
            return say("Your turns were entered as points, with no dice, so they are not graded.")
        return say(
            "{name}’s turns were entered as points, with no dice, so they are not graded.",
            name=name,
        )
    parts = sum_of(review)
    ungraded = review.ungraded and plural(
        "Not graded, and counted as luck: {count} turn entered as points.",
        "Not graded, and counted as luck: {count} turns entered as points.",
        review.ungraded,
    )
    is_perfect = not any(moment.cost and not moment.gamble for moment in review.moments)
    decisions = _other_decisions if ungraded or parts.gambled else _decisions
    return sentences(
        say("Perfect play averages {mean}.", mean=parts.mean),
        _dice(name, parts.luck),
        ungraded,
        parts.gambled and _gambles(name, parts.gambled, len(record.players) > 1),
        decisions(name, parts.lost)[
            "lost" if parts.lost else "perfect" if is_perfect else "nearly"
        ],
    )


def _dice(name: str | None, luck: int) -> str:
    """No `name` is the reader."""
    if not luck:
        if name is None:
            return say("Your dice were average.")
        return say("{name}’s dice were average.", name=name)
    if luck > 0:
        if name is None:
            # Translators: this and the next three follow "Perfect play averages 246."
            return say("Your dice added {luck}.", luck=luck)
        return say("{name}’s dice added {luck}.", name=name, luck=luck)
    if name is None:
        return say("Your dice took away {luck}.", luck=-luck)
    return say("{name}’s dice took away {luck}.", name=name, luck=-luck)


def _gambles(name: str | None, points: int, for_a_win: bool) -> str:
    slots = {"name": name, "points": points}
    if for_a_win:
        if name is None:
            # Translators: in this and the next three, what is given up is points.
            return say("You rightly gave up {points} to go for the win.", **slots)
        return say("{name} rightly gave up {points} to go for the win.", **slots)
    if name is None:
        return say("You rightly gave up {points} to go for a target or your Best.", **slots)
    return say("{name} rightly gave up {points} to go for a target or their Best.", **slots)


def _decisions(name: str | None, lost: int) -> dict[str, str]:
    if name is None:
        return {
            "perfect": say("Your decisions were perfect."),
            "nearly": say("Your decisions cost next to nothing."),
            # Translators: {lost} is points.
            "lost": say("Your decisions cost {lost}.", lost=lost),
        }
    return {
        "perfect": say("{name}’s decisions were perfect.", name=name),
        "nearly": say("{name}’s decisions cost next to nothing.", name=name),
        "lost": say("{name}’s decisions cost {lost}.", name=name, lost=lost),
    }


def _other_decisions(name: str | None, lost: int) -> dict[str, str]:
    if name is None:
        return {
            "perfect": say("Your other decisions were perfect."),
            "nearly": say("Your other decisions cost next to nothing."),
            "lost": say("Your other decisions cost {lost}.", lost=lost),
        }
    return {
        "perfect": say("{name}’s other decisions were perfect.", name=name),
        "nearly": say("{name}’s other decisions cost next to nothing.", name=name),
        "lost": say("{name}’s other decisions cost {lost}.", name=name, lost=lost),
    }
