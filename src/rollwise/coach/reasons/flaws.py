"""What is wrong with the other hold. Each claim answers what that hold is plainly for."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from rollwise.coach.percent import times_in
from rollwise.coach.reasons.aims import Aim
from rollwise.coach.reasons.claims import best_hold, other_hold, scores
from rollwise.coach.reasons.claims.claim import Claim
from rollwise.coach.reasons.plans import AVERAGE_DIE, LIKELY, REMOTE, Contest, Plan, is_pattern
from rollwise.rules.dice import FACES, Dice, without
from rollwise.rules.rulesets.ruleset import Category

_ALIKE = 0.8  # two chances are much the same above this ratio
_SEVERAL = "any_pattern", "two_ways", "many_ways"  # claims that give one chance for several rows


def aims_at_filled(contest: Contest, theirs: Plan) -> Iterator[Claim]:
    """Of two pairs or a run, if it serves no open pattern but those that the best move has."""
    rules, held = contest.rules, theirs.held
    rest = (row for row in contest.patterns if not contest.best_has(row))
    if any(theirs.sure(row) or theirs.needs(row) or theirs.is_for(row) for row in rest):
        return
    is_run = len(held) > 2 and held == tuple(range(held[0], held[0] + len(held)))
    if is_run or (theirs.is_tidy and 1 < len(set(held)) < len(held)):
        rows = (row for row in rules.categories if is_pattern(rules, row))
        wanted = [row for row in rows if theirs.needs(row) and theirs.is_for(row)]
        if wanted and not any(map(contest.is_open, wanted)):
            yield other_hold.aims_at_filled(held, max(wanted, key=theirs.chance_of))


class Flaws:
    def __init__(self, contest: Contest, ours: Plan, theirs: Plan, aim: Aim) -> None:
        self.contest, self.ours, self.theirs = contest, ours, theirs
        self.held, self.said = theirs.held, aim.claim
        self.face = aim.row.face if aim.row else None
        self.pattern = aim.row if aim.row in contest.patterns else None
        self.dropped, self.extra = without(ours.held, self.held), without(self.held, ours.held)

    def __iter__(self) -> Iterator[Claim]:
        """The plainest is first."""
        yield from self._on_a_miss()
        yield from self._of_the_same_chance()
        if self.face and self.said.kind != "two_numbers":
            yield from self._of_our_other_dice(self.face)
        if self.said.kind == "any_pattern":
            yield from self._of_fewer_patterns()
            rows = (row for row in self.contest.open if {row.face} == set(self.ours.held))
            is_plain = not (self._their_number or self._their_pattern)
            for row in filter(self.contest.leans_on, rows) if is_plain else ():
                yield best_hold.may_add(self.ours.held, row)
        if not self.extra:
            yield from self._of_fewer_dice()
        elif not self.dropped:
            yield from self._of_more_dice()
        else:
            yield from self._of_other_dice()

    def _of_fewer_dice(self) -> Iterator[Claim]:
        yield from self._of_a_broken_group()
        if self.said.kind == "high_dice" and self.held and min(self.dropped) > AVERAGE_DIE:
            yield scores.above_average(self.dropped)
        yield from self._on_the_same_terms()
        if not self.held:
            yield other_hold.head_start(self.ours.held, self.held)

    def _of_more_dice(self) -> Iterator[Claim]:
        if self.pattern and not self.theirs.chance_of(self.pattern) and not self._their_pattern:
            yield other_hold.rules_out(self.held, self.pattern)
        yield from aims_at_filled(self.contest, self.theirs)
        yield from self._of_their_pattern()
        if not self.ours.held:
            if self.pattern and any(map(self.contest.leans_on, self.contest.wanted_rows)):
                yield best_hold.may_land(self.contest.wanted_faces)
            yield from self._on_the_same_terms()
            yield from self._of_a_spent_number()
            yield other_hold.in_the_way(self.held)
        elif self.said.kind in ("made", "high_dice") and max(self.extra) < AVERAGE_DIE:
            yield other_hold.below_average(self.extra)
        elif self.pattern and self._is_a_run_for(self.pattern):
            yield other_hold.narrows(self.extra, self.pattern)
        elif self.theirs.thrown == 1 and self._their_pattern and len(set(self.ours.held)) == 1:
            yield other_hold.takes_up_dice(self.held, self._their_pattern, self.ours.held[0])
        elif self.face and self.face not in self.extra and self._has_a_row(self.extra):
            yield other_hold.one_at_a_time(self.extra)
        else:
            yield other_hold.roll_too(self.extra, self.face)

    def _of_other_dice(self) -> Iterator[Claim]:
        yield from aims_at_filled(self.contest, self.theirs)
        own = self._their_number
        if own and self.face:
            yield from self._between_numbers(self.face, own.face or 0)
        elif own and self.pattern and self._is_likelier(self.pattern):
            yield other_hold.number_can_wait(self.ours.held, own, self.pattern)
        elif own:
            yield from self._of_their_pattern()
        else:
            if not self._their_pattern:
                yield from self._on_the_same_terms()
            yield from self._of_a_spent_number()
            yield from self._of_their_pattern()
        yield from self._of_a_broken_group()
        yield from self._on_the_same_terms()
        fresh, rows = Plan(self.contest.situation, ()), self.contest.patterns
        is_a_start = any(self.theirs.chance_of(row) > _ALIKE * fresh.chance_of(row) for row in rows)
        if self.said.kind == "high_dice" and max(self.extra) < AVERAGE_DIE:
            yield other_hold.below_average(self.extra)
        is_highest = self.face and self.ours.held and self._is_the_highest(self.face)
        if self.face and is_highest and max(self.held) < self.face and not self._their_pattern:
            yield other_hold.pays_less(self.face, max(self.held))
        if self.face and len(set(self.held)) > 1 and not is_a_start:
            yield other_hold.mixed(self.held)

    def _of_a_broken_group(self) -> Iterator[Claim]:
        count = self.ours.held.count(self.face or 0)
        if self.face and 0 < self.held.count(self.face) < count:
            yield other_hold.lets_go(self.held, self.face, count)

    def _on_a_miss(self) -> Iterator[Claim]:
        """Where a number row behind the hold is the cause, or a good part of it."""
        contest, ours, theirs = self.contest, self.ours, self.theirs
        rows = [row for row in contest.leanings if row.face in ours.held and contest.leans_on(row)]
        if not rows:
            return
        is_group = ours.held.count(rows[0].face) > 1
        is_lone = len(self.held) == 1 and self.extra and contest.rules.dice <= 3
        if self.pattern and is_group and is_lone and self._their_number:
            yield other_hold.wastes_on_a_miss(self.held, rows[0], self._their_number)
        if self.pattern and is_group and ours.sure(rows[0]) > theirs.sure(rows[0]) + 1:
            fallback, most = (rows[0], ours.sure(rows[0])), contest.most_in(self.pattern)
            hits, others = (plan.chance_of(*contest.patterns) for plan in (ours, theirs))
            if others > hits and self._outpays(self.pattern):
                yield best_hold.pays_and_falls_back(ours.held, self.pattern, most, *fallback)
            else:
                yield best_hold.falls_back(ours.held, *fallback)
        is_remote = self.said.kind == "leads_to" and self.said.facts["chance"] <= REMOTE
        if is_remote and rows[0].face not in self.held:
            yield best_hold.may_add(ours.held, rows[0])
        if contest.patterns and contest.situation.rolls_left == 1 and contest.rules.dice <= 3:
            hits, others = (plan.chance_of(*contest.patterns) for plan in (ours, theirs))
            is_ours = ours.held.count(rows[0].face) > self.held.count(rows[0].face)
            is_cause = is_ours and others > _ALIKE * hits and not self._is_more_hopeful
            if 0 < others < 0.5 and is_cause and contest.misses_better(ours, theirs):
                yield other_hold.better_misses(
                    ours.held, self.held, rows[0], hits < _ALIKE * others
                )

    def _between_numbers(self, face: int, other: int) -> Iterator[Claim]:
        if len(self.held) < self.ours.held.count(face):
            yield other_hold.head_start(self.ours.held, self.held)
        elif other < face and self._is_the_highest(face):
            yield other_hold.pays_less(face, other)
        else:
            yield from self._of_a_second_aim()

    def _of_our_other_dice(self, face: int) -> Iterator[Claim]:
        """Those that we hold besides the number that we collect."""
        others = tuple(each for each in self.ours.held if each != face)
        alone = Plan(self.contest.situation, without(self.ours.held, others))
        for row in self.contest.leanings:
            if row in self.contest.patterns and self.ours.chance_of(row) > alone.chance_of(row):
                yield best_hold.keeps_too(others, row, () if self.dropped else self.extra)

    def _is_the_highest(self, face: int) -> bool:
        """Of the numbers with open rows that the dice show as often."""
        dice, rows = self.contest.situation.dice, self.contest.open
        return not any(
            row.face and row.face > face and dice.count(row.face) >= dice.count(face)
            for row in rows
        )

    def _of_a_second_aim(self) -> Iterator[Claim]:
        for row in self._better_served:
            if row in self.contest.patterns and self.contest.leans_on(row):
                yield best_hold.also_starts(self.ours.held, row)

    def _of_the_same_chance(self) -> Iterator[Claim]:
        """Where the first sentence is as true of the other hold, the cause is another row."""
        if self.held and self.said.kind in ("waits_for", "leads_to", "any_pattern"):
            rows = self.said.facts.get("rows") or (self.said.facts["row"],)
            if self.ours.chance_of(*rows) == self.theirs.chance_of(*rows):
                for row in self._better_served:
                    yield other_hold.as_likely(self.held, rows, row)

    @property
    def _better_served(self) -> Iterator[Category]:
        """The rows that our hold does more for, the one that matters most first."""

        def prospect(plan: Plan, row: Category) -> float:
            if row.face:
                return plan.held.count(row.face) + plan.thrown / len(FACES)
            return plan.chance_of(row)

        rows = self.contest.leanings
        return (row for row in rows if prospect(self.ours, row) > prospect(self.theirs, row))

    def _of_a_spent_number(self) -> Iterator[Claim]:
        face, count = Counter(self.held).most_common(1)[0]
        rows = (row for row in self.contest.rules.categories if row.face == face)
        own = next((row for row in rows if row.key not in self.contest.situation.open), None)
        if not own or self.ours.held.count(face) >= min(count, 2) or 2 * count <= len(self.held):
            return
        row = self._their_pattern
        if row and row.pays == "sum" and face < AVERAGE_DIE:
            yield other_hold.low_total(self.held, own, row)
        elif row and count == len(self.held) and self._looks_small(self.theirs.chance_of(row)):
            yield other_hold.all_or_nothing(self.held, own, row, self.theirs.chance_of(row))
        elif self.face and face not in self.ours.held:
            yield other_hold.no_row(self.held, own)

    def _of_their_pattern(self) -> Iterator[Claim]:
        row, held, theirs = self._their_pattern, self.held, self.theirs
        if not (row and theirs.is_tidy) or row == self.pattern:
            return
        chance, needs, most = theirs.chance_of(row), theirs.needs(row), self.contest.most_in
        richest = self.pattern and max(self.said.facts.get("rows", [self.pattern])[:2], key=most)
        is_run = len(held) == 3 and held == tuple(range(held[0], held[0] + 3))
        if theirs.sure(row):
            if self.contest.can_wait(row):
                yield other_hold.made_can_wait(held, row)
        elif is_run and {1, 6} & set(held) and len(needs) == 1 < theirs.thrown:
            yield other_hold.one_end(held, row, needs[0])
        elif self._looks_small(max(chance, theirs.chance_of(*self._their_rows))):
            is_all_in = self._collected and self._has_only(row)
            yield (other_hold.little_on_a_miss if is_all_in else other_hold.long_shot)(
                held, row, chance
            )
        elif richest and self._outpays(richest):
            yield other_hold.smaller_prize(held, self._their_most, richest, most(richest))
        elif self._collected and not self.dropped:
            yield other_hold.takes_up_dice(held, row, self._collected)
        if self.contest.can_wait(row):
            yield scores.can_wait(row)

    def _on_the_same_terms(self) -> Iterator[Claim]:
        """The other hold's smaller chance of just what the first sentence spoke of."""
        row, theirs, facts = self.pattern, self.theirs, self.said.facts
        if not row:
            return
        is_one_of_several = self.said.kind in _SEVERAL
        if is_one_of_several:
            yield from self._of_fewer_patterns()
        chance, better = theirs.chance_of(row), self.ours.chance_of(row)
        if not self._is_more_hopeful or chance >= better:
            return
        if is_one_of_several and self._their_pattern and not chance:
            return
        is_far = len(self.held) == 1 and not any(map(theirs.needs, self.contest.patterns))
        if (
            is_far
            and not chance
            and self.ours.needs(row)
            and theirs.chance_of(*self.contest.patterns)
        ):
            yield other_hold.far_from_any(self.held)
        elif not chance and self.held:
            yield other_hold.rules_out(self.held, row)
        elif self.said.kind == "waits_for" and facts["rolls"] > 1:  # whose chance is for one roll
            if not theirs.needs(row):
                yield other_hold.further_off(self.held, row)
        elif 0 < chance < 0.5 and (better == 1 or times_in(chance) != times_in(better)):
            if is_one_of_several:
                yield other_hold.harder_from(self.held, row)
            else:
                yield other_hold.long_shot(self.held, row, chance)

    def _of_fewer_patterns(self) -> Iterator[Claim]:
        chance = self.theirs.chance_of(*self.contest.patterns)
        if 0 < chance < _ALIKE * self.said.facts["chance"]:
            yield other_hold.fewer_patterns(self.held, chance)
        elif not chance:
            yield other_hold.no_pattern(self.held)

    def _has_a_row(self, dice: Dice) -> bool:
        return any(row.face in dice for row in self.contest.open)

    def _outpays(self, row: Category) -> bool:
        return isinstance(row.pays, int) and self._their_most <= _ALIKE * self.contest.most_in(row)

    @cached_property
    def _their_most(self) -> int:
        rows = filter(self.theirs.chance_of, self.contest.patterns)
        return max(map(self.contest.most_in, rows), default=0)

    def _has_only(self, row: Category) -> bool:
        """Whether the other hold is a run with one die to come, and else fits only number rows."""
        held, others = self.held, [each for each in self.contest.open if not each.face]
        misses = (face for face in FACES if not self.theirs.sure(row, face))
        is_run = len(set(held)) == len(held) > 2 and self.theirs.thrown == 1
        return is_run and not any(
            self.theirs.sure(each, face) for face in misses for each in others
        )

    def _is_a_run_for(self, row: Category) -> bool:
        """Whether the other hold's dice all differ, and could all be part of the row."""
        is_all_different = len(set(self.held)) == len(self.held) > 2
        rolls = (dice for dice in combinations(FACES, self.contest.rules.dice) if row.points(dice))
        return is_all_different and any(set(self.held) <= set(dice) for dice in rolls)

    def _is_likelier(self, row: Category) -> bool:
        ours, theirs = self.ours.chance_of(row), self.theirs.chance_of(row)
        return len(self.ours.held) > 1 and _ALIKE * ours > theirs

    def _looks_small(self, chance: float) -> bool:
        """Beside any chance that the first sentence gave."""
        return 0 < chance < min(LIKELY, _ALIKE * self.said.facts.get("chance", 1))

    @cached_property
    def _collected(self) -> int | None:
        """The face that our hold is all of, if its row is open."""
        faces = (row.face for row in self.contest.open if {row.face} == set(self.ours.held))
        return self.face or next(faces, None)

    @cached_property
    def _their_number(self) -> Category | None:
        """The open row of a face that most of the other hold shows."""
        rows = (row for row in self.contest.open if row.face)
        return next((row for row in rows if 2 * self.held.count(row.face) > len(self.held)), None)

    @cached_property
    def _is_more_hopeful(self) -> bool:
        rows = self.contest.patterns
        return sum(map(self.ours.hope_of, rows)) > sum(map(self.theirs.hope_of, rows))

    @cached_property
    def _their_rows(self) -> list[Category]:
        """The open patterns that the other hold is a real start on."""
        theirs, fresh = self.theirs, Plan(self.contest.situation, ())
        is_a_set = len(set(self.held)) in (1, len(self.held)) and len(self.held) > 2
        return [
            row
            for row in self.contest.patterns
            if len(self.held) > 1
            and (theirs.is_for(row) or theirs.sure(row) or is_a_set or theirs.thrown == 1)
            and theirs.chance_of(row) > fresh.chance_of(row)
        ]

    @cached_property
    def _their_pattern(self) -> Category | None:
        theirs = self.theirs
        rows = [row for row in self._their_rows if theirs.chance_of(row) > self.ours.chance_of(row)]
        return max(
            rows, key=lambda row: (bool(theirs.needs(row)), theirs.hope_of(row)), default=None
        )
