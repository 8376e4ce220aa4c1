"""What a hold is for: the row that does most for it, and what the dice are to that row."""

from collections.abc import Iterator
from typing import NamedTuple

from rollwise.coach.bonus import bonus_away, open_faces, par_of
from rollwise.coach.reasons.claims import best_hold
from rollwise.coach.reasons.claims.claim import Claim
from rollwise.coach.reasons.plans import AVERAGE_DIE, REMOTE, SLIGHT_GAP, Contest, Plan
from rollwise.rules.dice import FACES, Dice
from rollwise.rules.moves import Hold
from rollwise.rules.rulesets.ruleset import Category

_FAIR = 0.18
_MOST_WAYS = 0.8  # a row needs a face only if that is how it is made this often


class Aim(NamedTuple):
    row: Category | None
    claim: Claim


def aim_of(contest: Contest, ours: Plan) -> Aim:
    """Of the rows that the hold is plainly for, the one that does most against the other move."""
    other = contest.other
    theirs = Plan(contest.situation, other.faces) if isinstance(other, Hold) else None
    if repeat := _for_a_repeat(contest, ours, theirs):
        return Aim(None, repeat)
    if not ours.held and contest.wanted_faces and not _gains_patterns(contest, ours, theirs):
        fresh = Aim(None, best_hold.none_showing(contest.wanted_rows))
        return next(_aims(contest, ours, theirs), fresh)
    aims = list(_aims(contest, ours, theirs)) or list(_better_draws(contest, ours, theirs))
    aims = aims or list(_aims(contest, ours, None))
    if not aims:
        return next(
            _faint_aims(contest, ours, theirs), Aim(None, best_hold.little_to_keep(ours.held))
        )
    # One face from a pattern is the plainest aim, and after that a number with its own row.
    is_mixed = len(set(ours.held)) > 1
    if is_mixed:  # so it is for more than one die's number row
        aims.sort(key=lambda aim: aim.claim.kind == "collects")
    elif ours.held and ours.held[0] < AVERAGE_DIE - 1:  # whose sum is no prize
        aims.sort(key=lambda aim: aim.claim.kind == "waits_for" and aim.row in contest.sums)
    chances = (aim for aim in aims if aim.claim.kind not in ("high_dice", "higher_total"))
    draws = [aim for aim in chances if _is_a_draw(contest, ours, aim.row)]
    draws = [aim for aim in draws if aim is aims[0] or is_mixed or _is_prize(contest, ours, aim)]
    own = [aim for aim in aims if aim.row and {aim.row.face} == set(ours.held)]
    # With so few dice, any one of them is a real start on a pattern.
    first = own * (contest.rules.dice > 3)
    aim = _or_any_pattern(contest, [*draws * (ours.thrown == 1), *first, *draws, *aims][0], ours)
    if aim.row and aim.row.face and len(ours.held) == 1 and contest.rules.dice <= 3:
        return _as_a_start(contest, ours) or aim
    if aim.claim.kind == "two_ways":
        return Aim(aim.claim.facts["row"], aim.claim)
    is_remote = aim.claim.kind == "leads_to" and aim.claim.facts["chance"] <= REMOTE
    return own[0] if is_remote and own and contest.leans_on(own[0].row) else aim


def more_to_come(contest: Contest, ours: Plan, but: Category | None = None) -> Iterator[Claim]:
    """What one more face would add to what the hold has."""
    rows = [row for row in contest.leanings if row != but or row.face]
    yield from (pattern_claim(contest, row, ours) for row in rows if _is_a_draw(contest, ours, row))
    for face in (row.face for row in rows if row.face and {row.face} == set(ours.held)):
        chance = ours.chance_of_any((face,))
        yield best_hold.one_more(ours.held, face, chance, ours.thrown)
    if but and but in contest.sums and ours.mean_total > sum(contest.situation.dice):
        yield best_hold.may_raise(ours.rolled, but)


