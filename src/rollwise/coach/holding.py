"""Why a hold is best: its aim, and then what is wrong with the other move."""

from collections import Counter
from collections.abc import Iterator

from rollwise.coach import claims
from rollwise.coach.aims import Aim, aim_of, more_to_come
from rollwise.coach.claims import Claim
from rollwise.coach.percent import times_in
from rollwise.coach.plans import AVERAGE_DIE, LIKELY, Contest, Plan, is_pattern, takes_any_dice
from rollwise.rules.dice import contains
from rollwise.rules.rulesets.ruleset import Category

_ALIKE = 0.75  # two chances are much the same above this ratio


def against_a_hold(contest: Contest, ours: Plan, theirs: Plan) -> Iterator[Claim]:
    aim = aim_of(contest, ours)
    made = (row for row in contest.leanings if row in contest.patterns and ours.sure(row))
    broken = [row for row in made if not theirs.sure(row) and contest.leans_on(row)]
    if broken and not (aim.row and aim.row.face):
        yield claims.made(ours.held, broken[0])
        yield from _leads_nowhere(contest, ours, theirs, aim)
        yield from more_to_come(contest, ours, broken[0])
        return
    yield aim.claim
    if len(ours.held) > 1 and len(set(ours.held)) == 1:
        yield from _on_a_miss(contest, ours, theirs, aim)
    yield from _leads_nowhere(contest, ours, theirs, aim)
    if aim.claim.kind == "any_pattern":
        yield from _among_patterns(contest, ours, theirs, aim)
    yield from _on_a_miss(contest, ours, theirs, aim)
    yield from _falls_short(contest, ours, theirs, aim)
    if aim.row and (aim.row.face or ours.sure(aim.row)):
        yield from more_to_come(contest, ours, aim.row)


def against_a_score(contest: Contest, ours: Plan, row: Category) -> Iterator[Claim]:
    points, aim = contest.situation.previews[row.key], aim_of(contest, ours)
    is_kept = ours.sure(row) >= points > 0
    if is_kept or (ours.sure(row) and row in contest.patterns and aim.row == row):
        yield claims.free_roll(ours.held, row, points) if is_kept else claims.made(ours.held, row)
        if aim.row != row and aim.claim.kind != "made":
            yield aim.claim
        yield from more_to_come(contest, ours, row)
        return
    yield aim.claim
    if not points:
        yield claims.no_zero_yet(row)
    elif takes_any_dice(contest.rules, row) and aim.row != row and len(contest.open) > 1:
        yield claims.safety_net(row)
    elif contest.can_wait(row) and isinstance(row.pays, int):
        yield claims.can_wait(row)
    elif row.face and contest.bonus_is_in_play and (short := contest.short_of_par(row)) > 0:
        yield claims.under_par(row, points, short)
    else:
        yield claims.only_pays(row, points)


def aims_at_filled(contest: Contest, theirs: Plan) -> Iterator[Claim]:
    """Of two pairs, or three or more of a run."""
    rules, held = contest.rules, theirs.held
    if theirs.is_tidy and len(held) > 2 and len(set(held)) > 1:
        rows = (row for row in rules.categories if is_pattern(rules, row))
        wanted = [row for row in rows if theirs.needs(row) and theirs.is_for(row)]
        if wanted and not any(map(contest.is_open, wanted)):
            yield claims.aims_at_filled(held, max(wanted, key=theirs.chance_of))


def _on_a_miss(contest: Contest, ours: Plan, theirs: Plan, aim: Aim) -> Iterator[Claim]:
    """A number row that this hold does more for than the other does for any."""

    def start(plan: Plan, row: Category) -> tuple[int, int]:
        return plan.held.count(row.face), plan.sure(row)

    numbers = [row for row in contest.leanings if row.face]
    most = max((start(theirs, row) for row in numbers), default=(0, 0))
    for row in filter(contest.leans_on, numbers) if aim.row in contest.patterns else ():
        if start(ours, row) > most and ours.sure(row) > 2:
            yield claims.falls_back(ours.held, row, ours.sure(row))


def _among_patterns(contest: Contest, ours: Plan, theirs: Plan, aim: Aim) -> Iterator[Claim]:
    """Of a hold that is a start on several."""
    yield from _fewer_patterns(contest, theirs, aim)
    yield from _on_a_miss(contest, ours, theirs, aim)
    if aim.row and contest.leans_on(aim.row) and _is_more_hopeful(contest, ours, theirs):
        yield from _side_by_side(ours, theirs, aim.row, None)
    for row in contest.open:
        if {row.face} == set(ours.held) and ours.thrown > theirs.thrown:
            yield claims.may_collect(ours.held, row)
    if not ours.held and contest.wanted_faces:
        yield claims.may_land(contest.wanted_faces)


def _fewer_patterns(contest: Contest, theirs: Plan, aim: Aim) -> Iterator[Claim]:
    if 0 < (chance := theirs.chance_of(*contest.patterns)) < _ALIKE * aim.claim.facts["chance"]:
        yield claims.fewer_patterns(theirs.held, chance)


def _is_more_hopeful(contest: Contest, ours: Plan, theirs: Plan) -> bool:
    return sum(map(ours.hope_of, contest.patterns)) > sum(map(theirs.hope_of, contest.patterns))


