"""Each kind of claim in a reason, checked by listing every throw of the dice."""

from collections import Counter
from dataclasses import replace
from itertools import product
from math import ceil
from statistics import fmean

import pytest

from rollwise.rules.moves import Hold
from tests.coach.throws import FACES, Joking, chase, least, mean_of, throws


class Count:
    """A method for each kind. It takes the claim's facts, and says whether they are so."""

    def __init__(self, ranking):
        self.ranking, self.at, self.rules = ranking, ranking.situation, ranking.situation.rules
        self.best, self.other, self.previews = ranking.best, ranking.rival, self.at.previews
        self.ours, self.theirs = (getattr(move, "faces", None) for move in (self.best, self.other))
        keys = self.at.open[:1] if self.rules.in_order else self.at.open
        self.open = [self.rules.category(key) for key in keys]
        self.patterns = [
            row for row in self.open if not row.face and not least(self.rules, row, ())
        ]
        self.numbers = {row.face: row for row in self.open if row.face}
        bonus, faces = self.rules.bonus, sum(row.face or 0 for row in self.rules.categories)
        self.away, self.bonus = (bonus.at - self.at.upper, bonus.pays) if bonus else (0, 0)
        self.par = bonus and ceil(bonus.at / faces)

    def _joking(self, *rows):
        has_jokers = self.rules.repeat and self.rules.repeat.category not in self.at.open
        return tuple(Joking(row, self.rules, self.at.open) for row in rows) if has_jokers else rows

    def _chance(self, held, *rows):
        return pytest.approx(self._odds(held, *rows))

    def _odds(self, held, *rows):
        return chase(self.rules, self._joking(*rows), held, self.at.rolls_left)

    def _in_a_turn(self, row):
        return chase(self.rules, self._joking(row), (), self.rules.rolls)

    def _least(self, row, held):
        return least(self.rules, *self._joking(row), tuple(sorted(held)))

    def _needs(self, held, row):
        return tuple(face for face in FACES if self._least(row, (*held, face)))

    def _shows(self, held, faces):
        new = list(product(FACES, repeat=self.rules.dice - len(held)))
        return pytest.approx(fmean(any(face in faces for face in each) for each in new))

    def _scores(self, move, row, points):
        return getattr(move, "category", None) == row.key and self.previews[row.key] == points

    def _later(self):
        """What the rest of the game gains by the best score."""
        now = self.previews[self.best.category] - self.previews[self.other.category]
        return self.ranking.moves[0].value - self.ranking.of(self.other).value - now

    def _most(self, row):
        return self.rules.row_highs[self.rules.categories.index(row)]

    def _in_reach(self, away, but=None):
        rows = map(self.rules.category, self.at.open)
        return 0 < away <= sum(self.rules.dice * (row.face or 0) for row in rows if row != but)

    def _spare(self):
        return tuple(sorted((Counter(self.theirs) - Counter(self.ours)).elements()))

    def made(self, held, row):
        return held == self.ours and row in self.patterns and self._least(row, held) > 0

    stays_made = made

    def free_roll(self, held, row, points):
        is_safe = self._least(row, held) >= points > 0
        return held == self.ours and self._scores(self.other, row, points) and is_safe

    def has_bonus(self, held, face, bonus):
        is_enough = held.count(face) * face >= self.away > 0
        return held == self.ours and face in self.numbers and is_enough and bonus == self.bonus

    def keeps_par(self, held, face, over):
        count = held.count(face)
        is_par = count > self.par if over else count == self.par
        return held == self.ours and face in self.numbers and is_par and self._in_reach(self.away)

    def collects(self, held, row):
        return held == self.ours and row in self.open and row.face in held

    def falls_back(self, held, row, points):
        return held == self.ours and row in self.open and self._least(row, held) == points

    def pays_and_falls_back(self, held, prize, most, row, points):
        return (
            self.falls_back(held, row, points)
            and self._odds(held, prize)
            and most == self._most(prize)
        )

    def one_at_a_time(self, extra):
        return extra == self._spare() and set(extra) & set(self.numbers)

    def waits_for(self, held, row, faces, chance, dice, rolls):
        assert (held, dice, rolls) == (self.ours, self.rules.dice - len(held), self.at.rolls_left)
        assert row in self.patterns
        assert not self._least(row, held)
        assert chance >= 0.8 * chase(self.rules, self._joking(row), held, 1)
        return faces == self._needs(held, row) and chance == self._shows(held, faces)

    def two_ways(self, held, row, faces, other, others, chance):
        assert (held, len(held), self.at.rolls_left) == (self.ours, self.rules.dice - 1, 1)
        assert {row, other} <= set(self.patterns)
        assert all(self._least(row, (*held, face)) for face in faces)
        assert all(self._least(other, (*held, face)) for face in others)
        return chance == self._chance(held, row, other)

    def many_ways(self, held, faces, chance):
        hits = (
            face for face in FACES if any(self._least(row, (*held, face)) for row in self.patterns)
        )
        return held == self.ours and faces == tuple(hits) and chance == self._shows(held, faces)

    def may_add(self, held, row):
        return self.collects(held, row)

    def one_more(self, held, face, chance, dice):
        assert (held, dice) == (self.ours, self.rules.dice - len(held))
        return face in held and face in self.numbers and chance == self._shows(held, [face])

    def one_from_par(self, held, face, away):
        faces = (self.rules.category(key).face or 0 for key in self.at.open)
        assert away is None or away == self.away <= self.par * sum(faces)
        assert self._in_reach(self.away)
        return held == self.ours and face in self.numbers and held.count(face) + 1 == self.par

    def would_bring(self, face, count, away):
        assert away == self.away
        assert face in self.numbers
        return (count - 1) * face < away <= count * face and count <= self.rules.dice

    def starts_on(self, row, away):
        return (
            row in self.open
            and row.face in self.ours
            and self._in_reach(away)
            and away == self.away
        )

    def none_showing(self, rows):
        return set(rows) <= set(self.open) and self.may_land([row.face for row in rows])

    def may_land(self, faces):
        assert self.ours == ()
        return faces and set(faces) <= set(self.numbers) - set(self.at.dice)

    def two_numbers(self, held, row, other):
        return held == self.ours and all(r in self.open and r.face in held for r in (row, other))

    def leads_to(self, held, row, chance):
        return held == self.ours and row in self.patterns and chance == self._chance(held, row)

    def repeats(self, held, row, points, chance):
        alike = held[:1] * self.rules.dice
        after = replace(self.at, dice=alike, rolls_left=0)
        assert (held, row.key in self.at.open) == (self.ours, False)
        assert points == max(after.previews.values()) + self.rules.extra * self.at.extra_bonus
        rolls = list(product(FACES, repeat=self.at.rolls_left))
        one_die = fmean(held[0] in each for each in rolls)
        return chance == pytest.approx(one_die ** (self.rules.dice - len(held)))

    def any_pattern(self, held, rows, chance):
        assert held == self.ours
        assert all(row in self.patterns and self._odds(held, row) for row in rows)
        return chance == self._chance(held, *rows) == self._chance(held, *self.patterns).expected

    def high_dice(self, held, row):
        rolled = Counter(self.at.dice) - Counter(held)
        assert (held, row.pays, row.face) == (self.ours, "sum", None)
        return row in self.open and max(rolled) <= min(held, default=4) and min(held, default=4) > 3

    def higher_total(self, held, row, other):
        assert (held, other, row.pays) == (self.ours, self.theirs, "sum")
        ours, theirs = (mean_of(self.rules, each, sum) for each in (held, other))
        return row in self.open and ours > theirs

    def little_to_keep(self, held):
        return held == self.ours

    def no_row(self, held, row):
        return held == self.theirs and row.face in held and row.key not in self.at.open

    def aims_at_filled(self, held, row):
        for each in self.patterns:
            if self._needs(held, each):  # so it is made, or one die away
                assert self._least(each, self.ours) if self.ours else self.best.category == each.key
        return held == self.theirs and row not in self.open and self._needs(held, row)

    def one_end(self, held, row, face):
        is_at_an_end = held in ((1, 2, 3), (4, 5, 6)) and face == {1: 4, 4: 3}[held[0]]
        return held == self.theirs and is_at_an_end and self._needs(held, row) == (face,)

    def long_shot(self, held, row, chance):
        assert row in self.patterns
        return held == self.theirs and chance == self._chance(held, row) and chance < 0.5

    def harder_from(self, held, row):
        return held == self.theirs and 0 < self._odds(held, row) < self._odds(self.ours, row)

    def made_can_wait(self, held, row):
        assert held == (self.theirs or self.at.dice)
        return self._least(row, held) and self.can_wait(row)

    def little_on_a_miss(self, held, row, chance):
        misses = [dice for dice in throws(self.rules, held) if not row.points(dice)]
        assert not any(each.points(dice) for each in self.open if not each.face for dice in misses)
        return self.long_shot(held, row, chance) and len(set(held)) == self.rules.dice - 1

    def fits_better(self, row, cheap):
        chances = [self._in_a_turn(each) for each in (row, cheap)]
        assert (self._most(row), chances[0]) == (self._most(cheap), pytest.approx(chances[1]))
        return (row.key, cheap.key) == (
            self.other.category,
            self.best.category,
        ) and self._later() > 0

    def nearly_worth_saving(self, row, more):
        assert self._scores(self.best, row, self.previews[self.other.category] + more)
        return 0.8 * more - 0.501 < -self._later() < more

    def no_pattern(self, held):
        return held == self.theirs and not self._odds(held, *self.patterns)

    def wastes_on_a_miss(self, held, row, other):
        assert {row, other} <= set(self.open)
        return (
            held == self.theirs == (other.face,) and 2 * self.ours.count(row.face) > self.rules.dice
        )

    def rules_out(self, held, row):
        return held == self.theirs and not self._odds(held, row) and self._odds(self.ours, row)

    def further_off(self, held, row):
        return held == self.theirs and not self._needs(held, row) and self._needs(self.ours, row)

    def smaller_prize(self, held, points, row, more):
        assert (held, more) == (self.theirs, self._most(row))
        rows = [each for each in self.patterns if self._odds(held, each)]
        return points == max(map(self._most, rows)) < more and self._odds(self.ours, row)

    def better_misses(self, held, other, row, hits_less):
        hits, others = (self._odds(each, *self.patterns) for each in (held, other))
        assert (held, other, hits_less) == (self.ours, self.theirs, hits < 0.8 * others)
        ours, theirs = (mean_of(self.rules, each, row.points) for each in (held, other))
        return 0.5 > others > 0.8 * hits and row in self.open and ours > theirs

    def number_can_wait(self, held, row, pattern):
        assert row.face in self.theirs
        return row in self.open and self._odds(held, pattern) > self._odds(self.theirs, pattern)

    def all_or_nothing(self, held, filled, row, chance):
        return self.no_row(held, filled) and self.long_shot(held, row, chance)

    def low_total(self, held, filled, row):
        return (
            self.no_row(held, filled) and row in self.open and row.pays == "sum" and filled.face < 4
        )

    def takes_up_dice(self, held, row, face):
        return held == self.theirs and self._odds(held, row) and len(held) > len(self.ours)

    def fewer_patterns(self, held, chance):
        is_fewer = chance < self._odds(self.ours, *self.patterns)
        return held == self.theirs and chance == self._chance(held, *self.patterns) and is_fewer

    def roll_too(self, extra, face):
        return extra == self._spare() and (face is None or face in self.numbers)

    def below_average(self, extra):
        return extra == self._spare() and max(extra) < fmean(FACES)

    def in_the_way(self, held):
        return held == self.theirs and len(held) > len(self.ours)

    def lets_go(self, held, face, count):
        return held == self.theirs and held.count(face) < count == self.ours.count(face)

    def mixed(self, held):
        is_a_start = any(self._odds(held, row) > self._odds((), row) for row in self.patterns)
        return held == self.theirs and len(set(held)) > 1 and not is_a_start

    def head_start(self, held, other):
        return (held, other) == (self.ours, self.theirs) and len(held) > len(other)

    def pays_less(self, face, other):
        dice = self.at.dice
        assert all(dice.count(each) < dice.count(face) for each in self.numbers if each > face)
        return face in self.ours and other in self.theirs and face > other

    def sure(self, row, points):
        return self._scores(self.best, row, points) and points > 0

    def pays(self, row, points, is_most):
        return self._scores(self.best, row, points) and is_most == (points == self._most(row))

    def hard_to_make(self, row, chance):
        return chance == pytest.approx(self._in_a_turn(row))

    def pays_more(self, row, points, other, fewer):
        assert self._scores(self.best, row, points)
        return self._scores(self.other, other, fewer) and points > fewer

    def above_average(self, rolled):
        kept = self.ours or self.at.dice
        assert Counter(rolled) + Counter(self.theirs) == Counter(kept)
        return mean_of(self.rules, self.theirs, sum) < mean_of(self.rules, kept, sum)

    def may_raise(self, rolled, row):
        assert Counter(rolled) + Counter(self.ours) == Counter(self.at.dice)
        assert (row.pays, row in self.open) == ("sum", True)
        return mean_of(self.rules, self.ours, row.points) > self.previews[row.key]

    def keeps_too(self, others, row, extra):
        assert Counter(others) < Counter(self.ours) or others == self.ours
        assert extra in ((), self.theirs and self._spare())
        alone = tuple((Counter(self.ours) - Counter(others)).elements())
        return row in self.patterns and self._odds(self.ours, row) > self._odds(alone, row)

    def ends_bonus(self, row):
        assert (row.key, self._in_reach(self.away)) == (self.best.category, True)
        left = self.away - self.previews[row.key]
        theirs = replace(self.ranking, against=self.other).compare[1]
        return left > 0 and not self._in_reach(left, but=row) and theirs.bonus > 0

    def also_starts(self, held, row):
        return held == self.ours and self._odds(held, row) > self._odds(self.theirs, row)

    def comes_back(self, held, row, chance):
        return self.best.category == row.key and self.long_shot(held, row, chance)

    def as_likely(self, held, rows, row):
        assert (held, row in self.open) == (self.theirs, True)
        assert self._odds(held, *rows) == self._chance(self.ours, *rows)
        if row.face:
            return mean_of(self.rules, held, row.points) < mean_of(
                self.rules, self.ours, row.points
            )
        return self._odds(held, row) < self._odds(self.ours, row)

    def narrows(self, extra, row):
        ways = [
            sum(map(bool, map(row.points, throws(self.rules, each))))
            for each in (self.ours, self.theirs)
        ]
        return extra == self._spare() and ways[0] > ways[1] > 0

    def far_from_any(self, held):
        assert self._odds(held, *self.patterns)
        return held == self.theirs and not any(self._needs(held, row) for row in self.patterns)

    def gives_up(self, held, row, points):
        return self._scores(self.best, row, points) and self._least(row, held) < points

    def brings_bonus(self, row, points, bonus):
        assert self._scores(self.best, row, points)
        return row.face and points >= self.away > 0 and bonus == self.bonus

    def loses_bonus(self, row, points, bonus):
        assert self._scores(self.other, row, points)
        assert self._in_reach(self.away)
        return points < self.away and not self._in_reach(self.away - points, but=row)

    def scores_par(self, row, count, over):
        assert (self.best.category, count) == (row.key, self.at.dice.count(row.face))
        return count > self.par if over else count == self.par

    def under_par(self, row, points, short):
        return self._scores(self.other, row, points) and short == self.par * row.face - points > 0

    def less_under_par(self, row, short):
        other = self.rules.category(self.other.category)
        assert self._scores(self.best, row, self.par * row.face - short)
        return 0 < short < self.par * other.face - self.previews[other.key]

    def bonus_then(self, row, away):
        return away == self.away - self.previews[row.key] * bool(row.face) > 0

    def bonus_can_wait(self, row):
        assert (row.key, bool(row.face)) == (self.other.category, True)
        return self.previews[row.key] >= self.away > 0 and self.ranking.compare[0].bonus > 0.5

    def cheaper_loss(self, row):
        return self._scores(self.best, row, 0)

    def no_zero_yet(self, row):
        return self._scores(self.other, row, 0) and self.at.rolls_left

    def safety_net(self, row):
        return row.key == self.other.category and not row.face and row not in self.patterns

    def can_wait(self, row):
        return row in self.patterns and self._in_a_turn(row) >= 1 / 3

    def only_pays(self, row, points):
        return self._scores(self.other, row, points) and points <= self._most(row) / 2

    def worth_the_risk(self, row, points):
        return self._scores(self.other, row, points) and isinstance(self.best, Hold)

    def good_for(self, row, points):
        enough = self.par or self.rules.dice // 2 + 1
        return self._scores(self.best, row, points) and points >= enough * row.face

    def save_for_later(self, row, cheap, points):
        assert self._scores(self.best, cheap, points)
        return row.key == self.other.category and self._later() > 0

    def worth_the_wait(self, row, more, by):
        assert self._scores(self.other, row, self.previews[self.best.category] + more)
        return by == pytest.approx(self._later(), abs=0.501) and self._later() > more

    def worth_more_open(self, row, cheap, by):
        assert (row.key, cheap.key) == (self.other.category, self.best.category)
        return by == pytest.approx(self._later(), abs=0.501) and self._later() > 0

    def not_worth_saving(self, row, back):
        return row.key == self.best.category and back == pytest.approx(
            max(0, -self._later()), abs=0.501
        )

    def cheap_row(self, row, most, other):
        assert (row.key, other.key) == (self.best.category, self.other.category)
        return most == self._most(row)

    def no_help_to_bonus(self, row, more):
        return not row.face and self._scores(
            self.other, row, self.previews[self.best.category] + more
        )

    def same_points(self, row, points, other):
        return self._scores(self.best, row, points) and self._scores(self.other, other, points)

    def keeps_open(self, row, most):
        return row.key == self.other.category and most == self._most(row)

    def close_call(self, move, equal):
        cost = self.ranking.of(self.other).cost
        return move == self.at.label(self.other) and cost < 0.501 and (cost < 2e-4) >= equal

    def no_choice(self, row, why):
        assert list(self.previews) == [row.key]
        return {"last": len(self.at.open) == 1, "order": self.rules.in_order}.get(
            why, self.rules.repeat
        )