def pattern_claim(contest: Contest, row: Category, ours: Plan) -> Claim:
    if ours.sure(row):
        return best_hold.made(ours.held, row)
    faces = ours.needs(row)
    if not faces or ours.chance_of_any(faces) < _MOST_WAYS * ours.chance_at_once(row):
        return best_hold.leads_to(ours.held, row, ours.chance_of(row))
    dice, rolls = contest.situation.dice, contest.situation.rolls_left
    hits = tuple(sorted({face for each in contest.patterns for face in ours.needs(each)}))
    for other in sorted(contest.patterns, key=lambda each: -each.in_full(dice)):
        others = tuple(face for face in ours.needs(other) if face not in faces)
        chance = ours.chance_of_any(faces + others)
        if others and ours.thrown == rolls == 1 and chance < 1:
            if len(faces + others) < len(hits) < len(FACES):
                return best_hold.many_ways(ours.held, hits, ours.chance_of_any(hits))
            if other.in_full(dice) > row.in_full(dice):
                return best_hold.two_ways(ours.held, other, others, row, faces, chance)
            return best_hold.two_ways(ours.held, row, faces, other, others, chance)
    return best_hold.waits_for(ours.held, row, faces, ours.chance_of_any(faces), ours.thrown, rolls)


def _aims(contest: Contest, ours: Plan, theirs: Plan | None) -> Iterator[Aim]:
    for row in contest.leanings:
        claim = (_for_a_number if row.face else _for_other_rows)(contest, row, ours, theirs)
        if claim:
            yield Aim(row, claim)


def _for_a_repeat(contest: Contest, ours: Plan, theirs: Plan | None) -> Claim | None:
    """Where most of the gap is the hope of a joker or the extra bonus."""
    rules, situation, faces = contest.rules, contest.situation, set(ours.held)
    if not rules.repeat or rules.repeat.category in situation.open or len(faces) != 1:
        return None
    face = faces.pop()
    alike, chance = (face,) * rules.dice, ours.chance_of_all(face)
    points = max(rules.options(alike, situation.open).values())
    points += rules.extra_for(alike, situation.extra_bonus)
    more = points - max(row.points(alike) for row in contest.open)
    likelier = chance - (theirs.chance_of_all(face) if theirs else 0)
    if more * likelier <= max(contest.gap / 2, SLIGHT_GAP):
        return None
    return best_hold.repeats(ours.held, rules.category(rules.repeat.category), points, chance)


def _better_draws(contest: Contest, ours: Plan, theirs: Plan | None) -> Iterator[Aim]:
    for row in contest.leanings:
        if theirs and _is_a_draw(contest, ours, row) and ours.hope_of(row) > theirs.hope_of(row):
            yield Aim(row, pattern_claim(contest, row, ours))


def _faint_aims(contest: Contest, ours: Plan, theirs: Plan | None) -> Iterator[Aim]:
    """For a hold of which some dice serve one row, and some another."""
    for row in contest.leanings if ours.held else ():
        if row.face:
            if row.face in ours.held:
                yield Aim(row, best_hold.collects(ours.held, row))
        elif row.pays == "sum" and theirs and ours.mean_total > theirs.mean_total:
            yield Aim(row, best_hold.higher_total(ours.held, row, theirs.held))
        elif row in contest.patterns and ours.chance_of(row) > (
            theirs.chance_of(row) if theirs else 0
        ):
            yield Aim(row, pattern_claim(contest, row, ours))


def _is_prize(contest: Contest, ours: Plan, aim: Aim) -> bool:
    is_low = aim.row in contest.sums and max(ours.held, default=0) < AVERAGE_DIE - 1
    return contest.leans_on(aim.row) and not is_low


def _is_a_draw(contest: Contest, ours: Plan, row: Category | None) -> bool:
    """Whether one face makes it, and would not do better in its number row for the bonus."""
    faces = ours.needs(row) if row and row in contest.patterns else ()
    is_own = set(faces) == set(ours.held) and any(each.face in faces for each in contest.open)
    return bool(faces) and not (is_own and ours.thrown > 1 and contest.bonus_is_in_play)


def _for_a_number(contest: Contest, row: Category, ours: Plan, theirs: Plan | None) -> Claim | None:
    face, dice = row.face or 0, contest.situation.dice
    count = ours.held.count(face)
    if count < min(dice.count(face), len(ours.held) or 1) or 2 * count < len(ours.held):
        return None
    if theirs and (count, ours.thrown) <= (theirs.held.count(face), theirs.thrown):
        return None
    others = [each for each in contest.open if each.face in ours.held and each != row]
    if count and others:
        return best_hold.two_numbers(ours.held, row, others[0])
    is_chased = contest.for_bonus > contest.gap / 2 or not _gains_patterns(contest, ours, theirs)
    is_chased = is_chased or len(contest.open) <= 3
    is_chased &= contest.bonus_is_in_play or not any(each.face in dice for each in contest.open)
    return _number_claim(contest, row, ours.held) if count or is_chased else None