def _leads_nowhere(contest: Contest, ours: Plan, theirs: Plan, aim: Aim) -> Iterator[Claim]:
    """The other hold is for rows that are filled."""
    held, fresh = theirs.held, Plan(contest.situation, ())
    yield from aims_at_filled(contest, theirs)
    helped = [row for row in contest.patterns if theirs.chance_of(row) > fresh.chance_of(row)]
    sums = [row for row in contest.open if row.pays == "sum" and not row.face]
    face, count = max(Counter(held).items(), key=lambda each: each[1], default=(0, 0))
    own = [row for row in contest.rules.categories if row.face == face]
    if own and own[0].key not in contest.situation.open and face not in ours.held:
        likeliest = max(helped, key=theirs.chance_of, default=None)
        if count > 1 and likeliest and 2 * count > len(held):
            if likeliest in sums and face < AVERAGE_DIE:
                yield claims.low_total(held, own[0], likeliest)
            elif (chance := theirs.chance_of(likeliest)) < LIKELY and count == len(held):
                yield claims.all_or_nothing(held, own[0], likeliest, chance)
        if 2 * count > len(held) and aim.row and aim.row.face:
            yield claims.no_row(held, own[0])
    has_use = helped or sums or any(row.face in held for row in contest.open)
    if held and not has_use and not (ours.held and contains(held, ours.held)):
        yield claims.no_use(held)


def _falls_short(contest: Contest, ours: Plan, theirs: Plan, aim: Aim) -> Iterator[Claim]:
    """What tempts in the other hold, and why that is not enough. The plainest is first."""
    held, face = theirs.held, aim.row.face if aim.row else None
    is_pattern = aim.row in contest.patterns and aim.claim.kind != "any_pattern"
    is_fair = is_pattern and _is_more_hopeful(contest, ours, theirs)
    if aim.row and is_fair and (contains(ours.held, held) or not theirs.chance_of(aim.row)):
        yield from _side_by_side(ours, theirs, aim.row, aim.claim)
    if face and _is_more_hopeful(contest, ours, theirs) and contest.rules.dice <= 3:
        row = max(contest.patterns, key=lambda row: ours.hope_of(row) - theirs.hope_of(row))
        yield from [claims.better_start(ours.held, row, held)] * contest.leans_on(row)
    has_own_row = any({row.face} == set(held) for row in contest.open)
    if theirs.is_tidy and len(held) > 1 and not (has_own_row and face):
        rows = (row for row in reversed(contest.leanings) if row in contest.patterns)
        for row in sorted(rows, key=lambda row: not theirs.needs(row)):
            is_run = len(set(held)) > 2 and theirs.chance_of(row) * _ALIKE > ours.chance_of(row)
            if is_run or (theirs.is_for(row) and theirs.chance_of(row) > ours.chance_of(row)):
                yield from _not_enough(contest, ours, theirs, aim, row)
    if face and 0 < held.count(face) < ours.held.count(face):
        yield claims.lets_go(held, face)
    if len(held) > len(ours.held) > 0 and contains(held, ours.held):
        extra = tuple((Counter(held) - Counter(ours.held)).elements())
        is_for_total = aim.claim.kind in ("made", "high_dice") and max(extra) < AVERAGE_DIE
        yield claims.below_average(extra) if is_for_total else claims.roll_too(extra, face)
    if face and set(ours.held) == {face}:
        yield from _other_number(ours, theirs, face)
    elif aim.row and aim.row in contest.patterns and (is_fair or not ours.held):
        yield from _side_by_side(ours, theirs, aim.row, aim.claim)
    if aim.claim.kind == "two_ways":
        yield from _fewer_patterns(contest, theirs, aim)
    if held and not ours.held:
        yield claims.in_the_way(held)


def _not_enough(
    contest: Contest, ours: Plan, theirs: Plan, aim: Aim, row: Category
) -> Iterator[Claim]:
    held, chance = theirs.held, theirs.chance_of(row)
    is_run = len(held) == 3 and held == tuple(range(held[0], held[0] + 3))
    aimed = aim.claim.facts.get("chance")  # beside which this one must look small
    if is_run and {1, 6} & set(held) and len(theirs.needs(row)) == 1 < theirs.thrown:
        yield claims.one_end(held, row, theirs.needs(row)[0])
    elif aim.row and aimed is not None and chance > _ALIKE * aimed:
        points, more = row.pays, aim.row.pays
        is_plain = not (row.plus or aim.row.plus) and "row" in aim.claim.facts
        is_plain = is_plain and aim.claim.kind != "two_ways"
        if is_plain and isinstance(points, int) and isinstance(more, int) and points < more:
            yield claims.smaller_prize(held, row, points, aim.row, more)
    elif chance < LIKELY:
        yield claims.long_shot(held, row, chance)
    elif aim.row and aim.row.face and contains(held, ours.held) and ours.held:
        yield claims.takes_up_dice(held, row, aim.row.face)
    elif contest.can_wait(row):
        yield claims.can_wait(row)


def _other_number(ours: Plan, theirs: Plan, face: int) -> Iterator[Claim]:
    held = theirs.held
    if len(set(held)) > 1 and not (theirs.is_tidy and len(held) > 2):
        yield claims.mixed(held)
    elif len(set(held)) == 1 and len(held) < len(ours.held):
        yield claims.head_start(ours.held, held)
    elif len(set(held)) == 1 and held[0] < face:
        yield claims.pays_less(face, held[0])


def _side_by_side(ours: Plan, theirs: Plan, row: Category, said: Claim | None) -> Iterator[Claim]:
    """The other hold's smaller start on the same pattern."""
    chance, better = theirs.chance_of(row), ours.chance_of(row)
    if not chance and theirs.held:
        yield claims.rules_out(theirs.held, row)
    elif said and said.facts.get("rolls", 1) > 1:  # each roll's chance is no match for a turn's
        if chance < better / 2:
            yield claims.further_off(theirs.held, row)
    elif 0 < chance < min(LIKELY, better) and (better == 1 or times_in(chance) != times_in(better)):
        yield claims.long_shot(theirs.held, row, chance)
