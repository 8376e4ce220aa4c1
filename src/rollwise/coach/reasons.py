"""Why one move beats another: the largest cause of the gap, and figures that add up to it."""

from typing import NamedTuple

import numpy as np

from rollwise.coach.comparison import M, Side, outcomes_of, side_of
from rollwise.coach.percent import percent
from rollwise.rules.moves import Decision, Hold, Score
from rollwise.rules.rulesets.ruleset import Category
from rollwise.rules.situation import Situation
from rollwise.solver.lattice import Array
from rollwise.solver.tables import tables_of

# Of chance.
_WORTH_NAMING = 0.03
_TEMPTING = 0.08

_NUMBERS = "no", "one", "two", "three", "four"


class Gap(NamedTuple):
    """What the better move gains, in points, by cause."""

    now: float
    bonus: float
    rows: float  # from what it leaves open

    @property
    def cause(self) -> str:
        return self._fields[self.index(max(self))]


def gap_between(situation: Situation, better: Side[M], worse: Side[M]) -> Gap:
    bonus = situation.rules.bonus
    for_bonus = (bonus.pays if bonus else 0) * ((better.bonus or 0) - (worse.bonus or 0))
    return Gap(better.now - worse.now, for_bonus, better.later - worse.later - for_bonus)


def reason_for(situation: Situation, best: Decision, other: Decision | None) -> str:
    """With no `other`, there is only the one move."""
    if other is None:
        row = situation.rules.category(next(iter(situation.previews)))
        if len(situation.open) == 1:
            return f"{row.name} is the only row left."
        if situation.rules.in_order:
            return f"{row.name} is the next row, so it must be filled."
        return f"These dice are a joker, which must go in {row.name}."
    pair = _Pair(situation, best, other)
    if sum(pair.gap) < 0.05:
        return f"{pair.label} is as good, or within a tenth of a point."
    cause = {"now": pair.this_turn, "bonus": pair.the_bonus, "rows": pair.rows_left}[pair.gap.cause]
    return " ".join(filter(None, [pair.no_row(), cause(), pair.price(), _added_up(pair.gap)]))


def _added_up(gap: Gap) -> str:
    """In tenths. The largest part takes up the rounding."""
    whole, tenths = round(10 * sum(gap)), [round(10 * part) for part in gap]
    tenths[gap.index(max(gap))] += whole - sum(tenths)
    names = "this turn", "for the bonus", "in later rows"
    parts = [(part, name) for part, name in zip(tenths, names, strict=True) if part]
    if len(parts) == 1:
        return f"That is worth {whole / 10:.1f} points."
    told = (f"{'+' if part > 0 else '−'}{abs(part) / 10:.1f} {name}" for part, name in parts)
    return f"It gains {whole / 10:.1f} points: {', '.join(told)}."