def _gains_patterns(contest: Contest, ours: Plan, theirs: Plan | None) -> bool:
    rows = contest.patterns
    return bool(rows) and (not theirs or ours.chance_of(*rows) > theirs.chance_of(*rows))


def _number_claim(contest: Contest, row: Category, held: Dice) -> Claim:
    rules, face, away = contest.rules, row.face or 0, bonus_away(contest.situation)
    count, par, enough = held.count(face), par_of(rules), -(-away // face)
    if rules.bonus and contest.bonus_is_in_play:
        if count >= enough:
            return best_hold.has_bonus(held, face, rules.bonus.pays)
        if enough <= max(par, count + 1) or open_faces(contest.situation) == face:
            return best_hold.would_bring(face, enough, away)
        if count >= par:
            return best_hold.keeps_par(held, face, count > par)
        # Early in a game, how far it is says little.
        is_near, is_cause = 3 * away <= 2 * rules.bonus.at, contest.for_bonus > contest.gap / 5
        is_enough = away <= par * open_faces(contest.situation)
        if count == par - 1 > 0 and is_cause:
            return best_hold.one_from_par(
                held, face, away if is_near and is_enough and face > 2 else None
            )
        if count and is_cause and is_near and face > 2:
            return best_hold.starts_on(row, away)
    if count:
        return best_hold.collects(held, row)
    return best_hold.none_showing(contest.wanted_rows)


def _for_other_rows(
    contest: Contest, row: Category, ours: Plan, theirs: Plan | None
) -> Claim | None:
    is_pattern = row in contest.patterns
    chance, other = (plan.chance_of(row) if plan and is_pattern else 0 for plan in (ours, theirs))
    is_worthwhile = ours.held or _gains_patterns(contest, ours, theirs)
    if chance > other + 1e-9 and is_worthwhile and (ours.is_for(row) or ours.sure(row)):
        return pattern_claim(contest, row, ours)
    is_richer = not theirs or ours.mean_total > theirs.mean_total or chance > other
    any_dice = [each for each in contest.open if not each.face and each not in contest.patterns]
    is_pair = len(set(ours.held)) < len(ours.held)
    is_likely = not is_pattern or (chance > REMOTE and (is_pair or not any_dice))
    if row.pays == "sum" and is_richer and is_likely and _rolls_the_low(ours):
        return best_hold.high_dice(ours.held, row)
    if row.pays == "sum" and theirs and is_pattern and chance > max(REMOTE, other - 1e-9):
        is_higher = len(ours.held) == len(theirs.held) and ours.mean_total > theirs.mean_total
        return best_hold.higher_total(ours.held, row, theirs.held) if is_higher else None
    return None


def _rolls_the_low(ours: Plan) -> bool:
    held = ours.held
    return min(held, default=6) > AVERAGE_DIE and max(ours.rolled) <= min(held, default=4)


def _hopes(contest: Contest, ours: Plan) -> tuple[Category, ...]:
    return tuple(sorted(filter(ours.chance_of, contest.patterns), key=ours.hope_of, reverse=True))


def _as_a_start(contest: Contest, ours: Plan) -> Aim | None:
    """One die's chance of any pattern, where that is too good to pass over."""
    rows = _hopes(contest, ours)
    if len(rows) > 1 and _FAIR < (chance := ours.chance_of(*rows)) < 1:
        return Aim(rows[0], best_hold.any_pattern(ours.held, rows, chance))
    return None


def _or_any_pattern(contest: Contest, aim: Aim, ours: Plan) -> Aim:
    """Several remote chances are told as one."""
    if aim.claim.kind != "leads_to":
        return aim
    if aim.claim.facts["chance"] > REMOTE and contest.rules.dice > 3:
        return aim
    rows = _hopes(contest, ours)
    is_more = 1.3 * aim.claim.facts["chance"] < (chance := ours.chance_of(*rows)) < 1
    return (
        Aim(
            aim.row if aim.row in rows[:2] else rows[0],
            best_hold.any_pattern(ours.held, rows, chance),
        )
        if is_more
        else aim
    )
