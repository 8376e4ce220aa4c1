"""The decisions of a game that are worth a second look."""

from collections.abc import Sequence

from rollwise.coach.beginner import tempting_moves
from rollwise.coach.course import course_for, student
from rollwise.coach.grades import GOOD, thresholds
from rollwise.coach.puzzles import tempting_move
from rollwise.coach.ranking import rank_for_points
from rollwise.coach.review import Moment
from rollwise.rules.moves import Decision


def slips_in(moments: Sequence[Moment]) -> list[int]:
    """Their places, the costliest first."""
    places = (at for at, each in enumerate(moments) if each.grade not in GOOD and not each.gamble)
    return sorted(places, key=lambda at: -moments[at].cost)


def key_slips(moments: Sequence[Moment], slips: list[int]) -> list[int]:
    """Up to five. Mere inaccuracies only make up the number to three."""
    return slips[:3] + [at for at in slips[3:5] if moments[at].grade != "inaccuracy"]


def hardest_find(moments: Sequence[Moment]) -> tuple[int, Decision] | None:
    """The place of the unaided best move that most other ways of choosing get wrong, and the move
    that they would have made."""
    found = []
    for place, moment in enumerate(moments):
        if not moment.move or moment.cost or moment.hinted:
            continue
        situation, ranking = moment.situation, rank_for_points(moment.situation)
        guesses = [*list(tempting_moves(situation))[:1], tempting_move(situation)]
        guesses += [student(situation)] if course_for(situation.rules) else []
        least = thresholds(situation.rules.key)["inaccuracy"]
        if wrong := [ranking.of(move) for move in guesses if ranking.of(move).cost >= least]:
            nearest = min(wrong, key=lambda each: each.cost)
            found.append((len(wrong), nearest.cost, place, nearest.move))
    return max(found, key=lambda each: each[:2])[2:] if found else None