class _Pair:
    """Each array has the best move's figures, and then the other's."""

    def __init__(self, situation: Situation, best: Decision, other: Decision) -> None:
        self.situation, self.rows = situation, situation.rules.categories
        self.sides = side_of(situation, best), side_of(situation, other)
        self.best, self.other = self.sides
        self.gap = gap_between(situation, self.best, self.other)
        self.label = f"“{situation.label(other)}”"
        self.scores, self.other_scores = (isinstance(move, Score) for move in (best, other))
        holds = [move.faces for move in (best, other) if isinstance(move, Hold)]
        self.holds = holds if len(holds) == 2 else None
        self.layout = tables_of(situation.rules).layout
        self.outcomes = np.array([outcomes_of(situation, move) for move in (best, other)])
        self.used = self._by_row(1)
        self.paid = self._by_row(self.layout.row_points)
        # A number row is "made" by its share of the bonus: three of five dice, or two of three.
        self.enough = situation.rules.dice // 2 + 1
        least = np.array([self.enough * row.face if row.face else 1 for row in self.rows])
        self.made = self._by_row(self.layout.row_points >= least[self.layout.category])

    def _by_row(self, weights: Array | int) -> Array:
        in_row = self.layout.category[:, None] == np.arange(len(self.rows))
        return (self.outcomes * weights) @ in_row

    def _aim(self, row: Category) -> str:
        return f"{_NUMBERS[self.enough]} or more {row.face}s" if row.face else row.name

    def _edge(self, side: int, least: float) -> int | None:
        """The row that this side earns most from, of those that it makes oftener by `least`."""
        oftener = self.made[side] - self.made[1 - side] >= least
        # A row that takes any dice is a fallback, and nothing to aim for.
        is_aim = np.array([0 in pays for pays in self.situation.rules.payouts])
        gains = (self.paid[side] - self.paid[1 - side]) * oftener * is_aim
        return int(gains.argmax()) if gains.max() > max(0, self.gap.now / 3) * (not side) else None

    def no_row(self) -> str | None:
        """Why a group of dice that looks worth holding is not."""
        if not self.holds:
            return None
        ours, theirs = self.holds
        if len(set(theirs)) == 1 < len(theirs) and ours.count(theirs[0]) < 2:
            own = [row for row in self.rows if row.face == theirs[0]]
            if own and own[0].key not in self.situation.open:
                return f"{own[0].name} is filled, so the {own[0].face}s have no row of their own."
        return None

    def price(self) -> str | None:
        """What is tempting in a hold, so that the reason does not seem to have missed it."""
        row = self._edge(1, _TEMPTING) if self.holds and not self.no_row() else None
        if row is None or self.rows[row].face:
            return None
        chance, other = map(percent, self.made[:, row])
        return f"That makes up for less chance of {self.rows[row].name} ({chance}, not {other})."

    def this_turn(self) -> str:
        ours, theirs, label = self.best.now, self.other.now, self.label
        if self.scores and self.other_scores:
            more = round(ours - theirs)
            return f"This pays {more} point{'s' * (more != 1)} more now than {label}."
        if self.scores:
            return f"This is a sure {ours:.0f}, and {label} averages only {theirs:.1f} this turn."
        if (row := self._edge(0, _WORTH_NAMING)) is None:
            return f"This averages {ours:.1f} points this turn, against {theirs:.1f} for {label}."
        aim, (chance, other) = self._aim(self.rows[row]), map(percent, self.made[:, row])
        if self.other_scores:
            return f"This scores {aim} {chance} of the time, and so averages more than {label}."
        return f"This scores {aim} {chance} of the time, against {other} with {label}."

    def the_bonus(self) -> str:
        ours, theirs = self.best.bonus or 0, self.other.bonus or 0
        if percent(ours) == percent(theirs):
            return f"This leaves a slightly better chance of the bonus than {self.label}."
        return (
            f"Your chance of the bonus is {percent(ours)} with this, and {percent(theirs)} with "
            f"{self.label}."
        )

    def rows_left(self) -> str:
        """A row that the other move makes well is not wasted, so it is never said to be saved."""
        label, cheap = self.label, int((self.used[0] - self.used[1]).argmax())
        wasted = self.used - self.made * [0 in pays for pays in self.situation.rules.payouts]
        row = int((self.used[1] if self.other_scores else wasted[1] - wasted[0]).argmax())
        name, kept = self.rows[row].name, 1 - self.used[0, row]
        if self.other_scores and self.scores:
            spent = self.rows[cheap].name
            return f"{name} is worth more to you later than {spent} is, so this beats {label}."
        if self.other_scores and kept > 0.995:
            return f"This saves {name} for later, and so beats {label}."
        if self.other_scores:
            return f"This saves {name} for later {percent(kept)} of the time, and so beats {label}."
        if wasted[1, row] - wasted[0, row] >= _TEMPTING and self._is_dearer(row, cheap):
            ours, theirs = map(percent, wasted[:, row])
            return (
                f"{label} wastes {name} on a poor roll {theirs} of the time, against {ours} with "
                "this."
            )
        spent, (ours, theirs) = self.rows[cheap].name, map(percent, self.used[:, cheap])
        if self.scores:
            return f"This fills {spent} well enough, and saves the rows that {label} would use."
        if self.used[0, cheap] - self.used[1, cheap] < _WORTH_NAMING:
            return f"This leaves slightly better rows open than {label} does."
        return (
            f"This ends in {spent} more often than {label} ({ours}, not {theirs}), and so saves "
            "your better rows for later."
        )

    def _is_dearer(self, row: int, other: int) -> bool:
        """Whether more is lost for later turns by filling it, the bonus apart."""
        layout, rows = self.layout, self.layout.rows(self.situation.open)
        cells = [
            layout.cell_of([r for r in rows if r != gone], layout.bonus_at) for gone in (row, other)
        ]
        without_row, without_other = tables_of(self.situation.rules).values[cells]
        return bool(without_row < without_other)
