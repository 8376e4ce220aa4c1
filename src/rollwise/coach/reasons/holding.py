"""Why a hold is best: its aim, and then what is wrong with the other move."""

from collections.abc import Iterator

from rollwise.coach.reasons.aims import aim_of, more_to_come
from rollwise.coach.reasons.claims import best_hold, other_hold, scores
from rollwise.coach.reasons.claims.claim import Claim
from rollwise.coach.reasons.flaws import Flaws, aims_at_filled
from rollwise.coach.reasons.plans import Contest, Plan, takes_any_dice
from rollwise.rules.rulesets.ruleset import Category


def against_a_hold(contest: Contest, ours: Plan, theirs: Plan) -> Iterator[Claim]:
    aim = aim_of(contest, ours)
    made = (row for row in contest.leanings if row in contest.patterns and ours.sure(row))
    broken = [row for row in made if not theirs.sure(row) and contest.leans_on(row)]
    if broken and not (aim.row and aim.row.face):
        yield best_hold.made(ours.held, broken[0])
        yield from aims_at_filled(contest, theirs)
        yield from more_to_come(contest, ours, broken[0])
        return
    yield aim.claim
    yield from Flaws(contest, ours, theirs, aim)
    if aim.row and (aim.row.face or ours.sure(aim.row)):
        yield from more_to_come(contest, ours, aim.row)


def against_a_score(contest: Contest, ours: Plan, row: Category) -> Iterator[Claim]:
    points, aim = contest.situation.previews[row.key], aim_of(contest, ours)
    is_kept = ours.sure(row) >= points > 0
    if is_kept or (ours.sure(row) and row in contest.patterns and aim.row == row):
        yield (
            best_hold.free_roll(ours.held, row, points)
            if is_kept
            else best_hold.made(ours.held, row)
        )
        if aim.row != row and aim.claim.kind != "made":
            yield aim.claim
        yield from more_to_come(contest, ours, row)
        return
    yield aim.claim
    if not points:
        yield scores.no_zero_yet(row)
    elif takes_any_dice(contest.rules, row) and aim.row != row and len(contest.open) > 1:
        yield scores.safety_net(row)
    elif contest.can_wait(row):
        yield other_hold.made_can_wait(contest.situation.dice, row)
    elif row.face and contest.bonus_is_in_play and (short := contest.short_of_par(row)) > 0:
        yield scores.under_par(row, points, short)
    elif row in contest.patterns and ours.sure(row):
        yield scores.stays_made(ours.held, row)
    elif 2 * points <= contest.most_in(row):
        yield scores.only_pays(row, points)
    else:
        yield scores.worth_the_risk(row, points)
