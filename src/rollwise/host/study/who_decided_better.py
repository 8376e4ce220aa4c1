"""Friends on the same dice: whose decisions were the better, whoever won."""

from dataclasses import dataclass

from rollwise.host.views.match import finished_rivals
from rollwise.host.views.parting import first_difference
from rollwise.host.views.placings import names_in
from rollwise.language.messages import plural, say
from rollwise.rules.matches.match import Match
from rollwise.rules.notation.record import Record
from rollwise.rules.situation import situation_in

_AS_GOOD = 0.05  # points between two moves


@dataclass(frozen=True)
class Decided:
    """The player against one friend."""

    column: int
    verdict: str
    parting: str | None  # on the two moves with which their games parted
    better: int | None  # which of those it was


@dataclass(frozen=True)
class Decisions:
    against: list[Decided]
    best: list[int]  # the columns whose decisions cost least, of the first tries with no hints


def decisions_in(match: Match) -> Decisions:
    """The player's column is first. All are graded for points, so that every device agrees."""
    from rollwise.coach.review import review_for_points

    lost, names = {}, names_in(match.columns)
    for number, column in enumerate(match.columns):
        if match.is_finished(column):
            events = match.replay(column).events
            record = Record(match.rules, (column.name,), (None,), 0, events, finished=True)
            lost[number] = round(review_for_points(record)[0].lost)
    unaided = {
        number: points
        for number, points in lost.items()
        if not (match.columns[number].hinted or match.columns[number].entry.attempt)
    }
    best = [number for number in unaided if unaided[number] == min(unaided.values())]
    against = [
        Decided(at, _verdict(names[at], lost[at] - lost[0]), *_parting(match, at, names[at]))
        for at in finished_rivals(match)
    ]
    return Decisions(against, best if len(best) < len(unaided) else [])


def _verdict(name: str, lead: int) -> str:
    if not lead:
        return say("You and {name} decided equally well.", name=name)
    if lead > 0:
        return plural(
            "Luck aside, you decided better than {name}, by {count} point.",
            "Luck aside, you decided better than {name}, by {count} points.",
            lead,
            name=name,
        )
    return plural(
        "Luck aside, {name} decided better, by {count} point.",
        "Luck aside, {name} decided better, by {count} points.",
        -lead,
        name=name,
    )


def _parting(match: Match, column: int, name: str) -> tuple[str | None, int | None]:
    from rollwise.coach.ranking import rank_for_points

    if not (found := first_difference(match, column)):
        return None, None
    position, own, theirs = found
    costs = {each.move: each.cost for each in rank_for_points(situation_in(position)).moves}
    if abs(lead := costs[theirs] - costs[own]) < _AS_GOOD:
        return say("The two moves were as good as each other."), None
    if lead > 0:
        return say("Yours was the better move."), 0
    return say("{name} had the better move.", name=name), 1
