"""Why a score is best: what it pays, what it does for the bonus, and what it leaves open."""

from collections.abc import Iterator
from statistics import fmean

from rollwise.coach.bonus import bonus_away, open_faces
from rollwise.coach.reasons.claims import other_hold, scores
from rollwise.coach.reasons.claims.claim import Claim
from rollwise.coach.reasons.flaws import aims_at_filled
from rollwise.coach.reasons.plans import (
    AVERAGE_DIE,
    LIKELY,
    SLIGHT_GAP,
    Contest,
    Plan,
    chance_in_a_turn,
)
from rollwise.rules.moves import Score
from rollwise.rules.rulesets.ruleset import Category

_MOST_OF_IT = 0.8


def for_stopping(contest: Contest, row: Category, theirs: Plan) -> Iterator[Claim]:
    points = contest.situation.previews[row.key]
    yield _what_it_pays(contest, row)
    is_kept = row not in contest.patterns or theirs.sure(row)
    if is_kept and not row.face and row.pays == "sum" and fmean(theirs.rolled) > AVERAGE_DIE:
        yield scores.above_average(theirs.rolled)
    yield from aims_at_filled(contest, theirs) if is_kept else ()
    richer = (each for each in contest.patterns if each.in_full(contest.situation.dice) > points)
    for hope in [*(each for each in richer if theirs.needs(each)), row]:
        is_aim = hope in contest.patterns and theirs.is_for(hope)
        if is_aim and (chance := theirs.chance_of(hope)) < LIKELY:
            told = scores.comes_back if hope == row else other_hold.long_shot
            yield told(theirs.held, hope, chance)
    if not is_kept and (chance := chance_in_a_turn(contest.situation, row)) < 0.5:
        yield scores.hard_to_make(row, chance)
    if theirs.sure(row) < points:
        yield scores.gives_up(theirs.held, row, points)


def between_rows(contest: Contest, row: Category, other: Category) -> Iterator[Claim]:
    points, theirs = (contest.situation.previews[each.key] for each in (row, other))
    later = contest.gap - (points - theirs)
    if _is_for_the_bonus(contest, row, other):
        yield from _for_the_bonus(contest, row, other)
        return
    is_put_off = theirs >= bonus_away(contest.situation) > 0 and other.face and not row.face
    if is_put_off and contest.bonus_is_likely:
        yield _what_it_pays(contest, row)
        yield scores.bonus_can_wait(other)
    if points > theirs:
        yield scores.pays_more(row, points, other, theirs)
    elif points == theirs:
        yield scores.same_points(row, points, other)
    else:
        yield _for_fewer_points(contest, row, other)
        yield scores.worth_the_wait(other, theirs - points, round(later))
    if (
        contest.for_bonus >= max(1, contest.gap / 2)
        and other.face
        and contest.short_of_par(other) > 2
    ):
        yield next(_for_the_bonus(contest, row, other))
    if row.face and contest.gives_up_bonus:
        yield scores.ends_bonus(row)
    most, more = contest.most_in(row), contest.most_in(other)
    if row.face and points > theirs == 0 and 3 * most <= more and points <= row.face:
        yield scores.cheap_row(row, most, other)
    if not points and not theirs and contest.gap >= SLIGHT_GAP:
        yield from _between_zeros(contest, row, other)
    if later >= contest.gap / 3:
        yield scores.worth_more_open(other, row, round(later))
    elif round(-later) < _MOST_OF_IT * (points - theirs) and not isinstance(row.pays, int):
        yield scores.not_worth_saving(row, max(0, round(-later)))
    elif not isinstance(row.pays, int):
        yield scores.nearly_worth_saving(row, points - theirs)


def _between_zeros(contest: Contest, row: Category, other: Category) -> Iterator[Claim]:
    """Where the row that is given up could pay as much as the other, or more."""
    chance, kept = (chance_in_a_turn(contest.situation, each) for each in (row, other))
    most, more = contest.most_in(row), contest.most_in(other)
    if row in contest.patterns and (most, chance) == (more, kept):
        yield scores.fits_better(other, row)
    elif row in contest.patterns and most > more and chance < min(LIKELY, kept):
        yield scores.hard_to_make(row, chance)


def what_it_keeps(contest: Contest, row: Category) -> Claim:
    """For a goal, to which a row's average price means little."""
    rules, previews = contest.rules, contest.situation.previews
    if isinstance(contest.other, Score) and previews[contest.other.category] >= previews[row.key]:
        other = rules.category(contest.other.category)
        return scores.keeps_open(other, contest.most_in(other))
    return _what_it_pays(contest, row)


def _what_it_pays(contest: Contest, row: Category) -> Claim:
    points, bonus = contest.situation.previews[row.key], contest.rules.bonus
    if bonus and row.face and points >= bonus_away(contest.situation) > 0:
        return scores.brings_bonus(row, points, bonus.pays)
    return (
        scores.sure(row, points)
        if row in contest.patterns and points
        else scores.pays(row, points, points == contest.most_in(row))
    )


def _for_fewer_points(contest: Contest, row: Category, other: Category) -> Claim:
    points = contest.situation.previews[row.key]
    if points and row in contest.patterns:
        return scores.sure(row, points)
    if not row.face or (short := contest.short_of_par(row)) > 0:
        return scores.save_for_later(other, row, points)
    if contest.bonus_is_in_play:
        return scores.scores_par(row, contest.situation.dice.count(row.face), short < 0)
    return scores.good_for(row, points)


def _is_for_the_bonus(contest: Contest, row: Category, other: Category) -> bool:
    more = contest.situation.previews[row.key] - contest.situation.previews[other.key]
    if row.face and contest.situation.previews[row.key] >= bonus_away(contest.situation) > 0:
        return not other.face or contest.situation.previews[other.key] < bonus_away(
            contest.situation
        )
    if more > 0 and other.face and contest.short_of_par(other) <= 0:
        return False  # the other row would not hurt it, whatever a turn saved is worth to it
    is_par = row.face and contest.short_of_par(row) <= 0
    least = min(2, contest.gap / 3) if is_par else max(more, contest.gap - more - contest.for_bonus)
    return contest.for_bonus > max(least, 0)


def _for_the_bonus(contest: Contest, row: Category, other: Category) -> Iterator[Claim]:
    situation, bonus = contest.situation, contest.rules.bonus
    assert bonus
    points, theirs = (situation.previews[each.key] for each in (row, other))
    away, short = bonus_away(situation), contest.short_of_par(row)
    if row.face and points >= away:
        yield scores.brings_bonus(row, points, bonus.pays)
        return
    if row.face and short <= 0:
        yield scores.scores_par(row, situation.dice.count(row.face), short < 0)
        if other.face and (behind := contest.short_of_par(other)) > 0:
            yield scores.under_par(other, theirs, behind)
        if theirs > points and not other.face:
            yield scores.no_help_to_bonus(other, theirs - points)
        yield scores.bonus_then(row, away - points)
        return
    behind = contest.short_of_par(other)
    if other.face and away - theirs > contest.rules.dice * (open_faces(situation) - other.face):
        yield scores.loses_bonus(other, theirs, bonus.pays)
    elif other.face and behind > max(0, short):
        yield scores.under_par(other, theirs, behind)
        if row.face:
            yield scores.less_under_par(row, short)
    else:  # so the row that is given up would have been no more help towards it
        yield _what_it_pays(contest, row)
        yield scores.bonus_then(row, away - points * bool(row.face))
        return
    yield _what_it_pays(contest, row) if points else scores.cheaper_loss(row)
