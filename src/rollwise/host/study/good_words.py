"""What the coach says on the end screen: good moves and bad dice, and never a mistake."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rollwise.coach.grades import GOOD
from rollwise.language.figures import sentences
from rollwise.language.messages import say
from rollwise.rules.notation.record import Record

if TYPE_CHECKING:
    from rollwise.coach.review import Review

_MOSTLY = 0.6  # of a player's decisions
_BAD_LUCK = -10  # points


def good_words(record: Record, reviews: Sequence["Review"]) -> str:
    people = [
        each for each in reviews if not (record.bots[each.seat] or each.left or each.ungraded)
    ]
    if not people:
        return ""
    unlucky = min(people, key=lambda each: each.luck)
    unaided = [each for each in people if each.seat not in record.hinted]
    best = min(unaided or people, key=lambda each: each.lost)
    return sentences(
        _good_moves(record.name_unless_you(best.seat), best)
        or (len(unaided) > 1 and _decided_best(record.name_unless_you(best.seat))),
        unlucky.luck <= _BAD_LUCK and _bad_dice(record.name_unless_you(unlucky.seat)),
    )


def _good_moves(name: str | None, review: "Review") -> str | None:
    own = [moment for moment in review.moments if moment.move and not moment.hinted]
    good = [moment for moment in own if moment.gamble or moment.grade in GOOD]
    if not own or len(good) < _MOSTLY * len(own):
        return None
    slots = {"name": name, "good": len(good), "all": len(own)}
    if len(good) == len(own) and not any(moment.hinted for moment in review.moments):
        if name is None:
            return say("Every move of yours was a good one.")
        return say("Every move of {name}’s was a good one.", **slots)
    if name is None:
        return say("Your good moves: {good} out of {all}.", **slots)
    return say("{name}’s good moves: {good} out of {all}.", **slots)


def _decided_best(name: str | None) -> str:
    return say("You decided best.") if name is None else say("{name} decided best.", name=name)


def _bad_dice(name: str | None) -> str:
    if name is None:
        return say("The dice were against you.")
    return say("The dice were against {name}.", name=name)
